// The art that data/bake.sh made. Each sprite is a PNG or JPEG page of its own, so that a screen
// decodes only what it shows.
#pragma once

#include "game/ui/pixels/image.h"

typedef struct {
    const char *name;
    int owner; // -1: any
    int width;
    size_t offset, size;
    struct {
        int x, y, size;
    } portrait; // in the figure's box of 128
} AtlasPage;

// The smallest page that is `width` pixels wide, or else the widest. NULL if there is none.
const AtlasPage *atlas_find(const char *name, int owner, int width);
Image atlas_decode(const AtlasPage *page);
