// Files for a test, in a folder that is removed when the program exits. Its path has a space, an
// accent and Japanese in it, so that every test which uses it covers such paths.
#pragma once

#include <stddef.h>

typedef struct {
    char text[1024];
} ScratchPath;

// A new, empty folder, ending in a separator.
ScratchPath scratch_folder(void);

ScratchPath scratch_path(const ScratchPath *folder, const char *name);

void scratch_write(const ScratchPath *file, const void *data, size_t size);

// The whole file and a zero, to be freed. `size` may be NULL.
char *scratch_read(const ScratchPath *file, size_t *size);

// Until the limit is lifted, no file of this process grows past it, as on a full disk.
void scratch_limit_size(size_t bytes);
void scratch_lift_limit(void);

// How many files in the folder match a pattern such as "matches/*.moot". `first` may be NULL.
int scratch_find(const ScratchPath *folder, const char *pattern, ScratchPath *first);
