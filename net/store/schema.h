// Private to net/store: the tables of a match file, and the marks in its header.
#pragma once

#include "net/store/database.h"

// Makes an empty database a blank match in store->role.
bool schema_create(Store *store);

// Tells an empty, cut off, foreign or newer file by its first bytes and its size, before SQLite
// reads or recovers anything.
bool schema_check_header(Store *store, bool has_journal);

// Accepts exactly our tables, so that no view, trigger or expression in a file is ever run, and
// reads store->role.
bool schema_check_tables(Store *store);
