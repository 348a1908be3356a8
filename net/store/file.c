#include "net/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/store/schema.h"
#include "sim/base/memory.h"

// Long enough for another window's list of matches to let go of the file.
enum { LOCK_WAIT_MS = 300 };
enum { MAX_ROW_SIZE = 4 << 20, MAX_SQL_SIZE = 4096 };

static const char *const JOURNALS[] = {"-wal", "-journal"};

// Exclusive mode keeps each lock until the close, and the log's index in the heap, not in a file.
static const char SETTINGS[] = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA cell_size_check = ON;"
                               "PRAGMA mmap_size = 0; PRAGMA secure_delete = OFF;"
                               "PRAGMA temp_store = MEMORY; PRAGMA fullfsync = ON";

// Absolute, so that no name means something else to SQLite, as ":memory:" and "file:..." do.
static char *full_path(const char *path) {
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);
    char *full = sqlite3_malloc(vfs->mxPathname + 1);
    if (full && (uint8_t)vfs->xFullPathname(vfs, path, vfs->mxPathname + 1, full) == SQLITE_OK) {
        return full; // the cast drops the mark of a followed link
    }
    sqlite3_free(full);
    return sqlite3_mprintf("%s", path); // opening it fails with the reason
}

Store *file_new_store(const char *path, Access access) {
    Store *store = memory_new(sizeof *store);
    store->path = path ? full_path(path) : NULL;
    store->access = access;
    return store;
}

static bool fail_with_errno(Store *store) {
    if (errno == ENOENT || errno == ENOTDIR) return database_fail(store, STORE_MISSING, NULL);
    if (errno == EACCES || errno == EROFS) return database_fail(store, STORE_READ_ONLY, NULL);
    if (errno == ENOSPC) return database_fail(store, STORE_FULL, NULL);
    return database_fail(store, STORE_FAILED, strerror(errno));
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

// Whether `action` holds for any journal beside the file. It is tried on all.
static bool any_journal(const char *path, bool (*action)(const char *path)) {
    bool any = false;
    for (size_t i = 0; i < COUNT(JOURNALS); i++) {
        char *journal = sqlite3_mprintf("%s%s", path, JOURNALS[i]);
        any |= journal && action(journal);
        sqlite3_free(journal);
    }
    return any;
}

static bool removed(const char *path) {
    return remove(path) == 0;
}

static char *uri_of(const Store *store) {
    if (!store->path) return sqlite3_mprintf(":memory:");
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *c = store->path; *c; c++) sqlite3_str_appendf(uri, "%%%02x", (uint8_t)*c);
    if (store->access == ACCESS_PEEK) sqlite3_str_appendall(uri, "?immutable=1");
    return sqlite3_str_finish(uri);
}

// Even a reader asks to write, since reading a crashed host's log takes a write lock. SQLite
// settles for reading where the file is write-protected.
static bool open_database(Store *store) {
    char *uri = uri_of(store);
    int code = sqlite3_open_v2(uri, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, NULL);
    sqlite3_free(uri);
    if (!database_check(store, code)) return false;

    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_limit(store->db, SQLITE_LIMIT_LENGTH, MAX_ROW_SIZE);
    sqlite3_limit(store->db, SQLITE_LIMIT_SQL_LENGTH, MAX_SQL_SIZE);
    if (store->access == ACCESS_OWN) sqlite3_busy_timeout(store->db, LOCK_WAIT_MS);
    return true;
}

bool file_connect(Store *store) {
    if (!store->path) return open_database(store) && database_execute(store, SETTINGS);

    struct stat facts;
    if (stat(store->path, &facts) != 0) return fail_with_errno(store);
    if (!S_ISREG(facts.st_mode)) return database_fail(store, STORE_FOREIGN, NULL);
    if (!open_database(store)) return false;
    if (!schema_check_header(store, any_journal(store->path, file_exists))) return false;

    database_execute(store, SETTINGS);
    if (store->access == ACCESS_OWN && !sqlite3_db_readonly(store->db, "main")) {
        database_execute(store, "BEGIN EXCLUSIVE; COMMIT");
    }
    return database_execute(store, "PRAGMA cache_size = -128") && schema_check_tables(store);
}

static bool rename_without_replacing(const char *from, const char *to) {
#ifndef _WIN32
    if (link(from, to) == 0) return true;
    if (errno == EEXIST) return false;
#endif
    return !file_exists(to) && rename(from, to) == 0; // FAT has no links
}

// Private before it holds any secret. SQLite would also report a closed folder as a missing one.
static bool create_empty(Store *store, const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    return (file >= 0 && close(file) == 0) || fail_with_errno(store);
}

bool file_write_copy(Store *store, const char *path) {
    unsigned chance = 0;
    sqlite3_randomness(sizeof chance, &chance);
    char *full = full_path(path);
    char *draft = sqlite3_mprintf("%s.%08x", full, chance);

    if (create_empty(store, draft))
        database_query(store, "VACUUM INTO ?", VALUES(TEXT_VALUE(draft)));
    if (store->status == STORE_OK) {
        // One left by a deleted match of this name would be taken for the new file's.
        if (!file_exists(full)) any_journal(full, removed);
        if (!rename_without_replacing(draft, full)) fail_with_errno(store);
    }
    remove(draft);
    any_journal(draft, removed);
    sqlite3_free(draft);
    sqlite3_free(full);
    return store->status == STORE_OK;
}

bool file_remove(Store *store) {
    database_disconnect(store);
    if (!removed(store->path)) return fail_with_errno(store);
    any_journal(store->path, removed);
    return true;
}
