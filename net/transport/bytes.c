#include "net/transport/bytes.h"

#include "sim/base/memory.h"

#include <stdlib.h>
#include <string.h>

static void make_room(Bytes *bytes, size_t more) {
    if (bytes->start + bytes->size + more <= bytes->capacity) return;
    size_t capacity = bytes->size * 2 + more;
    char *block = memory_resize(NULL, capacity);
    if (bytes->size) memcpy(block, bytes_front(bytes), bytes->size);
    free(bytes->block);
    *bytes = (Bytes){.block = block, .size = bytes->size, .capacity = capacity};
}

void bytes_add(Bytes *bytes, const char *data, size_t size) {
    make_room(bytes, size + 1);
    memcpy(bytes_front(bytes) + bytes->size, data, size);
    bytes->size += size;
    bytes_front(bytes)[bytes->size] = '\0';
}

char *bytes_front(const Bytes *bytes) {
    return bytes->block + bytes->start;
}

void bytes_drop(Bytes *bytes, size_t size) {
    bytes->start += size;
    bytes->size -= size;
}

const char *bytes_take_line(Bytes *bytes, size_t searched, size_t *length) {
    if (searched >= bytes->size) return NULL;
    char *line = bytes_front(bytes);
    char *end = memchr(line + searched, '\n', bytes->size - searched);
    if (!end) return NULL;
    *end = '\0';
    *length = (size_t)(end - line);
    bytes_drop(bytes, *length + 1);
    return line;
}

void bytes_add_line(Bytes *bytes, const char *line, size_t length) {
    bytes_add(bytes, line, length);
    bytes_add(bytes, "\n", 1);
}

void bytes_trim(Bytes *bytes) {
    if (!bytes->size) bytes_free(bytes);
}

void bytes_free(Bytes *bytes) {
    free(bytes->block);
    *bytes = (Bytes){0};
}
