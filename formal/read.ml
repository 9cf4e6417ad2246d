(* Text to the checker's values. A fault here cannot make a false claim pass, because what is printed
   comes from those values and not from the text. *)
open Extracted

let reject = Lines.reject
let largest_side = String.length Show.alphabet

let shape word =
  match List.map Lines.number_in (String.split_on_char 'x' word) with
  | [ height; width ] when height >= 1 && width >= 2 && width <= largest_side / height ->
    { box_height = Show.to_nat height; box_width = Show.to_nat width }
  | _ -> reject "expected a box shape such as 3x3"

let place side cell = (side * Show.of_nat cell.row) + Show.of_nat cell.column

let digit side cause symbol =
  match String.index_opt Show.alphabet symbol with
  | Some digit when digit < side -> digit
  | _ -> reject cause

let grid side text : grid =
  if String.length text <> side * side then reject "a solution is missing, or has the wrong length";
  let digit_at i = Show.to_nat (digit side "the solution has a cell without a digit" text.[i]) in
  let digits = Array.init (side * side) digit_at in
  fun cell -> digits.(place side cell)

(* A symbol for each cell, or with pencil marks for each digit of each cell. *)
let puzzle side text : puzzle =
  let misplaced = "the puzzle has a symbol that does not belong there" in
  let given i =
    if text.[i] = '.' then fun _ -> true
    else
      let given = digit side misplaced text.[i] in
      fun d -> Show.of_nat d = given
  in
  let marks i =
    let marks = String.sub text (side * i) side in
    String.iteri (fun d mark -> if mark <> '.' && mark <> Show.alphabet.[d] then reject misplaced) marks;
    fun d -> marks.[Show.of_nat d] <> '.'
  in
  let cells =
    if String.length text = side * side then Array.init (side * side) given
    else if String.length text = side * side * side then Array.init (side * side) marks
    else reject "the puzzle has the wrong length"
  in
  fun cell -> cells.(place side cell)

(* The words of a claim's line, after its index. *)
let claim words =
  match words with
  | "count" :: _ -> reject "a count, which this checker does not cover; satdoku-verify does"
  | _ when List.mem "rules" words ->
    reject "a variant, which this checker does not cover; satdoku-verify does"
  | (("none" | "unique" | "multiple") as verdict) :: box :: cells :: solutions ->
    let shape = shape box in
    let side = Show.side shape in
    let p = puzzle side cells and grid = grid side in
    ( shape,
      match (verdict, solutions) with
      | "none", [] -> NoSolution p
      | "unique", [ g ] -> Unique (p, grid g)
      | "unique", [ g; "minimal" ] -> Minimal (p, grid g)
      | "multiple", [ g; h ] -> Multiple (p, grid g, grid h)
      | _ -> reject "more or less on this line than its verdict calls for" )
  | _ -> reject "the run left this puzzle unknown, or could not read or settle it"

let other side line =
  match Lines.words line with
  | [ _; text ] -> grid side text
  | _ -> reject "expected one grid after the word 'other'"

(** Steps of a proof *)

let rec positive n =
  if n = 1 then XH else if n land 1 = 0 then XO (positive (n / 2)) else XI (positive (n / 2))

let literal n = if n > 0 then Is (positive n) else Not (positive (-n))

let clause_number n =
  if n > 0 then positive n
  else reject "a negative hint, as in a RAT step; only RUP steps are checked"

type cursor = { line : string; mutable at : int }

let peek cursor = if cursor.at < String.length cursor.line then cursor.line.[cursor.at] else '\n'

let skip cursor symbol =
  let is_next = peek cursor = symbol in
  if is_next then cursor.at <- cursor.at + 1;
  is_next

let number cursor =
  let sign = if skip cursor '-' then -1 else 1 in
  let first = cursor.at and value = ref 0 in
  while Lines.is_figure (peek cursor) && cursor.at < first + 9 do
    value := (10 * !value) + Char.code (peek cursor) - Char.code '0';
    cursor.at <- cursor.at + 1
  done;
  if cursor.at = first || not (skip cursor ' ' || peek cursor = '\n') then
    reject "expected a number, or the 0 that ends a list";
  sign * !value

let up_to_zero convert cursor =
  let rec collect found =
    match number cursor with 0 -> List.rev found | n -> collect (convert n :: found)
  in
  collect []

(* "N LITERAL... 0 HINT... 0", or "N d CLAUSE... 0". *)
let step line =
  let cursor = { line; at = 0 } in
  let own_number = number cursor in
  let step =
    if skip cursor 'd' then
      if skip cursor ' ' then Delete (up_to_zero clause_number cursor)
      else reject "expected a space after the d of a deletion"
    else if own_number < 1 then reject "expected the number of a lemma"
    else
      let lemma = up_to_zero literal cursor in
      Derive (positive own_number, lemma, up_to_zero clause_number cursor)
  in
  if peek cursor <> '\n' then reject "more on this line than one step of a proof";
  step

let proof shape lines =
  { others = Lines.stream Lines.is_other (other (Show.side shape)) lines;
    steps = Lines.stream Lines.is_part step lines }
