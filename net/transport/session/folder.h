// What a session keeps in the player's folder, and under which names.
#pragma once

#include "sim/base/problem.h"

// UTF-8.
typedef struct {
    char text[4096];
} FilePath;

// The path of a file in a subfolder of the player's folder, which is made if it is missing.
bool folder_path(const FilePath *folder, const char *subfolder, const char *name, FilePath *path,
                 Problem *problem);

// A name that no match has.
bool folder_new_match(const FilePath *folder, FilePath *path, Problem *problem);

// A client's file. `slot` is its token's, which tells apart the clients that share a folder.
bool folder_joined_match(const FilePath *folder, const char *match_id, int32_t rematches, int slot,
                         FilePath *path, Problem *problem);

// The slot in such a file's name, or 0.
int folder_slot_of(const char *path);

bool folder_write_report(const FilePath *folder, const char *match_id, int32_t step,
                         const char *text, FilePath *path, Problem *problem);

// Deletes a closed match file, unless its match has started or another machine has a seat in it.
void folder_discard_lobby(const FilePath *path, bool despite_others);
