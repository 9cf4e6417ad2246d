(* Turns the checker into OCaml. Booleans, lists and pairs become OCaml's own. Numbers stay as Coq
   defines them, so none can overflow. The formula is there for the test that prints it. *)
Require Import ExtrOcamlBasic.
Require Import Formula Checker.

Extraction "extracted.ml" check formula.
