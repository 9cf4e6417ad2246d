# shellcheck shell=bash source=tests/harness.sh
# satdoku-verify builds from its own folder, and says what satdoku verify says.
source "$(dirname "$0")/../harness.sh"

cp -r "$root/src/verify" copy
(cd copy && cc ./*.c)

# alike STATUS FOLDER: all three print the same.
alike() {
  run "$1" satdoku verify "$2"
  mv out expected.out
  mv err expected.err
  for program in satdoku-verify copy/a.out; do
    run "$1" $program "$2"
    diff expected.out out
    diff expected.err err
  done
}
alike 0 "$root/tests/stored/certificates-1"
has err "3 proved, 0 rejected"
run 0 satdoku certify --shard 1/2 --output-dir shard "$hard" "$unique" "$clash"
alike 0 shard
has err "2 proved, 0 rejected; this is only shard 1/2"
rm shard/1.cnf
alike 1 shard
has err "1 proved, 1 rejected"
run 0 satdoku certify --shard 2/2 --output-dir idle "$hard"
alike 2 idle
mkdir nothing
alike 2 nothing
alike 2 $'\e[2J\xff'
has err '\x1b[2J\xff is no folder'
mv shard $'\e[2J'
alike 1 $'\e[2J'
has err '\x1b[2J/1.cnf: rejected'

run 0 satdoku-verify --help
has out Usage
run 2 satdoku-verify
run 2 satdoku-verify --all idle
run 5 sh -c "satdoku-verify '$root/tests/stored/certificates-1' >/dev/full"
has err "cannot write standard output: No space"
