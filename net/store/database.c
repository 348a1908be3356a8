#include "net/store/database.h"

#include <assert.h>
#include <errno.h>

bool database_fail(Store *store, StoreStatus status, const char *detail) {
    if (store->status != STORE_OK) return false;
    store->status = status;
    return problem_set(&store->detail, "%s", detail ? detail : "");
}

// SQLite reports a quota or a disk gone read-only as a mere I/O error, and sqlite3_system_errno is
// not set by a failed commit. So errno is cleared before each call, and read here.
static StoreStatus status_of_errno(void) {
#ifdef EDQUOT
    if (errno == EDQUOT) return STORE_FULL;
#endif
    if (errno == ENOSPC || errno == EFBIG) return STORE_FULL;
    return errno == EROFS || errno == EACCES || errno == EPERM ? STORE_READ_ONLY : STORE_FAILED;
}

static StoreStatus status_of(int sqlite_code) {
    switch (sqlite_code) {
    case SQLITE_BUSY: return STORE_IN_USE;
    case SQLITE_FULL: return STORE_FULL;
    case SQLITE_READONLY: return STORE_READ_ONLY;
    case SQLITE_IOERR: return status_of_errno();
    case SQLITE_CANTOPEN: return errno == ENOENT ? STORE_MISSING : status_of_errno();
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: return STORE_DAMAGED; // our statements are sound, so the tables are not
    default: return STORE_FAILED;
    }
}

bool database_check(Store *store, int sqlite_code) {
    if (sqlite_code == SQLITE_OK || sqlite_code == SQLITE_ROW || sqlite_code == SQLITE_DONE) {
        return store->status == STORE_OK;
    }
    StoreStatus status = status_of(sqlite_code);
    bool vague = status == STORE_FAILED || status == STORE_DAMAGED;
    return database_fail(store, status, vague ? sqlite3_errmsg(store->db) : NULL);
}

static void forget_last_call(Store *store) {
    sqlite3_reset(store->row);
    store->row = NULL;
    errno = 0;
}

bool database_execute(Store *store, const char *script) {
    forget_last_call(store);
    return store->status == STORE_OK &&
           database_check(store, sqlite3_exec(store->db, script, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(Store *store, const char *sql) {
    size_t i = 0;
    while (i < MAX_STATEMENTS - 1 && store->statements[i].sql && store->statements[i].sql != sql) {
        i++;
    }
    if (store->statements[i].sql == sql) return store->statements[i].prepared;

    assert(!store->statements[i].sql);
    sqlite3_stmt **prepared = &store->statements[i].prepared;
    if (!database_check(store, sqlite3_prepare_v2(store->db, sql, -1, prepared, NULL))) return NULL;
    store->statements[i].sql = sql;
    return *prepared;
}

static int bind(sqlite3_stmt *statement, int position, Value value) {
    return value.text ? sqlite3_bind_text(statement, position, value.text, -1, SQLITE_STATIC)
                      : sqlite3_bind_int64(statement, position, value.number);
}

bool database_query(Store *store, const char *sql, const Value *values) {
    forget_last_call(store);
    if (store->status != STORE_OK) return false;
    store->row = prepare(store, sql);
    if (!store->row) return false;
    for (int i = 0; values && i < sqlite3_bind_parameter_count(store->row); i++) {
        if (!database_check(store, bind(store->row, i + 1, values[i]))) return false;
    }
    int code = sqlite3_step(store->row);
    return database_check(store, code) && code == SQLITE_ROW;
}

int64_t database_number(Store *store, const char *sql, const Value *values, int64_t otherwise) {
    return database_query(store, sql, values) ? sqlite3_column_int64(store->row, 0) : otherwise;
}

const char *database_text(const Store *store, int column) {
    const unsigned char *text = sqlite3_column_text(store->row, column);
    return text ? (const char *)text : "";
}

bool database_result(Store *store, Problem *problem) {
    forget_last_call(store);
    if (store->status == STORE_OK) return true;
    const char *text = store_status_text(store->status);
    const char *detail = store->detail.text;
    if (problem && *detail) problem_set(problem, "%s (%s)", text, detail);
    if (problem && !*detail) problem_set(problem, "%s", text);
    if (!store->writing) store->status = STORE_OK;
    return false;
}

void database_disconnect(Store *store) {
    store->row = NULL;
    for (size_t i = 0; i < MAX_STATEMENTS; i++) {
        sqlite3_finalize(store->statements[i].prepared);
        store->statements[i].prepared = NULL;
        store->statements[i].sql = NULL;
    }
    sqlite3_close(store->db);
    store->db = NULL;
}
