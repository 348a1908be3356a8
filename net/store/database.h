// Private to net/store: a Store's insides, and SQL on it. The first fault sticks and makes later
// statements do nothing, so a caller runs all of its own and then asks database_result once.
#pragma once

#include <sqlite3.h>

#include "net/store/store.h"

enum { MAX_STATEMENTS = 32 };

typedef enum {
    ACCESS_OWN,  // locked against everyone, and may be written
    ACCESS_READ, // locked against owners
    ACCESS_PEEK, // takes no lock and ignores the write-ahead log
} Access;

struct Store {
    sqlite3 *db;
    char *path; // NULL in memory
    Access access;
    StoreRole role;

    struct {
        const char *sql;
        sqlite3_stmt *prepared;
    } statements[MAX_STATEMENTS];
    sqlite3_stmt *row; // the result of the last query

    StoreStatus status;
    Problem detail;

    bool logging;         // the file has been switched to its write-ahead log
    bool writing;         // there are puts that await store_commit
    bool checkpoint;      // those should reach the main file, where ACCESS_PEEK sees them
    Checksum heading_md5; // as last put
    Progress progress, committed_progress;
    bool knows_secrets;
    Secrets secrets; // as stored, so that they are written only when they change
};

// A statement's parameter: text, or else a number.
typedef struct {
    const char *text;
    int64_t number;
} Value;

#define TEXT_VALUE(value) ((Value){.text = (value)})
#define INT_VALUE(value) ((Value){.number = (value)})
#define VALUES(...) ((const Value[]){__VA_ARGS__})

// These return whether the store is still without fault. `detail` may be NULL.
bool database_fail(Store *store, StoreStatus status, const char *detail);
bool database_check(Store *store, int sqlite_code);
bool database_execute(Store *store, const char *script);

// Runs a statement, which must be a constant, with a value for each of its parameters. Returns
// whether it gave a row, which stays in store->row until the next call.
bool database_query(Store *store, const char *sql, const Value *values);

// The first column of such a row, or `otherwise`.
int64_t database_number(Store *store, const char *sql, const Value *values, int64_t otherwise);

// A column of store->row; never NULL.
const char *database_text(const Store *store, int column);

// Reports the fault, if any, and forgets it unless a commit has yet to fail of it. `problem` may be
// NULL.
bool database_result(Store *store, Problem *problem);

void database_disconnect(Store *store);
