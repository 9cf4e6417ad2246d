(* A bundle's lines, one at a time. Whatever is rejected is blamed on the line that was taken last. *)

exception Reject of string

let reject cause = raise (Reject cause)

type t = { channel : in_channel; mutable waiting : string option; mutable number : int }

let of_channel channel = { channel; waiting = None; number = 0 }

let without_return line =
  if String.ends_with ~suffix:"\r" line then String.sub line 0 (String.length line - 1) else line

(* The next line, if there is one and it is wanted. Any other keeps waiting. *)
let take_if wanted lines =
  if lines.waiting = None then
    lines.waiting <-
      (try Some (without_return (input_line lines.channel)) with End_of_file -> None);
  match lines.waiting with
  | Some line when wanted line ->
    lines.waiting <- None;
    lines.number <- lines.number + 1;
    Some line
  | _ -> None

let take = take_if (fun _ -> true)
let words = String.split_on_char ' '

let take_words lines =
  match take lines with
  | Some line -> words line
  | None ->
    lines.number <- lines.number + 1;
    reject "the certificates are cut short: the run or a copy of it did not finish"

let is_figure symbol = '0' <= symbol && symbol <= '9'

(* -1 if the word is no number, or so long that it could overflow. *)
let number_in word =
  if word <> "" && String.length word <= 18 && String.for_all is_figure word then int_of_string word
  else -1

let is_other = String.starts_with ~prefix:"other "

(* A claim and a step of a proof both start with a number, but a claim goes on with a verdict. *)
let is_claim line =
  match String.index_opt line ' ' with
  | Some gap when is_figure line.[0] && gap + 2 < String.length line ->
    'a' <= line.[gap + 1] && line.[gap + 1] <= 'z' && line.[gap + 2] <> ' '
  | _ -> false

(* Is it one of the lines that follow a claim? *)
let is_part line = not (is_claim line || String.starts_with ~prefix:"end " line)

(* Those of the next lines that are wanted, each read only when the checker asks for it. *)
let rec stream wanted read lines () =
  match take_if wanted lines with
  | Some line -> Extracted.Item (read line, stream wanted read lines)
  | None -> Extracted.Done
