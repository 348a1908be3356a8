// Players' text. It is clean when it is valid UTF-8 without control characters, line separators
// or marks that reverse the direction of writing: safe on a screen, in a log and in a terminal.
#pragma once

#include <stdarg.h>

#include "sim/base/basics.h"

// The bytes needed for a text of this many characters.
#define TEXT_SIZE(characters) (4 * (characters) + 1)

// Gives one character and moves past it; or -1, moving past one byte, if that is not UTF-8.
int32_t text_take_character(const char **text);

// The number of characters, or -1 if the text is not clean.
int text_length(const char *text);

// Copies as many whole characters as fit, with a space for each unclean one, and without white
// space (non-breaking spaces and byte-order marks too) at either end. `to` may be `from`.
void text_tidy(char *to, size_t size, const char *from);

// Formats, and then tidies. No argument may lie in `to`.
void text_format(char *to, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
// Drops the end of a tidy text that has more characters than this.
void text_shorten(char *text, int characters);

// Equal but for the case of Latin, Greek and Cyrillic letters.
bool text_same(const char *a, const char *b);

// Equal for texts that are the same.
uint32_t text_hash(const char *text);

// The index of the name that is the same as `text`, or -1.
int text_find(const char *text, const char *const *names, size_t count);

// Writes 2 * size lower-case digits and a zero byte.
void text_from_bytes(char *hex, const uint8_t *bytes, size_t size);
bool text_to_bytes(const char *hex, uint8_t *bytes, size_t size);
