#include "net/store/put.h"

#include <assert.h>
#include <string.h>
#include <time.h>

#include "net/store/file.h"
#include "net/store/rows.h"
#include "sim/json/rule_set.h"

// A host's log is short, so it is soon written over: syncing is quicker where a file need not grow.
// A client syncs only when it empties its log.
static const char *const LOG_SETTINGS[STORE_ROLE_COUNT] = {
    [STORE_HOST] = "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 64;",
    [STORE_CLIENT] = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 256;",
};

static void start_logging(Store *store) {
    // A file that was write-protected when it was opened may no longer be.
    if (sqlite3_db_readonly(store->db, "main") && file_is_writable(store->path)) {
        database_disconnect(store);
        file_connect(store);
    }
    store->logging = database_execute(store, LOG_SETTINGS[store->role]) &&
                     database_execute(store, "PRAGMA journal_mode = WAL");
}

static void write_row(Store *store, const char *sql, const Value *values) {
    assert(store->access == ACCESS_OWN);
    if (!store->writing) {
        store->writing = true;
        if (store->path && !store->logging) start_logging(store);
        database_query(store, "BEGIN", NULL);
    }
    database_query(store, sql, values);
}

// The caller frees the text.
static char *dump(const json_t *json) {
    char *text = json_dumps(json, JSON_CANONICAL);
    if (!text) abort();
    return text;
}

static Checksum put_text(Store *store, Document document, const char *text) {
    Checksum md5 = checksum_of(text);
    write_row(store,
              "INSERT INTO documents VALUES (?1, ?2, ?3) "
              "ON CONFLICT (name) DO UPDATE SET json = ?2, md5 = ?3",
              VALUES(TEXT_VALUE(DOCUMENT_NAMES[document]), TEXT_VALUE(text), TEXT_VALUE(md5.hex)));
    return md5;
}

static Checksum put_document(Store *store, Document document, const json_t *json) {
    char *text = dump(json);
    Checksum md5 = put_text(store, document, text);
    free(text);
    return md5;
}

static Checksum put_record(Store *store, Document document, const Table *table, const void *record,
                           const Rules *rules) {
    json_t *json = fields_write(table, record, rules);
    Checksum md5 = put_document(store, document, json);
    json_decref(json);
    return md5;
}

static void put_progress(Store *store) {
    store->progress.moved_at = time(NULL);
    put_record(store, DOCUMENT_PROGRESS, &PROGRESS_TABLE, &store->progress, NULL);
}

void store_put_lobby(Store *store, const Heading *heading, const json_t *lobby) {
    Checksum md5 = put_record(store, DOCUMENT_HEADING, &HEADING_TABLE, heading, NULL);
    put_document(store, DOCUMENT_LOBBY, lobby);
    if (!store->progress.started) put_progress(store);
    store->checkpoint |= !checksum_is(md5, store->heading_md5.hex);
    store->heading_md5 = md5;
}

void store_put_rules(Store *store, const Rules *rules) {
    json_t *json = rule_set_write(rules);
    put_document(store, DOCUMENT_RULES, json);
    json_decref(json);
}

void put_snapshot_row(Store *store, const State *state, const json_t *snapshot) {
    char *text = dump(snapshot);
    write_row(store, "INSERT OR IGNORE INTO snapshots VALUES (?, ?, ?)",
              VALUES(INT_VALUE(state->step), INT_VALUE(state->round), TEXT_VALUE(text)));
    free(text);
}

void put_step_row(Store *store, int32_t number, const char *md5, const json_t *step,
                  const json_t *events) {
    char *step_text = dump(step);
    char *events_text = dump(events);
    write_row(store, "INSERT OR IGNORE INTO steps VALUES (?, ?, ?, ?, ?)",
              VALUES(INT_VALUE(number), INT_VALUE(RULES_VERSION), TEXT_VALUE(md5),
                     TEXT_VALUE(step_text), TEXT_VALUE(events_text)));
    free(step_text);
    free(events_text);
}

