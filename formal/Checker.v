(* The checker of a claim, and the theorem that what it accepts holds by the rules.

   Stated grids are tested by the rules. That there is no further solution takes a refutation of the
   claim's formula. That a puzzle is minimal takes another solution for each clue. *)
Require Import Bool List PeanoNat.
Require Import Rules Answer Units Cnf Formula Lrat.
Import ListNotations.

Record proof := { others : stream grid; steps : stream step }.

Fixpoint all_different (ds : list digit) : bool :=
  match ds with
  | [] => true
  | d :: rest => negb (existsb (Nat.eqb d) rest) && all_different rest
  end.

Section Checker.
  Variable s : shape.

  Definition check_solution (p : puzzle) (g : grid) :=
    require (forallb (fun c => (g c <? side s) && p c (g c)) (cells s)) BreaksClue ;;
    require (forallb (fun u => all_different (map g u)) (units s)) RepeatsDigit.

  Definition check_second (p : puzzle) (first second : grid) :=
    check_solution p second ;;
    require (existsb (fun c => negb (first c =? second c)) (cells s)) SameSolutions.

  Definition clues (p : puzzle) := filter (fun c => existsb (fun d => negb (p c d)) (digits s)) (cells s).

  Fixpoint check_clues (p : puzzle) (g : grid) (cs : list cell) (others : stream grid) :=
    match cs with
    | [] => Proved
    | c :: later =>
      match others tt with
      | Done => Rejected TooFewOthers
      | Item other rest => check_second (without c p) g other ;; check_clues p g later rest
      end
    end.

  (* The clauses are appended a cell or a unit at a time, because making one list of them all would
     overflow the stack on a large grid. *)
  Definition sudoku_table :=
    append_each (each_digit_once s) (units s) (append_each (one_digit s) (cells s) empty_table).

  Definition check_no_other (sudoku : table) (p : puzzle) (stated : list grid) (pf : proof) :=
    refute (append (puzzle_clauses s p stated) sudoku) (steps pf tt).

  (* The table is built before the claim is taken, so [check s] serves all claims of that shape. *)
  Definition check : claim -> proof -> answer :=
    let sudoku := sudoku_table in
    fun c pf =>
      match c with
      | NoSolution p => check_no_other sudoku p [] pf
      | Unique p g => check_solution p g ;; check_no_other sudoku p [g] pf
      | Minimal p g =>
        check_solution p g ;; check_clues p g (clues p) (others pf) ;; check_no_other sudoku p [g] pf
      | Multiple p g h => check_solution p g ;; check_second p g h
      end.

  (** Why each part is right *)

  Lemma all_different_sound ds : all_different ds = true -> NoDup ds.
  Proof.
    induction ds as [|d rest IH]; simpl; [constructor|].
    intros [is_new%negb_true_iff%not_true_iff_false later]%andb_true_iff. constructor; [|auto].
    contradict is_new. apply existsb_exists. eauto using Nat.eqb_refl.
  Qed.

  Lemma check_solution_sound p g : check_solution p g = Proved -> solves s p g.
  Proof.
    intros [in_cells%require_proved in_units%require_proved]%both_proved.
    rewrite forallb_forall in in_cells, in_units. apply solves_by_units. split.
    - now intros c [small%Nat.ltb_lt allowed]%Units.in_cells%in_cells%andb_true_iff.
    - intros u is_unit. apply no_repeat_means; [now apply (unit_is_full s)|].
      now apply all_different_sound, in_units.
  Qed.

  Lemma check_second_sound p g h :
    solves s p g -> check_second p g h = Proved -> two_solutions s p g h.
  Proof.
    intros g_solves [h_solves%check_solution_sound apart%require_proved]%both_proved.
    apply existsb_exists in apart as (c & c_inside%in_cells & apart%negb_true_iff%Nat.eqb_neq).
    unfold two_solutions, differ. eauto.
  Qed.

  Lemma solves_without p g clue : solves s p g -> solves s (without clue p) g.
  Proof.
    intros [allowed no_repeat]. split; [|assumption].
    intros c c_inside%allowed. unfold without. now destruct (_ && _).
  Qed.

  Lemma clue_is_listed p c : is_clue s p c -> In c (clues p).
  Proof.
    intros (c_inside & d & d_small & forbidden). apply filter_In. split; [now apply in_cells|].
    apply existsb_exists. exists d. now rewrite in_digits, forbidden.
  Qed.

  Lemma check_clues_sound p g grids :
    solves s p g -> check_clues p g (clues p) grids = Proved -> needs_every_clue s p.
  Proof.
    intros g_solves checked c listed%clue_is_listed. exists g. revert grids checked.
    induction (clues p) as [|first later IH]; simpl; [easy|]. intros grids.
    destruct (grids tt) as [|other rest]; [easy|]. intros [this_one the_rest]%both_proved.
    destruct listed as [-> | is_later]; [|eauto].
    exists other. auto using check_second_sound, solves_without.
  Qed.

  Lemma check_no_other_sound p stated pf g :
    check_no_other sudoku_table p stated pf = Proved -> (forall h, In h stated -> is_filled s h) ->
    solves s p g -> ~ forall h, In h stated -> differ s g h.
  Proof.
    intros refuted filled g_solves is_other.
    assert (exists m, satisfies_all m (formula s p stated)) as (m & [sudoku rest]%satisfies_app)
      by (apply formula_is_the_puzzle; eauto).
    apply (refute_sound m _ _ refuted). unfold sudoku_table. rewrite !append_each_means.
    apply satisfies_app in sudoku as [of_cells of_units]. auto using append_true, empty_table_true.
  Qed.

  Lemma check_unique_sound p g pf :
    solves s p g -> check_no_other sudoku_table p [g] pf = Proved -> only_solution s p g.
  Proof.
    intros g_solves refuted. split; [assumption|]. intros h h_solves c c_inside.
    destruct (Nat.eq_dec (h c) (g c)) as [same | apart]; [assumption|].
    destruct (check_no_other_sound p [g] pf h); trivial; intros ? [<- | []].
    - intros b. apply g_solves.
    - now exists c.
  Qed.
End Checker.

Theorem check_sound : forall shape claim proof,
  check shape claim proof = Proved -> holds shape claim.
Proof.
  intros s [p | p g | p g | p g h] pf; simpl.
  - intros refuted g g_solves. now apply (check_no_other_sound s p [] pf g).
  - intros [g_solves%check_solution_sound refuted]%both_proved. eauto using check_unique_sound.
  - intros [g_solves%check_solution_sound [needed refuted]%both_proved]%both_proved.
    eauto using check_unique_sound, check_clues_sound.
  - intros [g_solves%check_solution_sound second]%both_proved. now apply check_second_sound.
Qed.
