#include "net/store/rows.h"

const char *const DOCUMENT_NAMES[DOCUMENT_COUNT] = {
    [DOCUMENT_HEADING] = "heading",     [DOCUMENT_LOBBY] = "lobby",
    [DOCUMENT_PROGRESS] = "progress",   [DOCUMENT_RULES] = "rules",
    [DOCUMENT_STATE] = "state",         [DOCUMENT_SECRETS] = "secrets",
    [DOCUMENT_TIME_LEFT] = "time_left",
};

bool rows_damaged(Store *store, const char *place, const char *cause) {
    Problem detail;
    problem_set(&detail, "%s: %s", place, cause);
    return database_fail(store, STORE_DAMAGED, detail.text);
}

json_t *rows_column(Store *store, int column, const char *place) {
    json_error_t error;
    json_t *json = json_loads(database_text(store, column), JSON_REJECT_DUPLICATES, &error);
    if (!json) rows_damaged(store, place, error.text);
    return json;
}

json_t *rows_document(Store *store, Document document) {
    const char *name = DOCUMENT_NAMES[document];
    if (!database_query(store, "SELECT json, md5 FROM documents WHERE name = ?",
                        VALUES(TEXT_VALUE(name)))) {
        return NULL;
    }
    Checksum md5 = checksum_of(database_text(store, 0));
    if (checksum_is(md5, database_text(store, 1))) return rows_column(store, 0, name);
    rows_damaged(store, name, "wrong checksum");
    return NULL;
}

bool rows_record(Store *store, Document document, const Table *table, void *record,
                 const Rules *rules) {
    json_t *json = rows_document(store, document);
    if (!json) return false;
    Problem cause;
    bool read = fields_read(table, json, record, rules, &cause);
    json_decref(json);
    return read || rows_damaged(store, DOCUMENT_NAMES[document], cause.text);
}

// Without this check, a host would take such a match for a lobby and start it over.
void rows_progress(Store *store) {
    rows_record(store, DOCUMENT_PROGRESS, &PROGRESS_TABLE, &store->progress, NULL);
    if (!store->progress.started && database_query(store, "SELECT 1 FROM snapshots LIMIT 1", NULL))
        rows_damaged(store, "progress", "missing");
}

// Takes over `json`.
static bool read_state(Store *store, const Rules *rules, json_t *json, const char *place,
                       int64_t step, State *state) {
    if (!json) return rows_damaged(store, place, "missing");
    Problem cause;
    State read;
    bool sound = snapshot_read(rules, json, &read, &cause);
    json_decref(json);
    if (!sound) return rows_damaged(store, place, cause.text);
    if (read.step != step) return rows_damaged(store, place, "it belongs to another step");
    *state = read;
    return true;
}

bool rows_state(Store *store, const Rules *rules, State *state) {
    json_t *json = rows_document(store, DOCUMENT_STATE);
    return read_state(store, rules, json, "state", store->progress.step, state);
}

bool rows_find_snapshot(Store *store, int64_t step) {
    return database_query(store, "SELECT json FROM snapshots WHERE step = ?",
                          VALUES(INT_VALUE(step)));
}

bool rows_find_step(Store *store, int64_t number) {
    return database_query(store,
                          "SELECT rules_version, md5, json, events FROM steps WHERE number = ?",
                          VALUES(INT_VALUE(number)));
}

bool rows_snapshot(Store *store, const Rules *rules, int64_t step, State *state) {
    return rows_find_snapshot(store, step) &&
           read_state(store, rules, rows_column(store, 0, "snapshot"), "snapshot", step, state);
}

bool rows_events(Store *store, const Rules *rules, Events *events) {
    json_t *json = rows_column(store, STEP_EVENTS, "events");
    Problem cause;
    bool read = rows_read_events(rules, json, events, &cause);
    json_decref(json);
    return read || rows_damaged(store, "events", cause.text);
}

json_t *rows_write_events(const Rules *rules, const Events *events) {
    json_t *list = json_array();
    for (int i = 0; i < events->count; i++) {
        json_array_append_new(list, fields_write(&EVENT_TABLE, &events->list[i], rules));
    }
    return list;
}

bool rows_read_events(const Rules *rules, const json_t *json, Events *events, Problem *problem) {
    events->count = 0;
    size_t count = json_array_size(json);
    if (!json_is_array(json) || count > MAX_EVENTS) {
        return problem_set(problem, "expected a list of at most %d events", MAX_EVENTS);
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *event = json_array_get(json, i);
        if (!fields_read(&EVENT_TABLE, event, &events->list[i], rules, problem)) return false;
    }
    events->count = (int32_t)count;
    return true;
}
