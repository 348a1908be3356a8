#include "net/protocol/memory.h"

#include <stdlib.h>
#include <string.h>

void *memory_new(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) abort();
    return memory;
}

size_t memory_of_rules(const Rules *rules) {
    return offsetof(Rules, spells) + (size_t)rules->spell_end * sizeof(Spell);
}

void memory_copy_rules(Rules *to, const Rules *from) {
    memcpy(to, from, memory_of_rules(from));
}
