(* satdoku-verify-formal PATH: hands each claim of a bundle to the extracted checker, and prints those
   that it proves. *)
open Lines

let all_proved, some_rejected, bad_usage, failed = (0, 1, 2, 5) (* as satdoku's statuses *)

let usage =
  "Usage: satdoku-verify-formal PATH\n\
   Checks the bundle that satdoku certify wrote, with a checker that is proved in Coq.\n\
   The path - is standard input. It covers classic puzzles and pencil marks. It rejects\n\
   variants and exact counts, which satdoku-verify checks.\n"

type run = {
  name : string;
  lines : Lines.t;
  mutable unique : int;
  mutable none : int;
  mutable multiple : int;
  mutable minimal : int;
  mutable rejected : int;
  mutable shard : int;
  mutable shards : int;
}

(* False if the action rejects something, which is then reported. *)
let passes run action =
  let report cause =
    Printf.eprintf "satdoku: %s:%d: rejected: %s\n%!" run.name run.lines.number cause;
    run.rejected <- run.rejected + 1;
    false
  in
  match action () with
  | () -> true
  | exception Reject cause -> report cause
  | exception Stack_overflow -> report "this line is too long for the checker's stack"

(* Applying [check] to a shape builds the clauses of its rules, so the last one is kept. *)
let last_checker = ref None

let checker_for shape =
  match !last_checker with
  | Some (last, check) when last = shape -> check
  | _ ->
    last_checker := None;
    let check = Extracted.check shape in
    last_checker := Some (shape, check);
    check

let count run : Extracted.claim -> unit = function
  | NoSolution _ -> run.none <- run.none + 1
  | Unique _ -> run.unique <- run.unique + 1
  | Minimal _ ->
    run.unique <- run.unique + 1;
    run.minimal <- run.minimal + 1
  | Multiple _ -> run.multiple <- run.multiple + 1

let check_claim run index words =
  let shape, claim = Read.claim words in
  (match checker_for shape claim (Read.proof shape run.lines) with
  | Proved -> Printf.printf "%d %s\n%!" index (Show.claim shape claim)
  | Rejected why -> reject (Show.cause why));
  count run claim;
  if take_if is_part run.lines <> None then reject "this line is no part of the claim above it"

let read_header run =
  (match take_words run.lines with
  | [ "satdoku-certificates"; "3" ] -> ()
  | [ "satdoku-certificates"; _ ] -> reject "this checker reads only bundles of format version 3"
  | _ -> reject "expected the line 'satdoku-certificates', which starts what certify writes");
  (match take_words run.lines with
  | [ "shard"; shard; shards ] when 1 <= number_in shard && number_in shard <= number_in shards ->
    run.shard <- number_in shard;
    run.shards <- number_in shards
  | _ -> reject "expected the shard's number and count");
  (match take_words run.lines with
  | "written-by" :: _ :: _ -> ()
  | _ -> reject "expected the versions that wrote these certificates");
  match take_words run.lines with
  | [ "proofs"; "lrat" ] -> ()
  | "proofs" :: "drup" :: _ -> reject "DRUP proofs, which have no hints; certify with --proof lrat"
  | _ -> reject "expected 'proofs lrat'"

let rec check_claims run so_far =
  let index = run.shard + (so_far * run.shards) in
  match take_words run.lines with
  | first :: words when number_in first = index ->
    if not (passes run (fun () -> check_claim run index words)) then
      while take_if is_part run.lines <> None do () done;
    check_claims run (so_far + 1)
  | [ "end"; claims ] when number_in claims = so_far ->
    if take run.lines <> None then
      reject "the text goes on after this end; each run or shard needs a path of its own"
  | _ -> reject "an entry is missing or out of order"

let refuse name cause =
  Printf.eprintf "satdoku: %s %s\n" name cause;
  bad_usage

let verify name channel =
  let lines = of_channel channel in
  let run =
    { name; lines; shard = 1; shards = 1;
      unique = 0; none = 0; multiple = 0; minimal = 0; rejected = 0 }
  in
  ignore (passes run (fun () -> read_header run; check_claims run 0));
  let proved = run.unique + run.none + run.multiple in
  if proved + run.rejected = 0 then refuse name "holds no certificates"
  else begin
    Printf.eprintf "satdoku: %d unique, %d none and %d multiple: %d proved, %d rejected" run.unique
      run.none run.multiple proved run.rejected;
    if run.minimal > 0 then Printf.eprintf "; %d minimal" run.minimal;
    if run.shards > 1 then Printf.eprintf "; this is only shard %d/%d of its run" run.shard run.shards;
    prerr_newline ();
    if run.rejected = 0 then all_proved else some_rejected
  end

let main = function
  | [ "--help" ] -> print_string usage; 0
  | [ "-" ] -> verify "<stdin>" stdin
  | [ path ] when not (String.starts_with ~prefix:"-" path) ->
    let name = Show.path path in
    if not (Sys.file_exists path) then refuse name "does not exist"
    else if Sys.is_directory path then refuse name "is a folder; this checker reads only bundles"
    else verify name (open_in_bin path)
  | _ -> prerr_string usage; bad_usage

let () =
  (* With 8 MB for young values, most of a puzzle's die before the collector looks at them. *)
  Gc.set { (Gc.get ()) with minor_heap_size = 1 lsl 20 };
  let give_up cause = Printf.eprintf "satdoku: %s\n" cause; failed in
  exit
    (try main (List.tl (Array.to_list Sys.argv)) with
    | Sys_error cause -> give_up (Show.path cause)
    | Out_of_memory -> give_up "out of memory")
