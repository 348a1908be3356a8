// A queue of bytes that grows as needed and gives its memory back when it empties. All zeros is
// an empty one.
#pragma once

#include "sim/base/basics.h"

typedef struct {
    char *block;
    size_t start, size, capacity;
} Bytes;

// The bytes are followed by a zero, and stay where they are until the next addition.
void bytes_add(Bytes *bytes, const char *data, size_t size);
void bytes_add_line(Bytes *bytes, const char *line, size_t length);
char *bytes_front(const Bytes *bytes);
void bytes_drop(Bytes *bytes, size_t size);

// Removes the first line and gives it with a zero for its newline, or NULL if it is not whole. The
// caller may know that the first `searched` bytes hold no newline.
const char *bytes_take_line(Bytes *bytes, size_t searched, size_t *length);

void bytes_trim(Bytes *bytes); // frees the memory if the queue is empty
void bytes_free(Bytes *bytes);
