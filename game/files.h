// The player's files, as far as the systems differ about them. Paths are UTF-8.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FILE_PATH_BYTES = 4096 };

typedef struct {
    char *path;
    const char *name; // the end of `path`
    int64_t changed_at;
} FileEntry;

typedef struct {
    FileEntry *entries; // the latest changed first
    int count;
} FileList;

// The files in `folder`/`subfolder` whose names end in `extension`, in any letter case.
FileList files_list(const char *folder, const char *subfolder, const char *extension);
void files_free(FileList *list);

bool files_exist(const char *path);
// The file then holds either all of its old text or all of the new, even after a power cut.
bool files_replace(const char *path, const char *text);
