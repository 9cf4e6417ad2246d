(* The cells, digits and units of a shape as lists, in the order of src/verify/claim.c, and the
   proof that these units are the rows, columns and boxes of the rules.

   All three kinds are rectangles that tile the grid: a row is a tile that is one cell high. *)
Require Import List PeanoNat Lia FinFun.
Require Import Rules.
Import ListNotations.

Definition rectangle (rows columns : list nat) : list cell :=
  flat_map (fun r => map (Build_cell r) columns) rows.

(* The tiles themselves form a rectangle, so a tile's place among them is a cell. *)
Definition tile (height width : nat) (place : cell) :=
  rectangle (seq (height * row place) height) (seq (width * column place) width).
Definition tiles (height width : nat) :=
  map (tile height width) (rectangle (seq 0 width) (seq 0 height)).

Definition digits (s : shape) : list digit := seq 0 (side s).
Definition cells (s : shape) := rectangle (seq 0 (side s)) (seq 0 (side s)).
Definition boxes (s : shape) := if box_height s =? 1 then [] else tiles (box_height s) (box_width s).
Definition units (s : shape) := tiles 1 (side s) ++ tiles (side s) 1 ++ boxes s.

(** Rectangles *)

Lemma in_rectangle rows columns c :
  In c (rectangle rows columns) <-> In (row c) rows /\ In (column c) columns.
Proof.
  unfold rectangle. rewrite in_flat_map. split.
  - now intros (r & in_rows & (k & <- & in_columns)%in_map_iff).
  - destruct c as [r k]. intros [in_rows in_columns]. eauto using in_map.
Qed.

Lemma rectangle_length rows columns : length (rectangle rows columns) = length rows * length columns.
Proof. induction rows; simpl; [reflexivity|]. rewrite app_length, map_length. lia. Qed.

Lemma NoDup_app {A} (xs ys : list A) :
  NoDup xs -> NoDup ys -> (forall x, In x xs -> ~ In x ys) -> NoDup (xs ++ ys).
Proof. induction 1; simpl; [auto|]. constructor; [rewrite in_app_iff|]; firstorder. Qed.

Lemma rectangle_distinct rows columns : NoDup rows -> NoDup columns -> NoDup (rectangle rows columns).
Proof.
  induction 1 as [|r rest is_new _ IH]; intros distinct; simpl; [constructor|].
  apply NoDup_app; auto.
  - apply Injective_map_NoDup; [|assumption]. now intros a b [= ->].
  - now intros c (k & <- & _)%in_map_iff [in_rest _]%in_rectangle.
Qed.

Lemma in_digits s d : In d (digits s) <-> d < side s.
Proof. unfold digits. rewrite in_seq. lia. Qed.

Lemma in_cells s c : In c (cells s) <-> inside s c.
Proof. unfold cells, inside. rewrite in_rectangle, !in_seq. lia. Qed.

(** Tiles *)

Lemma in_stretch size n x : In x (seq (size * n) size) <-> size <> 0 /\ x / size = n.
Proof.
  rewrite in_seq. split.
  - split; [lia|]. symmetry. apply Nat.div_unique with (x - size * n); lia.
  - intros [positive <-]. pose proof (Nat.mul_div_le x size). pose proof (Nat.mul_succ_div_gt x size).
    lia.
Qed.

Definition same_tile height width (a b : cell) :=
  row a / height = row b / height /\ column a / width = column b / width.

Lemma tile_is_full s height width u : height * width = side s -> In u (tiles height width) ->
  NoDup u /\ length u = side s /\ forall c, In c u -> inside s c.
Proof.
  intros area (place & <- & in_grid)%in_map_iff. unfold tile. split; [|split].
  - apply rectangle_distinct; apply seq_NoDup.
  - now rewrite rectangle_length, !seq_length.
  - intros c. revert in_grid. unfold inside. rewrite !in_rectangle, !in_seq. nia.
Qed.

Lemma in_one_tile s height width a b : height * width = side s -> inside s a ->
  (exists u, In u (tiles height width) /\ In a u /\ In b u) <-> same_tile height width a b.
Proof.
  intros area [row_inside column_inside]. unfold same_tile. split.
  - intros (u & (place & <- & _)%in_map_iff & both). revert both.
    unfold tile. rewrite !in_rectangle, !in_stretch. intuition congruence.
  - assert (height <> 0 /\ width <> 0) as [high wide] by nia.
    exists (tile height width {| row := row a / height; column := column a / width |}). split.
    + apply in_map, in_rectangle. rewrite !in_seq. simpl.
      repeat split; try apply Nat.div_lt_upper_bound; lia.
    + unfold tile. rewrite !in_rectangle, !in_stretch. simpl. intuition congruence.
Qed.

(** Units *)

Theorem unit_is_full s u :
  In u (units s) -> NoDup u /\ length u = side s /\ forall c, In c u -> inside s c.
Proof.
  unfold units, boxes. intros [is_row | [is_column | is_box]%in_app_iff]%in_app_iff.
  - apply (tile_is_full s 1 (side s)); [lia | assumption].
  - apply (tile_is_full s (side s) 1); [lia | assumption].
  - destruct (box_height s =? 1); [easy|]. now apply (tile_is_full s (box_height s) (box_width s)).
Qed.

Theorem in_one_unit s a b : inside s a -> inside s b ->
  (exists u, In u (units s) /\ In a u /\ In b u) <-> share_a_unit s a b.
Proof.
  intros a_inside b_inside.
  assert (same_tile 1 (side s) a b <-> row a = row b) as rows.
  { unfold same_tile, inside in *. rewrite !Nat.div_1_r, !Nat.div_small; tauto. }
  assert (same_tile (side s) 1 a b <-> column a = column b) as columns.
  { unfold same_tile, inside in *. rewrite !Nat.div_1_r, !Nat.div_small; tauto. }
  rewrite <- Exists_exists. unfold units, boxes, share_a_unit. rewrite !Exists_app, !Exists_exists.
  rewrite !(in_one_tile s), rows, columns by (assumption || lia).
  destruct (Nat.eqb_spec (box_height s) 1) as [flat | _].
  - unfold same_box. rewrite flat, !Nat.div_1_r, <- Exists_exists, Exists_nil. tauto.
  - now rewrite (in_one_tile s).
Qed.
