// Reads and writes rule sets. On failure the rules are unfit for use.
#pragma once

#include "sim/json/fields.h"

enum { MAX_RULE_FILE_SIZE = 4 << 20 };

// The text of data/rules.json.
const char *rule_set_builtin_text(void);

void rule_set_builtin(Rules *rules);

// A file as a person wrote it: any letter case, stray spaces, CRLF, a byte-order mark. The problem
// names the place and the cause; the caller adds the file's name.
bool rule_set_parse(const char *text, size_t size, Rules *rules, Problem *problem);

// The exact form that travels in messages and match files, always under 1 MiB.
json_t *rule_set_write(const Rules *rules);
bool rule_set_read(const json_t *json, Rules *rules, Problem *problem);

// Puts the place of the spell in this row before the problem's text, and returns false.
bool rule_set_blame(const json_t *row, size_t index, Problem *problem);
