#include "net/store/schema.h"

#include <stdio.h>
#include <string.h>

enum { APPLICATION_ID = 0x4d4f4f54 }; // "MOOT"

// By name, as SQLite gives them back.
static const char *const SCHEMA[] = {
    "CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL, md5 TEXT NOT NULL)",
    "CREATE TABLE keeper (role TEXT NOT NULL)",
    "CREATE TABLE orders (seat INTEGER PRIMARY KEY, revision INTEGER NOT NULL, json TEXT NOT NULL)",
    "CREATE TABLE snapshots (step INTEGER PRIMARY KEY, round INTEGER NOT NULL, json TEXT NOT NULL)",
    "CREATE INDEX snapshots_by_round ON snapshots (round)",
    ("CREATE TABLE steps (number INTEGER PRIMARY KEY, rules_version INTEGER NOT NULL, "
     "md5 TEXT NOT NULL, json TEXT NOT NULL, events TEXT NOT NULL)"),
};

static const char *const ROLE_NAMES[STORE_ROLE_COUNT] = {"host", "client"};

bool schema_create(Store *store) {
    char marks[80];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, STORE_FORMAT);
    database_execute(store, "BEGIN");
    database_execute(store, marks);
    for (size_t i = 0; i < COUNT(SCHEMA); i++) database_execute(store, SCHEMA[i]);
    database_query(store, "INSERT INTO keeper VALUES (?)",
                   VALUES(TEXT_VALUE(ROLE_NAMES[store->role])));
    return database_execute(store, "COMMIT");
}

// Offsets in the header, from SQLite's "Database File Format".
enum { AT_PAGE_SIZE = 16, AT_PAGE_COUNT = 28, AT_FORMAT = 60, AT_APPLICATION = 68 };
enum { HEADER_SIZE = 100 };
static const char MAGIC[] = "SQLite format 3";

static int64_t big_endian(const uint8_t *bytes, int size) {
    int64_t value = 0;
    for (int i = 0; i < size; i++) value = value << 8 | bytes[i];
    return value;
}

static StoreStatus judge_header(const uint8_t header[HEADER_SIZE], int64_t size, bool has_journal) {
    if (size == 0) return STORE_EMPTY;
    size_t compared = size < (int64_t)sizeof MAGIC ? (size_t)size : sizeof MAGIC;
    bool is_sqlite = memcmp(header, MAGIC, compared) == 0;
    if (size < HEADER_SIZE) return is_sqlite ? STORE_CUT_OFF : STORE_FOREIGN;
    if (big_endian(header + AT_APPLICATION, 4) != APPLICATION_ID) return STORE_FOREIGN;
    if (!is_sqlite) return STORE_DAMAGED;
    if (big_endian(header + AT_FORMAT, 4) > STORE_FORMAT) return STORE_NEWER;

    // After a crash in mid-checkpoint, the missing pages are in the journal.
    int64_t whole = big_endian(header + AT_PAGE_SIZE, 2) * big_endian(header + AT_PAGE_COUNT, 4);
    return size < whole && !has_journal ? STORE_CUT_OFF : STORE_OK;
}

bool schema_check_header(Store *store, bool has_journal) {
    // Through SQLite's own handle: closing another would drop this process's locks on the file.
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    uint8_t header[HEADER_SIZE] = {0};
    sqlite3_int64 size = 0;
    int code = file->pMethods->xRead(file, header, HEADER_SIZE, 0);
    if (code == SQLITE_OK || code == SQLITE_IOERR_SHORT_READ) {
        code = file->pMethods->xFileSize(file, &size);
    }
    if (code != SQLITE_OK) return database_fail(store, STORE_FAILED, sqlite3_errstr(code));
    if (size == 0 && header[0]) size = 1; // SQLite calls a file of one byte empty
    StoreStatus status = judge_header(header, size, has_journal);
    return status == STORE_OK || database_fail(store, status, NULL);
}

static bool has_our_tables(Store *store) {
    static const char SQL[] = "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name";
    bool found = database_query(store, SQL, NULL);
    for (size_t i = 0; i < COUNT(SCHEMA); i++) {
        if (!found || strcmp(database_text(store, 0), SCHEMA[i]) != 0) return false;
        found = sqlite3_step(store->row) == SQLITE_ROW;
    }
    return !found;
}

bool schema_check_tables(Store *store) {
    // Asked again because the log may hold a newer header than the main file.
    int64_t format = database_number(store, "PRAGMA user_version", NULL, 0);
    if (format > STORE_FORMAT) return database_fail(store, STORE_NEWER, NULL);
    if (format != STORE_FORMAT || !has_our_tables(store)) {
        return database_fail(store, STORE_DAMAGED, "its tables are not those of a match");
    }
    int role = database_query(store, "SELECT role FROM keeper", NULL)
                   ? text_find(database_text(store, 0), ROLE_NAMES, STORE_ROLE_COUNT)
                   : -1;
    if (role < 0) return database_fail(store, STORE_DAMAGED, "it names no keeper");
    store->role = (StoreRole)role;
    return true;
}
