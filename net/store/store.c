// Opening, closing and reading. Writing is in put.c.
#include "net/store/store.h"

#include <string.h>

#include "net/store/file.h"
#include "net/store/rows.h"
#include "net/store/schema.h"
#include "sim/json/rule_set.h"

static void check_pages(Store *store) {
    if (database_query(store, "PRAGMA quick_check(1)", NULL) &&
        strcmp(database_text(store, 0), "ok") != 0) {
        database_fail(store, STORE_DAMAGED, database_text(store, 0));
    }
}

static Store *finish_opening(Store *store, Problem *problem) {
    check_pages(store);
    rows_progress(store);
    store->committed_progress = store->progress;
    if (database_result(store, problem)) return store;
    store_close(store);
    return NULL;
}

Store *store_open_memory(StoreRole role) {
    Store *store = file_new_store(NULL, ACCESS_OWN);
    store->role = role;
    if (!file_connect(store) || !schema_create(store)) abort(); // out of memory
    return store;
}

// As a whole, so that a host killed at this moment leaves no half-made file to be refused later.
static bool create_blank(const char *path, StoreRole role, Problem *problem) {
    Store *blank = store_open_memory(role);
    file_write_copy(blank, path);
    bool created = database_result(blank, problem);
    store_close(blank);
    return created;
}

Store *store_open(const char *path, StoreRole role, Problem *problem) {
    if (!file_exists(path) && !create_blank(path, role, problem)) return NULL;
    Store *store = file_new_store(path, ACCESS_OWN);
    file_connect(store);
    store = finish_opening(store, problem);
    if (!store || store->role == role) return store;

    store_close(store);
    problem_set(problem, role == STORE_HOST
                             ? "This is a guest's copy of the match. Only the host's can be hosted."
                             : "This is a host's match file, which a guest cannot use.");
    return NULL;
}

Store *store_open_to_read(const char *path, Problem *problem) {
    Store *store = file_new_store(path, ACCESS_READ);
    file_connect(store);
    return finish_opening(store, problem);
}

Store *store_copy(Store *store, Problem *problem) {
    Store *copy = file_new_store(NULL, ACCESS_OWN);
    copy->role = store->role;
    if (file_connect(copy)) {
        sqlite3_backup *backup = sqlite3_backup_init(copy->db, "main", store->db, "main");
        database_check(copy, backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
        sqlite3_backup_finish(backup);
    }
    return finish_opening(copy, problem);
}

void store_close(Store *store) {
    if (!store) return;
    if (store->logging) {
        // Should the disk refuse, the log stays beside the file as it does after a crash.
        store->status = STORE_OK;
        if (!sqlite3_get_autocommit(store->db)) database_execute(store, "ROLLBACK");
        database_execute(store, "PRAGMA journal_mode = DELETE");
    }
    database_disconnect(store);
    sqlite3_free(store->path);
    free(store);
}

bool store_has_started(const Store *store) {
    return store->committed_progress.started;
}

bool store_get_lobby(Store *store, Heading *heading, json_t **lobby, Problem *problem) {
    *heading = (Heading){0};
    bool headed = rows_record(store, DOCUMENT_HEADING, &HEADING_TABLE, heading, NULL);
    *lobby = rows_document(store, DOCUMENT_LOBBY);
    bool blank = !headed && !*lobby && !store_has_started(store);
    if (!blank && !(headed && json_is_object(*lobby))) rows_damaged(store, "lobby", "missing");
    if (database_result(store, problem)) return true;
    json_decref(*lobby);
    *lobby = NULL;
    return false;
}

bool store_get_rules(Store *store, Rules *rules, Problem *problem) {
    json_t *json = rows_document(store, DOCUMENT_RULES);
    Problem cause = {"missing"};
    if (!json || !rule_set_read(json, rules, &cause)) rows_damaged(store, "rules", cause.text);
    json_decref(json);
    return database_result(store, problem);
}

static bool read_secrets(Store *store, const Rules *rules, Match *match) {
    if (!rows_record(store, DOCUMENT_SECRETS, &SECRETS_TABLE, &match->secrets, rules)) {
        return rows_damaged(store, "secrets", "missing");
    }
    for (int seat = 0; seat < match->state.seat_count; seat++) {
        Problem cause;
        const SeatSecrets *secrets = &match->secrets.seats[seat];
        if (!snapshot_check_secrets(rules, &match->state, seat, secrets, &cause)) {
            return rows_damaged(store, "secrets", cause.text);
        }
    }
    return true;
}

bool store_get_match(Store *store, const Rules *rules, Match *match, Problem *problem) {
    memset(&match->secrets, 0, sizeof match->secrets);
    if (rows_state(store, rules, &match->state) && store->role == STORE_HOST) {
        read_secrets(store, rules, match);
    }
    return database_result(store, problem);
}

// An order that fails its check is as good as none: its seat is asked again.
bool store_get_order(Store *store, const Rules *rules, const Match *match, Seat seat, Order *order,
                     int32_t *revision) {
    static const char SQL[] = "SELECT revision, json FROM orders WHERE seat = ?";
    int64_t stored = database_number(store, SQL, VALUES(INT_VALUE(seat)), -1);
    json_t *json = stored >= 0 && stored <= INT32_MAX ? rows_column(store, 1, "order") : NULL;
    Problem cause;
    bool read = json && fields_read(&ORDER_TABLE, json, order, rules, &cause);
    json_decref(json);
    if (!database_result(store, NULL) || !read || order->seat != seat) return false;

    *revision = (int32_t)stored;
    return REASON_OK == (store->role == STORE_HOST ? match_check(rules, match, order)
                                                   : order_check(rules, &match->state, order));
}

int64_t store_get_time_left(Store *store) {
    json_t *json = rows_document(store, DOCUMENT_TIME_LEFT);
    const json_t *ms = json_object_get(json, "ms");
    int64_t left = json_is_integer(ms) ? json_integer_value(ms) : -1;
    json_decref(json);
    database_result(store, NULL);
    return left >= 0 && left <= INT64_MAX / 2 ? left : -1; // with room to add a clock's time
}
