#include "sim/base/memory.h"

#include <stdlib.h>

static void *required(void *memory) {
    if (!memory) abort();
    return memory;
}

void *memory_new(size_t size) {
    return required(calloc(1, size));
}

void *memory_resize(void *memory, size_t size) {
    return required(realloc(memory, size));
}
