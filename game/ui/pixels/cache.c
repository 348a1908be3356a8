#include "game/ui/pixels/cache.h"

#include "sim/base/memory.h"

#include <stdlib.h>

enum { ENTRY_COST = 1024 }; // so that measurements, which have no picture, are bounded too

Hash hash_number(Hash hash, int number) {
    hash = (hash + (uint32_t)number + 1) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

Hash hash_text(Hash hash, const char *text) {
    do hash = hash_number(hash, (unsigned char)*text);
    while (*text++);
    return hash;
}

CacheEntry *cache_get(Cache *cache, Hash key) {
    CacheEntry **bucket = &cache->buckets[key % CACHE_BUCKETS];
    CacheEntry *entry = *bucket;
    while (entry && entry->key != key) entry = entry->next;
    if (!entry) {
        entry = memory_new(sizeof *entry);
        *entry = (CacheEntry){.key = key, .next = *bucket};
        *bucket = entry;
    }
    entry->used = cache->frame;
    return entry;
}

// Drops entries unused for `age` frames, and returns the size of the unused ones that remain.
static size_t sweep(Cache *cache, uint32_t age) {
    size_t spare = 0;
    for (int i = 0; i < CACHE_BUCKETS; i++) {
        for (CacheEntry **link = &cache->buckets[i]; *link;) {
            CacheEntry *entry = *link;
            if (cache->frame - entry->used >= age) {
                *link = entry->next;
                image_free(&entry->image);
                free(entry);
                continue;
            }
            if (entry->used != cache->frame) {
                spare +=
                    ENTRY_COST + (size_t)entry->image.w * (size_t)entry->image.h * sizeof(Pixel);
            }
            link = &entry->next;
        }
    }
    return spare;
}

void cache_end_frame(Cache *cache, size_t spare_bytes) {
    uint32_t age = 1U << 16;
    while (sweep(cache, age) > spare_bytes) age /= 2;
    cache->frame++;
}

void cache_clear(Cache *cache) {
    sweep(cache, 0);
}
