(* What every check takes and gives: a stream of evidence, and an answer that names its cause. *)

(* A list whose items are made on demand, so that a long proof is never in memory as a whole, and a
   check stops at the very item that it rejects. *)
Inductive items (A : Type) := Done | Item (first : A) (rest : unit -> items A).
Arguments Done {A}.
Arguments Item {A}.
Definition stream (A : Type) := unit -> items A.

Inductive cause :=
| BreaksClue | RepeatsDigit | SameSolutions | TooFewOthers
| NumberTooLow | UnknownHint | IdleHint | NoConflict | NoEmptyClause.

Inductive answer := Proved | Rejected (why : cause).

Definition require (test : bool) (why : cause) := if test then Proved else Rejected why.

(* One check and then another. As a notation, it runs the second only if the first has passed. *)
Notation "first ;; second" := (match first with Proved => second | Rejected why => Rejected why end)
  (at level 61, right associativity).

Lemma require_proved test why : require test why = Proved -> test = true.
Proof. now destruct test. Qed.

Lemma both_proved first second : first ;; second = Proved -> first = Proved /\ second = Proved.
Proof. now destruct first. Qed.
