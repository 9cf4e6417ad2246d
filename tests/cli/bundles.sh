# shellcheck shell=bash source=tests/harness.sh
# A bundle holds a whole run in one text.
source "$(dirname "$0")/../harness.sh"

# It holds what a folder holds, in the order of the claims.
printf '%s\n' "$hard" "$ambiguous" "$clash" "$solution" 1234341221434... >set.txt
run 0 satdoku certify --output good set.txt
has err "3 unique, 1 none and 1 multiple certified in good"
run 0 satdoku certify --proof lrat --output-dir folder set.txt
{
  sed '1s/2/3/; 4q' folder/manifest.txt
  for index in 1 2 3 4 5; do
    grep "^$index " folder/manifest.txt
    [[ $index == 2 ]] || cat folder/$index.lrat
  done
  echo "end 5"
} | diff - good
run 0 satdoku verify folder
mv out proved
run 0 satdoku certify --threads 3 set.txt
diff out good
run 2 satdoku certify --output set.txt set.txt
run 2 satdoku certify --output both --output-dir both set.txt

# Both programs read it from a file or a pipe, with either line end, and say what the folder says.
sed 's/$/\r/' good >windows
satdoku certify --proof drup --output hintless set.txt 2>err
for checker in "satdoku verify" satdoku-verify; do
  for path in good windows hintless -; do
    # shellcheck disable=SC2086
    run 0 $checker $path <good
    diff proved out
  done
done
run 0 satdoku verify good folder
diff out <(cat proved proved)
run 2 satdoku verify good missing
run 2 satdoku verify good --output good
run 2 satdoku verify - --puzzles - <good
run 1 satdoku verify folder/manifest.txt
has err "rejected: a bundle has format version 3; if this is a folder's manifest, name the folder"

# rejects MESSAGE SCRIPT: after sed has edited the bundle.
rejects() {
  sed -E "$2" good >bad
  run 1 satdoku verify bad
  has err "$1"
}
line_of() { grep -n -m 1 "$1" good | cut -d: -f1; }
second=$(line_of '^2 multiple')
rejects "bad:$((second - 1)): rejected: the hints end without a conflict" "$((second - 1))s/ 0 .*/ 0 0/"
has err "4 proved, 1 rejected"
rejects "bad:$((second + 1)): rejected: this line is no part" "${second}a 7 0 0"
rejects "bad:$second: rejected: an entry is missing" "${second}d"
rejects "bad:$(line_of ^end): rejected: the certificates are cut short" "\$d"
rejects "bad:$(line_of ^end): rejected: the text goes on" "\$r good"
rejects "bad:6: rejected: this is not text" '6s/ /\x00/'
rejects "bad:1: rejected: it is empty: the run did not finish" d

# A deletion ends with its claim, though the clauses of the rules are kept for the next.
run 0 satdoku certify --output twice "$hard" "$hard"
sed "5a 20000 d $(seq -s ' ' 11988) 0" twice >bad
run 1 satdoku verify bad
has err "bad:7: rejected: a hint that names no clause, or a deleted one"
has out "2 $hard"

run 1 satdoku verify good --require-unique
has err "2 puzzles are not unique"
diff proved out
run 0 satdoku verify twice --require-unique

# Shards take turns, in whatever order and form they are given. The puzzles are read only once.
for shard in 1 2; do run 0 satdoku certify --shard $shard/3 --output s$shard set.txt; done
run 0 satdoku certify --shard 3/3 --output-dir s3 set.txt
run 0 satdoku verify s3 - s1 --puzzles <(cat set.txt) <s2
diff proved out
has err "covers 5 of 5"
run 0 satdoku-verify s1 s3
has err "only 2 of 3 shards are given, and shard 2/3 is missing"
run 1 satdoku verify s1 s3 --puzzles set.txt
has err "shard 2/3 is missing, but --puzzles demands them all"
run 1 satdoku-verify s1 s2 s1
has err "s1:2: rejected: shard 1/3 is given twice"
run 1 satdoku verify s1 s2 s3 --puzzles <(cat set.txt set.txt)
for paths in "good good" "good s1" "s1 s2 s3 good"; do
  # shellcheck disable=SC2086
  run 1 satdoku verify $paths --puzzles set.txt
  has err "given twice"
done
run 0 satdoku certify --shard 2/2 --output half set.txt
run 1 satdoku verify s1 half s3 --puzzles set.txt
has err "half:2: rejected: shard 2/2 is from another split"

# Variants, counts and minimal puzzles, in both forms.
minimal=$(satdoku generate --seed 1)
puzzles=("$minimal" "$easy" "$nearly_full" "$examples/killer.txt")
run 0 satdoku certify --minimal --exact-count --output-dir all "${puzzles[@]}"
equal "$(head -n 1 all/manifest.txt)" "satdoku-certificates 3"
run 0 satdoku verify all
mv out proved
run 0 satdoku certify --minimal --exact-count --output good "${puzzles[@]}"
has err "unique, but not minimal: r1c1 can go"
run 0 satdoku verify good
diff proved out
has err "4 proved, 0 rejected; 2 minimal"
has out "1 $minimal (boxes 3x3) proved unique and minimal: has only"
has out "2 $easy (boxes 3x3) proved unique: has only"
rejects "fewer than the clues" '/^2 unique/s/$/ minimal/'
rejects "more than the clues" "$(($(line_of '^1 unique') + $(wc -l <all/1.others)))p"
rejects "bad:6: rejected: the solution contradicts a given" 6d
rejects "bad:6: rejected: this is the claim's own solution, and no other" \
  "6s/ .*/ $(satdoku "$minimal")/"
rejects "more on this line" '/^3 count/s/$/ minimal/'
rejects "not as many as the claim states" '/^3 count/s/2$/3/'
rm all/1.others
run 1 satdoku verify all
has err "1.others: rejected: this file is missing"
