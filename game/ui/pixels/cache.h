// Keeps scaled sprites, rendered text and measurements, found by a hash of what made them.
#pragma once

#include "game/ui/pixels/image.h"

typedef uint64_t Hash;

typedef struct CacheEntry {
    bool ready;  // false when new: the caller fills it in and sets this
    Image image; // owned by the cache
    int number;
    Hash key;
    uint32_t used; // in which frame
    struct CacheEntry *next;
} CacheEntry;

enum { CACHE_BUCKETS = 1024 };

// All zeroes is an empty cache.
typedef struct {
    CacheEntry *buckets[CACHE_BUCKETS];
    uint32_t frame;
} Cache;

Hash hash_text(Hash hash, const char *text);
Hash hash_number(Hash hash, int number);

// The entry lasts at least until the frame ends.
CacheEntry *cache_get(Cache *cache, Hash key);
// Keeps what this frame used, and of the rest the most recent `spare_bytes`.
void cache_end_frame(Cache *cache, size_t spare_bytes);
void cache_clear(Cache *cache);
