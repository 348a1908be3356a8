// Match files from the outside, as the list of matches handles them. Paths are UTF-8. Any thread
// may call these, also for a file that this or another process has open.
#pragma once

#include "net/store/heading.h"
#include "net/store/status.h"

typedef struct {
    // STORE_IN_USE: heading and progress are filled if they can be, but may lag behind the match.
    // Any other failure leaves them empty.
    StoreStatus status;
    StoreRole role;
    Heading heading;
    Progress progress;
} Summary;

// Reads a few pages however long the match is, so damage elsewhere shows only on opening it. Never
// changes the file.
void shelf_summarize(const char *path, Summary *summary);

// Writes the match as one file, which must not exist yet. A match in use is refused, and a
// finished one leaves its password behind.
bool shelf_export(const char *path, const char *to, Problem *problem);

// Removes the file, readable or not, with its journal. A match in use is refused.
bool shelf_delete(const char *path, Problem *problem);
