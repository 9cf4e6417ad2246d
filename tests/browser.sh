# shellcheck shell=bash disable=SC2154
# For the tests that need a browser. .ci/run installs one; scripts/test does not ask that of a user.
command -v chromium >/dev/null || skip "no chromium"
[[ -z ${SANITIZED:-} ]] || skip "once is enough"

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync "--user-data-dir=$scratch/profile")
((EUID != 0)) || flags+=(--no-sandbox)

# render FILE [FLAG]...: prints the page as the browser has it after loading.
render() { chromium "${flags[@]}" "${@:2}" --dump-dom "file://$scratch/$1"; }
