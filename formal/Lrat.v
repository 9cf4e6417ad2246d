(* A checker of LRAT proofs, step for step as src/verify/lrat.c, and the theorem that a formula
   whose proof it accepts has no model. It knows nothing of Sudoku. *)
Require Import Bool List PArith FMapPositive MSetPositive.
Require Import Answer Cnf.
Import ListNotations.

Inductive step :=
| Derive (number : positive) (lemma : clause) (hints : list positive)
| Delete (numbers : list positive).

(** The clauses so far, by number *)

Record table := { clauses : PositiveMap.t clause; next_number : positive }.

Definition empty_table := {| clauses := PositiveMap.empty clause; next_number := 1 |}.
Definition put (t : table) (number : positive) (c : clause) :=
  {| clauses := PositiveMap.add number c (clauses t); next_number := Pos.succ number |}.
Definition delete (t : table) (number : positive) :=
  {| clauses := PositiveMap.remove number (clauses t); next_number := next_number t |}.
Definition append (f : list clause) (t : table) := fold_left (fun t => put t (next_number t)) f t.
Definition append_each {A} (f : A -> list clause) := fold_left (fun t x => append (f x) t).

Lemma append_each_means {A} (f : A -> list clause) xs :
  forall t, append_each f xs t = append (flat_map f xs) t.
Proof. induction xs; simpl; [easy|]. intros t. unfold append at 2. now rewrite fold_left_app. Qed.

(** The literals that are taken to be false *)

Definition opposite (l : literal) := match l with Is v => Not v | Not v => Is v end.
Definition key (l : literal) := match l with Is v => xO v | Not v => xI v end.
Definition make_false (falses : PositiveSet.t) (l : literal) := PositiveSet.add (key l) falses.
Definition is_open (falses : PositiveSet.t) (l : literal) := negb (PositiveSet.mem (key l) falses).

(** The checker *)

(* Each hint must have just one literal that is not false, which then becomes true, until a hint has
   none: that is the conflict. *)
Fixpoint follow_hints (t : table) (falses : PositiveSet.t) (hints : list positive) : answer :=
  match hints with
  | [] => Rejected NoConflict
  | hint :: later =>
    match option_map (filter (is_open falses)) (PositiveMap.find hint (clauses t)) with
    | None => Rejected UnknownHint
    | Some [] => Proved
    | Some (l :: repeats) =>
      require (forallb (fun other => (key other =? key l)%positive) repeats) IdleHint ;;
      follow_hints t (make_false falses (opposite l)) later
    end
  end.

Definition check_lemma (t : table) (lemma : clause) :=
  follow_hints t (fold_left make_false lemma PositiveSet.empty).

Fixpoint refute (t : table) (steps : items step) : answer :=
  match steps with
  | Done => Rejected NoEmptyClause
  | Item (Delete numbers) rest => refute (fold_left delete numbers t) (rest tt)
  | Item (Derive number lemma hints) rest =>
    require (next_number t <=? number)%positive NumberTooLow ;;
    check_lemma t lemma hints ;;
    match lemma with [] => Proved | _ => refute (put t number lemma) (rest tt) end
  end.

(** Why it is right: a model of the table stays one at each step, and none has the empty clause. *)

Section Soundness.
  Variable m : model.
  Definition all_true (t : table) :=
    forall number c, PositiveMap.find number (clauses t) = Some c -> satisfies m c.
  Definition all_false (falses : PositiveSet.t) :=
    forall l, PositiveSet.In (key l) falses -> value m l = false.

  Lemma empty_table_true : all_true empty_table.
  Proof. intros number c. simpl. now rewrite PositiveMap.gempty. Qed.

  Lemma put_true t number c : all_true t -> satisfies m c -> all_true (put t number c).
  Proof.
    intros t_true c_true other found. simpl. destruct (Pos.eq_dec other number) as [-> | apart].
    - rewrite PositiveMap.gss. now intros [= <-].
    - rewrite PositiveMap.gso by assumption. apply t_true.
  Qed.

  Lemma delete_true numbers : forall t, all_true t -> all_true (fold_left delete numbers t).
  Proof.
    induction numbers as [|number rest IH]; intros t t_true; [assumption|].
    apply IH. intros other found. simpl. destruct (Pos.eq_dec other number) as [-> | apart].
    - now rewrite PositiveMap.grs.
    - rewrite PositiveMap.gro by assumption. apply t_true.
  Qed.

  Lemma append_true f : satisfies_all m f -> forall t, all_true t -> all_true (append f t).
  Proof. induction 1; simpl; auto using put_true. Qed.

  Lemma key_injective a b : key a = key b -> a = b.
  Proof. destruct a, b; simpl; congruence. Qed.

  Lemma value_opposite l : value m (opposite l) = negb (value m l).
  Proof. destruct l; simpl; now rewrite ?negb_involutive. Qed.

  Lemma make_false_right falses l :
    all_false falses -> value m l = false -> all_false (make_false falses l).
  Proof. intros before l_false other [->%key_injective | known]%PositiveSet.add_spec; auto. Qed.

  Lemma false_clause_right c : existsb (value m) c = false ->
    forall falses, all_false falses -> all_false (fold_left make_false c falses).
  Proof.
    induction c as [|l rest IH]; simpl; [auto|].
    intros [l_false rest_false]%orb_false_iff. auto using make_false_right.
  Qed.

  Lemma true_literal_is_open falses c : all_false falses -> satisfies m c ->
    exists l, In l (filter (is_open falses) c) /\ value m l = true.
  Proof.
    intros are_false (l & in_c & l_true)%existsb_exists. exists l.
    rewrite filter_In. repeat split; trivial.
    apply negb_true_iff, not_true_is_false. intros l_false%are_false. congruence.
  Qed.

  Lemma no_conflict_in_a_model t hints : all_true t ->
    forall falses, all_false falses -> follow_hints t falses hints <> Proved.
  Proof.
    intros t_true. induction hints as [|hint later IH]; intros falses are_false; simpl; [easy|].
    destruct (PositiveMap.find hint (clauses t)) as [c|] eqn:found; simpl; [|easy].
    destruct (true_literal_is_open falses c) as (l & l_open & l_true); eauto.
    destruct (filter (is_open falses) c) as [|first repeats]; [easy|].
    intros [all_same%require_proved conflict]%both_proved.
    assert (first = l) as ->.
    { destruct l_open as [same | repeated]; [assumption|]. rewrite forallb_forall in all_same.
      symmetry. now apply key_injective, Pos.eqb_eq, all_same. }
    revert conflict. apply IH, make_false_right; [assumption|]. now rewrite value_opposite, l_true.
  Qed.

  Lemma checked_lemma_is_true t lemma hints :
    all_true t -> check_lemma t lemma hints = Proved -> satisfies m lemma.
  Proof.
    intros t_true checked. apply not_false_is_true. intros lemma_false. revert checked.
    now apply no_conflict_in_a_model, false_clause_right.
  Qed.

  Theorem refute_sound steps : forall t, refute t steps = Proved -> ~ all_true t.
  Proof.
    induction steps as [|[number lemma hints | numbers] rest IH]; simpl; intros t accepted t_true.
    - discriminate.
    - apply both_proved in accepted as [_ [checked accepted]%both_proved].
      apply checked_lemma_is_true in checked; [|assumption].
      destruct lemma; [discriminate|]. apply (IH tt _ accepted). now apply put_true.
    - apply (IH tt _ accepted). now apply delete_true.
  Qed.
End Soundness.
