// Every input here is mostly JSON, and a random change to its bytes seldom gets past the parser.
// So half of the changes put another value in the place of one, or join inputs at a line's end.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "sim/base/basics.h"
#include "sim/base/rng.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t capacity, unsigned seed);

typedef struct {
    size_t start, size;
} Span;

// The size of the string, number or word that begins here, or 0.
static size_t token_size(const uint8_t *data, size_t size) {
    size_t end = 0;
    if (data[0] == '"') {
        const uint8_t *close = memchr(data + 1, '"', size - 1);
        return close ? (size_t)(close - data) + 1 : 0;
    }
    while (end < size && (isalnum(data[end]) || data[end] == '-')) end++;
    return end;
}

// Any token that is not a key, each as likely as another. Empty if there is none.
static Span pick_value(const uint8_t *data, size_t size, Rng *rng) {
    Span picked = {0};
    int seen = 0;
    for (size_t at = 1; at < size; at++) {
        size_t length = token_size(data + at, size - at);
        if (!length) continue;
        bool is_value = at + length == size || (data[at + length] != ':' && data[at - 1] != '\n');
        if (is_value && rng_below(rng, ++seen) == 0) picked = (Span){at, length};
        at += length - 1;
    }
    return picked;
}

enum { VALUE_SIZE = 80 };

static void write_number(char value[VALUE_SIZE], Rng *rng) {
    static const long long LIMITS[] = {100,        150,       1000,         INT16_MAX,
                                       2000000000, INT32_MAX, INT64_MAX - 1};
    long long number = rng_below(rng, rng_below(rng, 2) ? 10 : 160) - 1;
    if (rng_below(rng, 4) == 0)
        number = LIMITS[rng_below(rng, COUNT(LIMITS))] + (rng_below(rng, 3) - 1);
    snprintf(value, VALUE_SIZE, "%lld", number);
}

// Mostly of the same type as the old one, whose first character is given.
static void write_value(char value[VALUE_SIZE], uint8_t old, const uint8_t *data, size_t size,
                        Rng *rng) {
    if (old == 't' || old == 'f') {
        snprintf(value, VALUE_SIZE, "%s", old == 't' ? "false" : "true");
    } else if (old != '"') {
        write_number(value, rng);
    } else {
        Span other = pick_value(data, size, rng);
        for (int tries = 0; tries < 3 && data[other.start] != '"'; tries++)
            other = pick_value(data, size, rng);
        snprintf(value, VALUE_SIZE, "%.*s", (int)other.size, (const char *)data + other.start);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    Rng rng = {seed};
    Span old = rng_below(&rng, 2) ? pick_value(data, size, &rng) : (Span){0};
    if (!old.size) return LLVMFuzzerMutate(data, size, capacity);

    char value[VALUE_SIZE];
    write_value(value, data[old.start], data, size, &rng);
    size_t length = strlen(value), rest = old.start + old.size;
    if (size - old.size + length > capacity) return LLVMFuzzerMutate(data, size, capacity);
    memmove(data + old.start + length, data + rest, size - rest);
    memcpy(data + old.start, value, length); // NOLINT(bugprone-not-null-terminated-result)
    return size - old.size + length;
}

// Just past a line end chosen at random, or 0 if none follows the place that was drawn.
static size_t pick_line(const uint8_t *data, size_t size, Rng *rng) {
    size_t from = size ? (size_t)rng_below(rng, (int)size) : 0;
    const uint8_t *end = size ? memchr(data + from, '\n', size - from) : NULL;
    return end ? (size_t)(end - data) + 1 : 0;
}

// The first lines of one input and the last of another. libFuzzer asks for this half of the time,
// which is too often, and makes another change when it gets nothing.
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t capacity, unsigned seed) {
    Rng rng = {seed};
    size_t head = pick_line(first, first_size, &rng), tail = pick_line(second, second_size, &rng);
    size_t size = head + second_size - tail;
    if (rng_below(&rng, 4) != 0 || !head || !tail || size > capacity) return 0;
    memcpy(out, first, head);
    memcpy(out + head, second + tail, second_size - tail);
    return size;
}
