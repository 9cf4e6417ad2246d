/* A trace as a web page: the puzzle's usual picture, a list of the events, and a script that plays
 * them on the picture. */
#pragma once

#include "commands/trace/event.h"
#include "run/page.h"

void print_event_in_html(Page *page, const Entry *entry, const Event *event);
