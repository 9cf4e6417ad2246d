(* The formula of a claim, clause for clause as src/verify/claim_formula.c builds it, and the
   theorem that it is the puzzle: it has a model just if there is a solution besides those stated. *)
Require Import Bool List PeanoNat NArith Lia.
Require Import Rules Units Cnf.
Import ListNotations.

Section Formula.
  Variable s : shape.

  (* The variable for "this cell holds this digit", in binary numbers because those are fast. *)
  Definition variable (c : cell) (d : digit) : positive :=
    let n := N.of_nat (side s) in
    N.succ_pos (n * (n * N.of_nat (row c) + N.of_nat (column c)) + N.of_nat d).

  (* Each cell holds one digit, and each digit has one place in each unit. *)
  Definition one_digit (c : cell) := exactly_one (map (variable c) (digits s)).
  Definition one_place (u : list cell) (d : digit) := exactly_one (map (fun c => variable c d) u).
  Definition each_digit_once (u : list cell) := flat_map (one_place u) (digits s).
  Definition sudoku_clauses := flat_map one_digit (cells s) ++ flat_map each_digit_once (units s).

  (* A cell with one candidate holds it. Any other cell holds none of the digits that it lacks. *)
  Definition candidate_clauses (p : puzzle) (c : cell) : list clause :=
    match filter (p c) (digits s) with
    | [given] => [[Is (variable c given)]]
    | _ => map (fun d => [Not (variable c d)]) (filter (fun d => negb (p c d)) (digits s))
    end.

  (* Some cell differs from this grid. *)
  Definition against (g : grid) : clause := map (fun c => Not (variable c (g c))) (cells s).

  Definition puzzle_clauses (p : puzzle) (stated : list grid) :=
    flat_map (candidate_clauses p) (cells s) ++ map against stated.
  Definition formula (p : puzzle) (stated : list grid) := sudoku_clauses ++ puzzle_clauses p stated.

  (** A model and a grid that say the same *)

  Definition is_filled (g : grid) := forall c, inside s c -> g c < side s.
  Definition agree (m : model) (g : grid) :=
    is_filled g /\ forall c d, inside s c -> d < side s -> m (variable c d) = true <-> g c = d.

  Lemma variable_injective a d b e : inside s a -> inside s b -> d < side s -> e < side s ->
    variable a d = variable b e -> a = b /\ d = e.
  Proof.
    destruct a as [r k], b as [r' k']. unfold inside, variable. simpl.
    intros a_inside b_inside d_small e_small same%(f_equal Npos). rewrite !N.succ_pos_spec in same.
    assert (side s * r + k = side s * r' + k' /\ d = e) as [same_cell ->]
      by (apply (Nat.div_mod_unique (side s)); lia).
    now apply Nat.div_mod_unique in same_cell as [-> ->].
  Qed.

  Lemma model_of_grid g : is_filled g -> exists m, agree m g.
  Proof.
    intros filled. exists (fun v => existsb (fun c => (variable c (g c) =? v)%positive) (cells s)).
    split; [assumption|]. intros c d c_inside d_small. rewrite existsb_exists. split.
    - intros (b & b_inside%in_cells & same%Pos.eqb_eq).
      apply variable_injective in same as [-> ->]; auto.
    - intros <-. exists c. now rewrite in_cells, Pos.eqb_refl.
  Qed.

  Lemma grid_of_model m :
    (forall c, inside s c -> satisfies_all m (one_digit c)) -> exists g, agree m g.
  Proof.
    intros one_each. set (g c := hd 0 (filter (fun d => m (variable c d)) (digits s))). exists g.
    assert (forall c, inside s c -> In (g c) (digits s) /\ m (variable c (g c)) = true) as chosen.
    { intros c [[d d_true] _]%one_each%exactly_one_means; [|apply seq_NoDup].
      rewrite <- (filter_In (fun d => m (variable c d))) in *. unfold g.
      destruct (filter _ _); simpl in *; tauto. }
    split; [intros c c_inside; now apply in_digits, chosen|].
    intros c d c_inside d_small%in_digits. destruct (chosen c c_inside) as [is_digit is_true].
    split; [|congruence].
    apply one_each, exactly_one_means in c_inside as [_ no_two]; [auto | apply seq_NoDup].
  Qed.

  (** What each kind of clause then says of the grid *)

  Definition no_repeat_in (u : list cell) (g : grid) :=
    forall a b, In a u -> In b u -> g a = g b -> a = b.

  Lemma no_repeat_means u g : NoDup u -> no_repeat_in u g <-> NoDup (map g u).
  Proof.
    unfold no_repeat_in. induction 1 as [|c rest is_new _ IH]; simpl.
    - split; [constructor | easy].
    - rewrite NoDup_cons_iff, <- IH, in_map_iff. split.
      + intros no_repeat. split; [|auto].
        intros (b & same & in_rest). apply is_new. rewrite <- (no_repeat b c); auto.
      + intros [digit_is_new in_rest] a b [<- | a_later] [<- | b_later] same; auto;
          destruct digit_is_new; eauto.
  Qed.

  Lemma solves_by_units p g : solves s p g <->
    (forall c, inside s c -> g c < side s /\ p c (g c) = true) /\
    (forall u, In u (units s) -> no_repeat_in u g).
  Proof.
    apply and_iff_compat_l. split.
    - intros no_repeat u is_unit a b has_a has_b.
      destruct (unit_is_full s u is_unit) as (_ & _ & all_inside).
      apply no_repeat; auto. apply in_one_unit; eauto.
    - intros no_repeat a b a_inside b_inside (u & is_unit & has_a & has_b)%in_one_unit; trivial.
      now apply (no_repeat u).
  Qed.

  (* The pigeonhole principle: a unit has as many cells as there are digits. *)
  Lemma every_digit_has_a_place u g : In u (units s) -> is_filled g -> no_repeat_in u g ->
    incl (digits s) (map g u).
  Proof.
    intros (distinct & size & all_inside)%unit_is_full filled no_repeat. apply NoDup_length_incl.
    - now apply no_repeat_means.
    - unfold digits. now rewrite map_length, seq_length, size.
    - intros d (c & <- & in_unit)%in_map_iff. apply in_digits. auto.
  Qed.

  Section Agreeing.
    Variables (m : model) (g : grid).
    Hypothesis filled : is_filled g.
    Hypothesis same : forall c d, inside s c -> d < side s -> m (variable c d) = true <-> g c = d.

    Lemma one_digit_holds c : inside s c -> satisfies_all m (one_digit c).
    Proof.
      intros c_inside. apply exactly_one_means; [apply seq_NoDup|]. split.
      - exists (g c). rewrite in_digits, same; auto.
      - intros d e d_small%in_digits e_small%in_digits. rewrite !same by assumption. congruence.
    Qed.

    Lemma one_place_means u : In u (units s) ->
      (forall d, In d (digits s) -> satisfies_all m (one_place u d)) <-> no_repeat_in u g.
    Proof.
      intros is_unit. destruct (unit_is_full s u is_unit) as (distinct & _ & all_inside). split.
      - intros one_each a b has_a has_b repeated.
        assert (In (g a) (digits s)) as is_digit by (apply in_digits; auto).
        apply one_each, exactly_one_means in is_digit as [_ no_two]; [|assumption].
        apply no_two; trivial; apply same; auto.
      - intros no_repeat d is_digit. apply exactly_one_means; [assumption|]. split.
        + apply (every_digit_has_a_place u g), in_map_iff in is_digit as (c & <- & has_c); trivial.
          exists c. rewrite same; auto.
        + apply in_digits in is_digit. intros a b has_a has_b. rewrite !same by auto.
          intros a_holds b_holds. apply no_repeat; congruence.
    Qed.

    Lemma not_means c d : inside s c -> d < side s -> value m (Not (variable c d)) = true <-> g c <> d.
    Proof. intros c_inside d_small. simpl. now rewrite negb_true_iff, <- not_true_iff_false, same. Qed.

    Lemma candidate_clauses_mean p c :
      inside s c -> satisfies_all m (candidate_clauses p c) <-> p c (g c) = true.
    Proof.
      intros c_inside. unfold candidate_clauses.
      assert (In (g c) (digits s)) as is_digit by (apply in_digits; auto).
      set (lacking := map _ _).
      assert (satisfies_all m lacking <-> p c (g c) = true) as lacking_means.
      { unfold lacking. rewrite satisfies_map. setoid_rewrite satisfies_unit. split.
        - intros none_held. apply not_false_is_true. intros lacks.
          apply (not_means c (g c)); auto. apply none_held, filter_In. now rewrite lacks.
        - intros allowed d [d_small%in_digits lacks%negb_true_iff]%filter_In.
          apply not_means; congruence. }
      pose proof (fun d => filter_In (p c) d (digits s)) as candidates.
      destruct (filter (p c) (digits s)) as [|given [|]]; trivial. simpl in candidates.
      assert (In given (digits s) /\ p c given = true) as [is_small%in_digits allowed]
        by (apply candidates; auto).
      unfold satisfies_all. rewrite Forall_cons_iff, Forall_nil_iff, satisfies_unit. simpl.
      rewrite same by assumption. specialize (candidates (g c)). intuition congruence.
    Qed.

    Lemma against_means h : is_filled h -> satisfies m (against h) <-> differ s g h.
    Proof.
      intros h_filled. unfold against. rewrite satisfies_some. setoid_rewrite in_cells.
      split; intros (c & c_inside & apart); exists c; split; trivial; apply not_means; auto.
    Qed.
  End Agreeing.

  (** The whole formula *)

  Lemma formula_in_parts m p stated : satisfies_all m (formula p stated) <->
    (forall c, inside s c -> satisfies_all m (one_digit c)) /\
    (forall u, In u (units s) -> forall d, In d (digits s) -> satisfies_all m (one_place u d)) /\
    (forall c, inside s c -> satisfies_all m (candidate_clauses p c)) /\
    (forall h, In h stated -> satisfies m (against h)).
  Proof.
    unfold formula, sudoku_clauses, each_digit_once, puzzle_clauses.
    rewrite !satisfies_app, !satisfies_flat_map, satisfies_map.
    setoid_rewrite satisfies_flat_map. setoid_rewrite in_cells. tauto.
  Qed.

  Theorem formula_is_the_puzzle p stated : (forall h, In h stated -> is_filled h) ->
    (exists m, satisfies_all m (formula p stated)) <->
    (exists g, solves s p g /\ forall h, In h stated -> differ s g h).
  Proof.
    intros stated_filled. setoid_rewrite formula_in_parts. setoid_rewrite solves_by_units. split.
    - intros (m & in_cells & in_units & in_puzzle & not_stated).
      destruct (grid_of_model m in_cells) as (g & filled & same). exists g. split; [split|].
      + intros c c_inside. rewrite <- (candidate_clauses_mean m g); auto.
      + intros u is_unit. apply (one_place_means m g); auto.
      + intros h is_stated. apply (against_means m g); auto.
    - intros (g & [allowed no_repeat] & not_stated).
      destruct (model_of_grid g) as (m & filled & same); [intros c; apply allowed|].
      exists m. repeat split.
      + now apply (one_digit_holds m g).
      + intros u is_unit. apply (one_place_means m g); auto.
      + intros c c_inside. apply (candidate_clauses_mean m g); trivial. now apply allowed.
      + intros h is_stated. apply (against_means m g); auto.
  Qed.
End Formula.
