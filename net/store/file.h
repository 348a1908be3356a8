// Private to net/store: connecting a Store to its file, and making and removing files safely.
// Faults stick to the store, as in net/store/database.h.
#pragma once

#include "net/store/database.h"

// Not yet connected. A NULL path means memory. Release it with store_close.
Store *file_new_store(const char *path, Access access);

bool file_exists(const char *path);
bool file_is_writable(const char *path);

// Opens, locks, and checks the header and the tables. A store in memory is left without any.
bool file_connect(Store *store);

// Copies the connected store into one new file, which appears whole or not at all, and never
// replaces another.
bool file_write_copy(Store *store, const char *path);

// Disconnects, and removes the file with its journals.
bool file_remove(Store *store);
