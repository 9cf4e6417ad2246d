(* print_formula VERDICT BOX PUZZLE [SOLUTION]: the clauses that formal/Formula.v gives that claim. *)
open Extracted

let rec number = function XH -> 1 | XO n -> 2 * number n | XI n -> (2 * number n) + 1

let print_clause clause =
  List.iter (fun l -> Printf.printf "%d " (match l with Is v -> number v | Not v -> -number v)) clause;
  print_string "0\n"

let () =
  List.iter print_clause
    (match Read.claim (List.tl (Array.to_list Sys.argv)) with
    | shape, NoSolution p -> formula shape p []
    | shape, Unique (p, g) -> formula shape p [ g ]
    | _ -> failwith "expected none or unique")
