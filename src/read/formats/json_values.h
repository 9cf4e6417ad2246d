/* Small questions about JSON, for the readers of setters' formats. */
#pragma once

#include "puzzle/grid.h"

#include <jansson.h>

/* jansson's loop wants an object that it may change, though it changes nothing. */
#define FOR_EACH_KEY(object, key, value) json_object_foreach((json_t *)(object), key, value)

/* Absent, null, false, "", [] or {}. */
bool json_is_unset(const json_t *value);

/* The string, or "" for any other value. */
const char *json_text(const json_t *value);

/* From a number or a string of digits. False if it is neither, or no whole number from 0. */
bool json_whole_number(const json_t *value, int *number);

/* The digit's bit, or 0 if the value is no digit of the grid. */
Digits json_digit(const json_t *value, Shape shape);

/* Is the word in a list that has a space before and after each? */
bool is_listed_word(const char *word, const char *list);