static void put_secrets(Store *store, const Rules *rules, const Secrets *secrets) {
    bool same = store->knows_secrets && !memcmp(store->secrets.key, secrets->key, MATCH_KEY_SIZE);
    for (int seat = 0; same && seat < MAX_SEATS; seat++) {
        same = secrets_equal(&store->secrets.seats[seat], &secrets->seats[seat]);
    }
    if (same) return;
    put_record(store, DOCUMENT_SECRETS, &SECRETS_TABLE, secrets, rules);
    store->secrets = *secrets;
    store->knows_secrets = true;
}

static Progress progress_of(const State *state) {
    return (Progress){
        .started = true,
        .turns = state->turns,
        .phase = state->phase,
        .step = state->step,
        .round = state->round,
        .awaited = state->awaited,
        .living = state_living(state),
        .winners = state->winners,
    };
}

static Checksum put_current(Store *store, const Rules *rules, const State *state,
                            const Secrets *secrets, bool keep_snapshot) {
    json_t *snapshot = snapshot_write(rules, state);
    Checksum md5 = put_document(store, DOCUMENT_STATE, snapshot);
    if (keep_snapshot) put_snapshot_row(store, state, snapshot);
    json_decref(snapshot);
    if (secrets) put_secrets(store, rules, secrets);

    // With a condition, so that SQLite leaves the page alone when there is nothing to delete.
    write_row(store, "DELETE FROM orders WHERE seat >= 0", NULL);
    store->progress = progress_of(state);
    put_progress(store);
    return md5;
}

void store_put_state(Store *store, const Rules *rules, const State *state, const Secrets *secrets) {
    write_row(store, "DELETE FROM steps WHERE number >= ?", VALUES(INT_VALUE(state->step)));
    write_row(store, "DELETE FROM snapshots WHERE step >= ?", VALUES(INT_VALUE(state->step)));
    put_current(store, rules, state, secrets, true);
    store->checkpoint = true;
}

Checksum store_put_step(Store *store, const Rules *rules, const Step *step, const Events *events,
                        const State *after, const Secrets *secrets) {
    // A client that could not store the step before this one has a gap here.
    bool follows = store->progress.started && after->step == store->progress.step + 1;
    bool new_round = after->round != store->progress.round;
    Checksum md5 = put_current(store, rules, after, secrets, new_round || !follows);

    json_t *step_json = fields_write(&STEP_TABLE, step, rules);
    json_t *events_json = rows_write_events(rules, events);
    put_step_row(store, after->step - 1, md5.hex, step_json, events_json);
    json_decref(step_json);
    json_decref(events_json);
    return md5;
}

void store_put_order(Store *store, const Rules *rules, const Order *order, int32_t revision) {
    json_t *json = fields_write(&ORDER_TABLE, order, rules);
    char *text = dump(json);
    write_row(store, "INSERT OR REPLACE INTO orders VALUES (?, ?, ?)",
              VALUES(INT_VALUE(order->seat), INT_VALUE(revision), TEXT_VALUE(text)));
    free(text);
    json_decref(json);
    put_progress(store);
}

void store_put_time_left(Store *store, int64_t ms) {
    json_t *json = json_pack("{sI}", "ms", (json_int_t)ms);
    put_document(store, DOCUMENT_TIME_LEFT, json);
    json_decref(json);
}

void put_roll_back(Store *store) {
    store->writing = false;
    database_result(store, NULL);
    if (store->db && !sqlite3_get_autocommit(store->db)) {
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    }
    store->progress = store->committed_progress;
    store->knows_secrets = false;
}

bool store_commit(Store *store, Problem *problem) {
    if (!store->writing) return true;
    database_query(store, "COMMIT", NULL);
    store->writing = false;
    if (!database_result(store, problem)) {
        put_roll_back(store);
        return false;
    }
    store->committed_progress = store->progress;
    if (store->checkpoint && store->logging) sqlite3_wal_checkpoint(store->db, "main");
    store->checkpoint = false;
    return true;
}

void store_set_read_only(Store *store, bool read_only) {
    database_execute(store, read_only ? "PRAGMA query_only = ON" : "PRAGMA query_only = OFF");
}
