# shellcheck shell=bash source=tests/harness.sh
# The page of a trace, in a real browser.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/browser.sh
source "$root/tests/browser.sh"

echo '{"size": 4, "title": "</script><img src=x>", "grid": [[{}, {}, {}, {"value": 2, "given": true}],
  [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]}' >first.json
run 0 satdoku trace --engine naive --output page.html first.json ......3.........
lacks page.html "src=\""

# Works the second player, and after each action prints the step and the digits that are drawn.
cat >>page.html <<'END'
<script>addEventListener('load', () => {
  const section = document.querySelectorAll('.replay')[1], slider = section.querySelector('input');
  const [back, play, next] = section.querySelectorAll('button'), seen = [];
  function look(action) {
    const digits = [...section.querySelectorAll('svg g text')].map(text =>
      `${Math.ceil(text.getAttribute('y') / 100)}${Math.ceil(text.getAttribute('x') / 100)}` +
      `${text.getAttribute('class') == 'undo' ? '-' : '='}${text.textContent}`);
    seen.push(['SEEN', action, slider.value, play.textContent, ...digits.sort()].join(' '));
  }
  function slide(step) { slider.value = step; slider.dispatchEvent(new Event('input')); }
  back.click(); look('start');
  next.click(); next.click(); look('next');
  back.click(); look('back');
  slide(4); look('undo');
  next.click(); look('after');
  play.click(); look('play');
  setTimeout(() => { look('end'); document.body.append('\n' + seen.join('\n') + '\n'); }, 60000);
});</script>
END
run 0 render page.html --virtual-time-budget=70000
has out "<h2>&lt;/script&gt;&lt;img src=x&gt;</h2>"
lacks out "<img"
grep ^SEEN out | cut -d ' ' -f 2- >seen
mv seen out
prints "start 0 Play" "next 2 Play 11=1 12=2" "back 1 Play 11=1" "undo 4 Play 11=1 12=2 13-4" \
  "after 5 Play 11=1 12-2" "play 5 Pause 11=1 12-2" \
  "end 20 Play 11=1 12=3 13=2 14=4 21=2 22=4 24=1 31=3 32=1 33=4 34=2 41=4 42=2 43=1 44=3"
