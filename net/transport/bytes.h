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
char *bytes_front(const Bytes *bytes);
void bytes_drop(Bytes *bytes, size_t size);

// The length of the first line without its newline, searching from `from`. False if it is not
// whole.
bool bytes_find_line(const Bytes *bytes, size_t from, size_t *length);

void bytes_trim(Bytes *bytes); // frees the memory if the queue is empty
void bytes_free(Bytes *bytes);
