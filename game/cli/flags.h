// The one list of flags: which commands take each, how its value is read, and its line of help.
#pragma once

#include <stdio.h>

#include "game/cli/arguments.h"

// Below 2^53, so that any JSON reader keeps a seed exact.
#define MAX_SEED ((INT64_C(1) << 53) - 1)

typedef struct {
    const char *name;
    const char *value; // what help calls it; NULL for a switch
    unsigned verbs;    // one bit each
    bool (*read)(const char *text, Arguments *arguments, Problem *problem);
    size_t switch_offset;
    const char *help;
} Flag;

// In any letter case. NULL if there is none.
const Flag *flags_find(const char *name);

// `text` is the flag's value, if it takes one.
bool flags_apply(const Flag *flag, const char *text, Arguments *arguments, Problem *problem);

void flags_print_help(FILE *out);
