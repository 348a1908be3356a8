#include "sim/base/text.h"

#include <stdio.h>
#include <string.h>

enum { INVALID = -1 };

int32_t text_take_character(const char **text) {
    static const int32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) return INVALID;

    int extra = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    int32_t c = bytes[0] & (0x3f >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return INVALID;
        c = c << 6 | (bytes[i] & 0x3f);
    }
    if (c < SMALLEST[extra] || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff)) return INVALID;
    *text += extra;
    return c;
}

static bool within(int32_t c, int32_t first, int32_t last) {
    return c >= first && c <= last;
}

static bool is_clean(int32_t c) {
    return c >= 0x20 && !within(c, 0x7f, 0x9f) && !within(c, 0x2028, 0x202e) &&
           !within(c, 0x2066, 0x2069);
}

static bool is_blank(int32_t c) {
    return !is_clean(c) || c == ' ' || c == 0xa0 || within(c, 0x2000, 0x200b) || c == 0x200e ||
           c == 0x200f || c == 0x202f || c == 0x205f || c == 0x2060 || c == 0x3000 || c == 0xfeff;
}

static int32_t lower_case(int32_t c) {
    if (c < 0x80) return within(c, 'A', 'Z') ? c + 32 : c;
    if ((within(c, 0xc0, 0xde) && c != 0xd7) || within(c, 0x391, 0x3ab) || within(c, 0x410, 0x42f))
        return c + 32;
    if (within(c, 0x400, 0x40f)) return c + 80;
    if (c == 0x3c2) return 0x3c3; // the final sigma
    if (within(c, 0x100, 0x12f) || within(c, 0x14a, 0x177) || within(c, 0x48a, 0x4bf)) return c | 1;
    if (within(c, 0x139, 0x148) || within(c, 0x179, 0x17e)) return c + (c & 1);
    return c;
}

int text_length(const char *text) {
    int length = 0;
    for (; *text; length++)
        if (!is_clean(text_take_character(&text))) return -1;
    return length;
}

void text_tidy(char *to, size_t size, const char *from) {
    size_t used = 0;
    size_t end = 0; // after the last character that shows
    while (*from) {
        const char *start = from;
        int32_t c = text_take_character(&from);
        if (used == 0 && is_blank(c)) continue;
        size_t width = is_clean(c) ? (size_t)(from - start) : 1;
        if (used + width >= size) break;
        memmove(to + used, is_clean(c) ? start : " ", width);
        used += width;
        if (!is_blank(c)) end = used;
    }
    to[end] = '\0';
}

void text_format(char *to, size_t size, const char *format, va_list arguments) {
    vsnprintf(to, size, format, arguments);
    text_tidy(to, size, to);
}

void text_shorten(char *text, int characters) {
    while (text_length(text) > characters) text_tidy(text, strlen(text), text);
}

bool text_same(const char *a, const char *b) {
    while (*a && *b)
        if (lower_case(text_take_character(&a)) != lower_case(text_take_character(&b)))
            return false;
    return *a == *b;
}

// FNV-1a, of characters rather than bytes.
uint32_t text_hash(const char *text) {
    uint32_t hash = 2166136261U;
    while (*text) hash = (hash ^ (uint32_t)lower_case(text_take_character(&text))) * 16777619U;
    return hash;
}

int text_find(const char *text, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (names[i] && text_same(names[i], text)) return (int)i;
    return -1;
}

static const char DIGITS[] = "0123456789abcdef";

void text_from_bytes(char *hex, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hex[2 * i] = DIGITS[bytes[i] >> 4];
        hex[2 * i + 1] = DIGITS[bytes[i] & 15];
    }
    hex[2 * size] = '\0';
}

bool text_to_bytes(const char *hex, uint8_t *bytes, size_t size) {
    if (strspn(hex, DIGITS) != 2 * size || hex[2 * size] != '\0') return false;
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)((strchr(DIGITS, hex[2 * i]) - DIGITS) << 4 |
                             (strchr(DIGITS, hex[2 * i + 1]) - DIGITS));
    return true;
}
