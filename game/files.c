#include "game/files.h"

#include "sim/base/memory.h"
#include "sim/base/text.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define fsync _commit
#define rename(from, to) (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1)
#endif

static bool ends_in(const char *name, const char *extension) {
    size_t length = strlen(name);
    return length > strlen(extension) && text_same(name + length - strlen(extension), extension);
}

static int latest_first(const void *left, const void *right) {
    const FileEntry *a = left;
    const FileEntry *b = right;
    if (a->changed_at != b->changed_at) return a->changed_at > b->changed_at ? -1 : 1;
    return strcmp(b->name, a->name);
}

static void add_entry(FileList *list, const char *directory, const char *name) {
    char path[FILE_PATH_BYTES];
    char journal[FILE_PATH_BYTES];
    struct stat status;
    int length = snprintf(path, sizeof path, "%s/%s", directory, name);
    if (length >= (int)sizeof path || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return;
    FileEntry *entry = &list->entries[list->count++];
    entry->path = memcpy(memory_new((size_t)length + 1), path, (size_t)length);
    entry->name = entry->path + strlen(directory) + 1;
    entry->changed_at = status.st_mtime;

    // The last moves of a match that was not closed are in its journal.
    (void)snprintf(journal, sizeof journal, "%s-wal", path);
    if (stat(journal, &status) == 0 && status.st_size > 0) entry->changed_at = status.st_mtime;
}

FileList files_list(const char *folder, const char *subfolder, const char *extension) {
    char directory[FILE_PATH_BYTES];
    (void)snprintf(directory, sizeof directory, "%s%s", folder, subfolder);
    DIR *stream = opendir(directory);
    if (!stream) return (FileList){0};
    int room = 1;
    while (readdir(stream)) room++;
    rewinddir(stream);

    FileList list = {.entries = memory_new((size_t)room * sizeof(FileEntry))};
    for (const struct dirent *file; list.count < room && (file = readdir(stream));) {
        if (ends_in(file->d_name, extension)) add_entry(&list, directory, file->d_name);
    }
    closedir(stream);
    qsort(list.entries, (size_t)list.count, sizeof(FileEntry), latest_first);
    return list;
}

void files_free(FileList *list) {
    for (int i = 0; i < list->count; i++) free(list->entries[i].path);
    free(list->entries);
    *list = (FileList){0};
}

bool files_exist(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool files_replace(const char *path, const char *text) {
    char draft[FILE_PATH_BYTES];
    (void)snprintf(draft, sizeof draft, "%s.%ld.draft", path, (long)getpid());
    FILE *file = fopen(draft, "wb");
    if (!file) return false;
    bool written = fputs(text, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
    if (fclose(file) == 0 && written && rename(draft, path) == 0) return true;
    (void)remove(draft);
    return false;
}
