(* Formulas in conjunctive normal form, their models, and the clauses for "exactly one". *)
Require Import Bool List PArith.
Import ListNotations.

Inductive literal := Is (v : positive) | Not (v : positive).
Definition clause := list literal.
Definition model := positive -> bool.

Definition value (m : model) (l : literal) := match l with Is v => m v | Not v => negb (m v) end.
Definition satisfies (m : model) (c : clause) := existsb (value m) c = true.
Definition satisfies_all (m : model) (f : list clause) := Forall (satisfies m) f.

Fixpoint at_most_one (variables : list positive) : list clause :=
  match variables with
  | [] => []
  | v :: rest => map (fun w => [Not v; Not w]) rest ++ at_most_one rest
  end.

Definition exactly_one (variables : list positive) := map Is variables :: at_most_one variables.

Lemma satisfies_app m f g : satisfies_all m (f ++ g) <-> satisfies_all m f /\ satisfies_all m g.
Proof. apply Forall_app. Qed.

Lemma satisfies_map {A} m (f : A -> clause) xs :
  satisfies_all m (map f xs) <-> forall x, In x xs -> satisfies m (f x).
Proof. unfold satisfies_all. now rewrite Forall_map, Forall_forall. Qed.

Lemma satisfies_flat_map {A} m (f : A -> list clause) xs :
  satisfies_all m (flat_map f xs) <-> forall x, In x xs -> satisfies_all m (f x).
Proof. unfold satisfies_all. now rewrite Forall_flat_map, Forall_forall. Qed.

Lemma satisfies_some {A} m (f : A -> literal) xs :
  satisfies m (map f xs) <-> exists x, In x xs /\ value m (f x) = true.
Proof.
  unfold satisfies. rewrite existsb_exists. split.
  - intros (l & (x & <- & listed)%in_map_iff & is_true). eauto.
  - intros (x & listed & is_true). eauto using in_map.
Qed.

Lemma satisfies_unit m l : satisfies m [l] <-> value m l = true.
Proof. unfold satisfies. simpl. now rewrite orb_false_r. Qed.

Lemma satisfies_pair m v w : satisfies m [Not v; Not w] <-> ~ (m v = true /\ m w = true).
Proof. unfold satisfies. simpl. destruct (m v), (m w); simpl; intuition discriminate. Qed.

Section ExactlyOne.
  Context {A : Type} (m : model) (variable : A -> positive).
  Definition one_is_true xs := exists x, In x xs /\ m (variable x) = true.
  Definition no_two_are_true xs :=
    forall x y, In x xs -> In y xs -> m (variable x) = true -> m (variable y) = true -> x = y.

  Lemma at_most_one_means xs :
    NoDup xs -> satisfies_all m (at_most_one (map variable xs)) <-> no_two_are_true xs.
  Proof.
    unfold no_two_are_true. induction 1 as [|first rest is_new _ IH]; simpl.
    - split; [easy | constructor].
    - rewrite satisfies_app, map_map, satisfies_map, IH. setoid_rewrite satisfies_pair. split.
      + intros [with_first in_rest] x y [<- | x_later] [<- | y_later] x_true y_true; auto.
        * now destruct (with_first y).
        * now destruct (with_first x).
      + intros no_two. split; [|auto].
        intros y y_later [first_true y_true]. apply is_new. rewrite (no_two first y); auto.
  Qed.

  Lemma exactly_one_means xs :
    NoDup xs ->
    satisfies_all m (exactly_one (map variable xs)) <-> one_is_true xs /\ no_two_are_true xs.
  Proof.
    intros distinct. unfold exactly_one, satisfies_all.
    now rewrite Forall_cons_iff, map_map, satisfies_some, <- at_most_one_means.
  Qed.
End ExactlyOne.
