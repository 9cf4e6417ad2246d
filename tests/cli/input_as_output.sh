# shellcheck shell=bash source=tests/harness.sh disable=SC2002,SC2094
# No way of naming an input as the output loses it.
source "$(dirname "$0")/../harness.sh"
mkdir drafts
export TMPDIR=$PWD/drafts

# Far more than a pipe holds, so that cat is still reading when the first results come.
awk -v line="$unique" 'BEGIN { for (i = 0; i < 20000; i++) print line }' >original
tr . 0 <original >converted
cp original f
chmod 640 f
ln f hard
ln -s f soft

intact() { cmp original f || fail "f has changed"; }

# What satdoku can see, it refuses.
for name in f hard soft ./f; do
  for words in "convert f" "convert -" "convert /dev/stdin" "convert $hard --against f" \
    "convert $hard --against -" "check $unique --answers f" "generate --from f" "bench f" "encode f"; do
    # shellcheck disable=SC2086
    run 2 satdoku $words --output $name <f
    has err "is also an input"
    intact
  done
done

# Through a pipe, the file is replaced once it has been read.
for name in f hard soft; do
  cat f | run 0 satdoku convert --blank 0 --output $name
  cmp converted f
  run 0 satdoku convert --blank . <(cat f) --output $name
  intact
done
equal "$(stat -c '%a %h' f) $(readlink soft)" "640 2 f"
sed "s/.*/$solution/" original >answers
run 0 satdoku check original --answers <(cat answers) --output answers
equal "$(grep -cx correct answers)" 20000
run 0 satdoku convert --against "$unique" <(cat f) --output f
is_empty f
cat original >f
equal "$(ls drafts)" ""

# A run that fails leaves the file, and says where its results are.
{ cat f && echo "${unique:1}"; } | run 2 satdoku convert --blank 0 --output f
intact
has err "f was not replaced"
{ cat converted && echo error; } | cmp - "$(grep -o "$TMPDIR/.*" err)"
run 5 bash -c "ulimit -f 8; satdoku convert --blank 0 --output f <(cat f)"
intact
TMPDIR=missing run 5 satdoku convert --output f <(cat f)
intact

# The status of a timeout is higher than that of a bad line, and must not hide it.
stalled=(satdoku solve --engine sat --encoding extended --sat-solver "sh -c 'sleep 9'" --timeout 0.1)
printf '%s\n' "$hard" "${unique:1}" | run 3 "${stalled[@]}" --output f
intact
has err "f was not replaced"
echo "$hard" | run 3 "${stalled[@]}" --output answers
equal "$(<answers)" unknown

# So does one that is ended halfway, even without warning.
mkfifo slow
for signal in TERM KILL; do
  satdoku convert --blank 0 --output f slow 2>err &
  exec 3>slow
  cat f >&3
  kill -$signal $!
  wait $! 2>/dev/null && fail "it ignored SIG$signal"
  exec 3>&-
  intact
done

# Outputs that are no files of their own are written as they are.
echo earlier >log
echo "$unique" | satdoku solve --output /dev/stdout >>log
equal "$(xargs <log)" "earlier $solution"
echo "$unique" | run 0 satdoku solve --output /dev/null
echo "$unique" | satdoku solve --output slow &
equal "$(<slow)" "$solution"
[[ -p slow ]]

# verify's input is the folder's manifest.
run 0 satdoku certify --output-dir proofs "$unique"
ln proofs/manifest.txt linked
cp linked before
run 2 satdoku verify proofs --output linked
run 2 bash -c 'satdoku verify proofs >>linked'
cmp before proofs/manifest.txt
