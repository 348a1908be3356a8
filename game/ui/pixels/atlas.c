#include "game/ui/pixels/atlas.h"

#include <string.h>

extern const unsigned char atlas_pages[];

// Sorted by name, then by width.
static const AtlasPage PAGES[] = {
#include "data/atlas/index.inc"
};
enum { PAGE_COUNT = sizeof PAGES / sizeof PAGES[0] };

static int first_not_before(const char *name) {
    int low = 0;
    int high = PAGE_COUNT;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(PAGES[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const AtlasPage *atlas_find(const char *name, int owner, int width) {
    const AtlasPage *found = NULL;
    for (int i = first_not_before(name); i < PAGE_COUNT && !strcmp(PAGES[i].name, name); i++) {
        if (PAGES[i].owner >= 0 && PAGES[i].owner != owner) continue;
        found = &PAGES[i];
        if (found->width >= width) break;
    }
    return found;
}

Image atlas_decode(const AtlasPage *page) {
    return image_decode(atlas_pages + page->offset, page->size);
}
