#include "commands/trace/replay.h"

#include "base/escape.h"
#include "commands/common/grid_formats.h"

/* The script draws in the picture's own units, in which a cell is 100 wide (write/svg.h). It takes
 * events only as text, and never as markup. */
static const char player[] =
    "<style>\n"
    ".replay { display: flex; flex-wrap: wrap; align-items: start }\n"
    ".replay figure, .replay figure.large { flex: 1 1 24em; max-width: min(92vh, 56em) }\n"
    ".player { flex: 1 1 20em; max-width: 44em; padding: 1em; min-width: 0 }\n"
    ".player button { font: inherit; min-width: 5em; padding: .3em; margin-top: .5em }\n"
    ".player input { display: block; width: 100%; margin: .8em 0 }\n"
    ".player ol { padding-left: 4em; max-height: 60vh; overflow-y: auto; color: #555 }\n"
    ".player li:first-child { color: #000; font-weight: bold }\n"
    ".guess { color: #a04800; font-style: italic } .deduce, .solution { color: #1858c0 }\n"
    ".undo, .conflict { color: #c01818 } .learn { color: #7828b0 }\n"
    "svg g text { fill: currentColor; stroke: #fff; stroke-width: 8; paint-order: stroke }\n"
    "svg g rect { fill: currentColor; opacity: .16 }\n"
    "svg g .undo { text-decoration: line-through; stroke: none }\n"
    "</style>\n<script>\n"
    "function replay(section) {\n"
    "  const [back, play, next] = section.querySelectorAll('button');\n"
    "  const [slider, status, log, svg] =\n"
    "    ['input', 'output', 'ol', 'svg'].map(name => section.querySelector(name));\n"
    "  const events = [...section.querySelector('template').content.children];\n"
    "  const layer = svg.appendChild(document.createElementNS(svg.namespaceURI, 'g'));\n"
    "  const board = new Map(); // from r4c7=2 to the kind of event that placed it\n"
    "  let step = 0, timer = null;\n"
    "  const digitsOf = event => event.dataset.digits.match(/\\S+/g) ?? [];\n"
    "  function apply(event) {\n"
    "    for (const digit of digitsOf(event))\n"
    "      if (event.className == 'undo') board.delete(digit);\n"
    "      else if (event.className != 'learn') board.set(digit, event.className);\n"
    "  }\n"
    "  function draw(name, attributes, text = '') {\n"
    "    const shape = layer.appendChild(document.createElementNS(svg.namespaceURI, name));\n"
    "    for (const key in attributes) shape.setAttribute(key, attributes[key]);\n"
    "    shape.textContent = text;\n"
    "  }\n"
    "  function drawDigits(digits, kind, marked) {\n"
    "    for (const [cell, same] of Map.groupBy(digits, digit => digit.split('=')[0])) {\n"
    "      const [y, x] = cell.match(/\\d+/g).map(number => 100 * (number - 1));\n"
    "      const text = same.map(digit => digit.slice(cell.length + 1)).join(' ');\n"
    "      const size = Math.min(kind == 'learn' ? 40 : 56, 150 / text.length);\n"
    "      if (marked) draw('rect', {x, y, width: 100, height: 100, class: kind});\n"
    "      const baseline = y + 50 + .36 * size;\n"
    "      draw('text', {x: x + 50, y: baseline, 'font-size': size, class: kind}, text);\n"
    "    }\n"
    "  }\n"
    "  function go(target) {\n"
    "    if (target < step) { board.clear(); step = 0; }\n"
    "    while (step < Math.min(target, events.length)) apply(events[step++]);\n"
    "    const event = events[step - 1], current = event ? digitsOf(event) : [];\n"
    "    layer.replaceChildren();\n"
    "    for (const [digit, kind] of board)\n"
    "      if (!current.includes(digit)) drawDigits([digit], kind, false);\n"
    "    drawDigits(current, event?.className, true);\n"
    "    const recent = events.slice(Math.max(step - 12, 0), step).reverse();\n"
    "    log.replaceChildren(...recent.map(event => event.cloneNode(true)));\n"
    "    log.start = slider.value = step;\n"
    "    status.textContent =\n"
    "      `Step ${step} of ${events.length}. Open guesses: ${event?.dataset.depth ?? 0}.`;\n"
    "    if (step == events.length) pause();\n"
    "  }\n"
    "  function pause() { clearInterval(timer); timer = null; play.textContent = 'Play'; }\n"
    "  play.onclick = () => {\n"
    "    if (timer) return pause();\n"
    "    if (step == events.length) go(0);\n"
    "    const delay = Math.max(20, Math.min(500, 60000 / events.length)); // long ones hurry\n"
    "    timer = setInterval(() => go(step + 1), delay);\n"
    "    play.textContent = 'Pause';\n"
    "  };\n"
    "  back.onclick = () => { pause(); go(step - 1); };\n"
    "  next.onclick = () => { pause(); go(step + 1); };\n"
    "  slider.oninput = () => { pause(); go(+slider.value); };\n"
    "  slider.max = events.length;\n"
    "  go(0);\n"
    "}\n"
    "addEventListener('DOMContentLoaded',\n"
    "  () => document.querySelectorAll('.replay').forEach(replay));\n"
    "</script>\n";

static const char controls[] =
    "<button>Back</button> <button>Play</button> <button>Next</button>\n"
    "<input type=\"range\" min=\"0\" value=\"0\" aria-label=\"Step\">\n"
    "<p><output></output></p>\n"
    "<p><span class=\"guess\">guessed</span> · <span class=\"deduce\">deduced</span> · "
    "<span class=\"undo\">taken back</span> · <span class=\"learn\">in a learned "
    "clause</span></p>\n"
    "<noscript>The replay needs JavaScript.</noscript>\n"
    "<ol reversed></ol>\n";

static void begin_replay(Page *page, const Entry *entry, const Event *first) {
  if (!page->header.size)
    buffer_print(&page->header, player);
  buffer_print(&page->out, "<section class=\"replay\">\n");
  page_print_figure(page, entry, first->puzzle, (Grid){0}, "");
  buffer_printf(&page->out, "\n<div class=\"player\">\n<h2>The steps of %s</h2>\n%s<template>\n",
                first->search, controls);
}

void print_event_in_html(Page *page, const Entry *entry, const Event *event) {
  Buffer *out = &page->out;
  if (event->kind == EVENT_ERROR) {
    page_print_figure(page, entry, (Puzzle){0}, (Grid){0}, event->text);
    return;
  }
  if (event->step == 1)
    begin_replay(page, entry, event);
  page->scratch.size = 0;
  print_field(&page->scratch, event, FIELD_DIGITS);
  buffer_printf(out, "<li class=\"%s\" data-depth=\"%zu\" data-digits=\"", event_names[event->kind],
                event->depth);
  print_markup(out, buffer_string(&page->scratch));
  buffer_print(out, "\">");
  print_markup(out, event->text);
  buffer_print(out, "</li>\n");
  if (event->kind >= EVENT_SOLUTION)
    buffer_print(out, "</template>\n</div>\n</section>\n");
}
