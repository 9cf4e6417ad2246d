(* The checker's values to text, in the words of satdoku-verify. *)
open Extracted

let alphabet = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn"

(* Coq's natural numbers are unary. *)
let rec to_nat n = if n = 0 then O else S (to_nat (n - 1))
let rec of_nat = function O -> 0 | S n -> of_nat n + 1
let side shape = of_nat (side shape)
let symbol digit = String.sub alphabet (of_nat digit) 1
let each items show = String.concat "" (List.map show items)
let grid shape (g : grid) = each (cells shape) (fun cell -> symbol (g cell))

(* As givens and blanks if it has nothing else, and otherwise as pencil marks. *)
let puzzle shape (p : puzzle) =
  let digits = digits shape in
  let candidates = List.map (fun cell -> List.filter (p cell) digits) (cells shape) in
  let is_plain allowed = List.length allowed = 1 || List.compare_lengths allowed digits = 0 in
  if List.for_all is_plain candidates then
    each candidates (function [ given ] -> symbol given | _ -> ".")
  else each (cells shape) (fun cell -> each digits (fun d -> if p cell d then symbol d else "."))

let boxes shape =
  match (of_nat shape.box_height, of_nat shape.box_width) with
  | 1, _ -> "no boxes"
  | height, width -> Printf.sprintf "boxes %dx%d" height width

let claim shape claim =
  let grid = grid shape in
  let p, verdict =
    match claim with
    | NoSolution p -> (p, "none: has no solution")
    | Unique (p, g) -> (p, "unique: has only the solution " ^ grid g)
    | Minimal (p, g) -> (p, "unique and minimal: has only the solution " ^ grid g)
    | Multiple (p, g, h) -> (p, "multiple: has the solutions " ^ grid g ^ " " ^ grid h)
  in
  Printf.sprintf "%s (%s) proved %s" (puzzle shape p) (boxes shape) verdict

let cause = function
  | BreaksClue -> "the solution contradicts a given or a pencil mark of the puzzle"
  | RepeatsDigit -> "the solution repeats a digit in a row, column or box"
  | SameSolutions -> "the two solutions are the same"
  | TooFewOthers -> "a clue lacks its other solution"
  | NumberTooLow -> "a lemma's number must be above all earlier ones"
  | UnknownHint -> "a hint that names no clause, or a deleted one"
  | IdleHint -> "a hint that is neither a unit nor a conflict"
  | NoConflict -> "the hints end without a conflict"
  | NoEmptyClause -> "the proof ends without the empty clause"

(* A path is the user's text, so only printable ASCII reaches the terminal as it is. *)
let path text =
  each (List.of_seq (String.to_seq text)) (fun byte ->
      if ' ' <= byte && byte <= '~' then String.make 1 byte
      else Printf.sprintf "\\x%02x" (Char.code byte))
