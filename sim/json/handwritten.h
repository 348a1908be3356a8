// JSON as a person types it and a text editor saves it.
#pragma once

#include <jansson.h>

#include "sim/base/problem.h"
#include "sim/base/text.h"
#include "sim/rules.h"

typedef struct {
    char text[TEXT_SIZE(2 * MAX_SPELL_NAME)]; // room to see that a name is too long
} Word;

// The caller owns the result. NULL, with the line and column, if it is not JSON.
json_t *handwritten_parse(const char *text, size_t size, Problem *problem);

// Keywords are ASCII, in any case, with a space, hyphen or underscore between words. This gives
// one in lower case, with `joiner` between them.
Word handwritten_keyword(const char *text, char joiner);

// Respells an object's keys as keywords with underscores. False if two are then the same.
bool handwritten_tidy_keys(json_t *object, Problem *problem);
