/* The way out: from a found puzzle to an entry of the caller's chunk. */
#pragma once

#include "read/entries/state.h"

/* Applies the puzzle's ISS text and --rules, and adds what was not read. A stated rule among that
 * makes it an error. */
void hand_over(Reader *reader, Found *found);

/* In a file of answers: a line of prose, which may turn out to stand for a missing answer. */
void hand_over_excuse(Reader *reader, uint64_t at);

/* In a file of answers: says how it is laid out, and hands over what has waited for that. */
void decide_answer_layout(Reader *reader, AnswerLayout layout);

/* Adds a fault of the whole input, and ends that. */
PRINTF_LIKE(3, 4) void hand_over_fault(Reader *reader, uint64_t line, const char *format, ...);
