# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
mkdir 'temporary files'
export TMPDIR="$PWD/temporary files"

# z3 leaves out the closing 0, and Glucose's result file has no SAT line.
cat >like-z3 <<'END'
picosat "$1" | sed 's/ 0$//'
END
cat >like-glucose <<'END'
minisat "$1" "$2"
sed -i '/^SAT$/d' "$2"
END

printf '%s\n' "$unique" "$unsettled" "$nearly_full" "$clash" >set.txt
for task in solve "count --encoding=minimal"; do
  read -ra words <<<"$task"
  satdoku "${words[0]}" --format csv set.txt >expected || true
  for solver in picosat "cadical -q" "minisat {cnf} {model}" "sh -c 'picosat < \"\$0\"'" \
    "sh like-z3" "sh like-glucose {cnf} {model}"; do
    satdoku "${words[@]}" --format csv --sat-solver "$solver" set.txt >out 2>err || true
    cmp expected out
    lacks err warning
  done
done

run 0 satdoku solve --engine sat --smallest --sat-solver picosat "$ambiguous"
prints "$(satdoku "$ambiguous")"

# The solver gets exactly what encode prints, and no shell reads the command.
run 0 satdoku solve --any --encoding triad --simplify --sat-solver "cp {cnf} '\$(x) *;'" "$unsettled"
# shellcheck disable=SC2016
satdoku encode --encoding triad --simplify "$unsettled" | cmp - '$(x) *;'
run 2 satdoku solve --sat-solver "picosat 'open" "$unsettled"

# falls_back COMMAND WARNING [VERB]
falls_back() {
  run 0 satdoku solve --format jsonl --sat-solver "$1" "$unsettled"
  has out '"answered_by":"backtrack","cross_checked":false'
  has err "warning: sat ${3:-failed}: its solver $2"
}
falls_back ./missing "could not be started"
falls_back "sh -c 'kill -KILL \$\$'" crashed
falls_back "echo nonsense" "gave no usable answer"
falls_back "sh -c 'echo s SATISFIABLE; echo v 1 2'" "gave no usable answer"
falls_back yes "gave no usable answer"
falls_back "sh -c 'echo s UNKNOWN'" "gave up" stopped
falls_back "sh -c 'echo c UNKNOWN'" "gave up" stopped

# Each failure comes with the end of that call's standard error, as text.
cat >grumbler <<'END'
seq 1000 >&2
printf 'no \033[31mlicence for %s\n' "$(sed -n 's/^c puzzle: //p' "$1")" >&2
END
run 0 satdoku solve --threads 1 --sat-solver "sh grumbler" "$unsettled" "$unique" "$ambiguous" "$unsettled"
equal "$(sed -n 's/^  | no \\x1b.31mlicence for //p' err | xargs)" "$unsettled $unique $ambiguous $unsettled"
has err "  | 1000"
lacks err "  | 500"

for lie in "echo s UNSATISFIABLE" "echo s SATISFIABLE; echo v 1 2 0" \
  "test -e first || picosat \"\$0\" > first; cat first"; do
  run 4 satdoku solve --sat-solver "sh -c '$lie'" "$unsettled"
  prints disagreement
done

# One engine is enough to notice a repeat: this solver gives its answer number $1 again as number $2.
cat >repeater <<'END'
echo >>calls
call=$(wc -l <calls)
if [ "$call" = "$2" ]; then cat "answer$1"; else picosat "$3" | tee "answer$call"; fi
END
for calls in "1 2" "1 3" "2 5" "1 20"; do
  rm -f calls
  run 4 satdoku count --engine sat --limit 25 --sat-solver "sh repeater $calls" ................
  has err "sat gave a wrong grid, or a repeat of an earlier one"
done
run 0 satdoku count --engine sat --threads 1 <<<$'................\n................'
prints 288 288

# Only a plain file is read as a model.
mkdir kept && touch kept/file && mkfifo kept/fifo
for leave in mkfifo mkdir "ln -s /dev/zero" "ln -s '$PWD/kept/fifo'" "ln -s '$PWD/kept'"; do
  falls_back "sh -c \"$leave \\\"\$0\\\"\" {model}" "gave no usable answer"
done
test -e kept/file

# However satdoku ends, it leaves no solver, no child of one, even in another session, and no file.
cat >sleeper <<'END'
touch "$1.extra"
sleep 600 &
child=$!
setsid sh -c 'sleep 600 & echo $!' >daemon
echo $$ $child "$(cat daemon)" >pids.new
mv pids.new pids
[ -n "$QUICK" ] || wait
END
soon() {
  for _ in {1..200}; do
    "$@" && return
    sleep 0.05
  done
  fail "never true: $*"
}
is_gone() { ! grep -qs 'State:.[^Z]' "/proc/$1/status"; }
has_no_files() { [[ -z $(ls -A "$TMPDIR") ]]; }
nothing_is_left() {
  local started
  read -ra started <pids
  equal "${#started[@]}" 3
  for pid in "${started[@]}"; do soon is_gone "$pid"; done
  soon has_no_files
  rm pids
}
QUICK=1 falls_back "sh sleeper" "gave no usable answer"
nothing_is_left
run 0 satdoku solve --timeout 1 --sat-solver "sh sleeper" "$unsettled"
has err "sat ran out of time"
nothing_is_left
ulimit -c 0
for signal in INT TERM QUIT KILL; do
  env --default-signal satdoku --sat-solver "sh sleeper" "$unsettled" >out 2>err &
  soon test -e pids
  kill -s $signal $!
  status=0
  wait $! 2>/dev/null || status=$?
  equal "$(kill -l $status)" $signal
  nothing_is_left
done
