(* The rules of Sudoku, and what each claim about a puzzle means. To know what the checker proves,
   this is the only file to read. Rows, columns and digits count from 0. *)
Require Import PeanoNat.

(* A box that is one cell high is a row, so such a shape has in effect no boxes. *)
Record shape := { box_height : nat; box_width : nat }.
Record cell := { row : nat; column : nat }.
Definition digit := nat.
Definition grid := cell -> digit.

(* Whether a cell may hold a digit. A given allows one, a blank all, and pencil marks some. *)
Definition puzzle := cell -> digit -> bool.

Inductive claim :=
| NoSolution (p : puzzle)
| Unique (p : puzzle) (g : grid)
| Minimal (p : puzzle) (g : grid)
| Multiple (p : puzzle) (g h : grid).

Section Rules.
  Variable s : shape.
  Definition side := box_height s * box_width s.
  Definition inside (c : cell) := row c < side /\ column c < side.

  Definition same_box (a b : cell) :=
    row a / box_height s = row b / box_height s /\ column a / box_width s = column b / box_width s.
  Definition share_a_unit (a b : cell) := row a = row b \/ column a = column b \/ same_box a b.

  Definition solves (p : puzzle) (g : grid) :=
    (forall c, inside c -> g c < side /\ p c (g c) = true) /\
    (forall a b, inside a -> inside b -> share_a_unit a b -> g a = g b -> a = b).

  Definition differ (g h : grid) := exists c, inside c /\ g c <> h c.
  Definition two_solutions p g h := solves p g /\ solves p h /\ differ g h.
  Definition only_solution p g :=
    solves p g /\ forall h, solves p h -> forall c, inside c -> h c = g c.

  (* A clue is a cell that forbids some digit. Without that clue, the cell allows them all. *)
  Definition is_clue (p : puzzle) (c : cell) := inside c /\ exists d, d < side /\ p c d = false.
  Definition without (clue : cell) (p : puzzle) : puzzle :=
    fun c d => if andb (row c =? row clue) (column c =? column clue) then true else p c d.
  Definition needs_every_clue p :=
    forall c, is_clue p c -> exists g h, two_solutions (without c p) g h.

  Definition holds (c : claim) : Prop :=
    match c with
    | NoSolution p => forall g, ~ solves p g
    | Unique p g => only_solution p g
    | Minimal p g => only_solution p g /\ needs_every_clue p
    | Multiple p g h => two_solutions p g h
    end.
End Rules.
