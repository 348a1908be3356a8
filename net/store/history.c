#include "net/store/history.h"

#include "net/store/put.h"
#include "net/store/rows.h"
#include "sim/base/memory.h"

enum { ENTRY_OVERHEAD = 100 }; // its keys, number and checksum

static json_t *measured_column(Store *store, int column, size_t *bytes) {
    *bytes += (size_t)sqlite3_column_bytes(store->row, column);
    return rows_column(store, column, "history");
}

// NULL if the file lacks the step.
static json_t *read_entry(Store *store, int32_t number, size_t *bytes) {
    if (!rows_find_step(store, number)) return NULL;
    *bytes += ENTRY_OVERHEAD;
    json_t *entry = json_pack("{si}", "number", number);
    json_object_set_new(entry, "md5", json_string(database_text(store, STEP_MD5)));
    json_object_set_new(entry, "step", measured_column(store, STEP_JSON, bytes));
    json_object_set_new(entry, "events", measured_column(store, STEP_EVENTS, bytes));
    if (rows_find_snapshot(store, number)) {
        json_object_set_new(entry, "snapshot", measured_column(store, 0, bytes));
    }
    return entry;
}

json_t *history_get(Store *store, int32_t first, int32_t end, size_t max_bytes, Problem *problem) {
    json_t *entries = json_array();
    size_t bytes = 0;
    for (int32_t number = first; number < end; number++) {
        json_t *entry = read_entry(store, number, &bytes);
        if (!entry || (bytes > max_bytes && number > first)) {
            json_decref(entry);
            break;
        }
        json_array_append_new(entries, entry);
    }
    if (database_result(store, problem)) return entries;
    json_decref(entries);
    return NULL;
}

// An entry, with the room that checking it takes.
typedef struct {
    int32_t number;
    const char *md5;
    const json_t *step_json, *events_json, *snapshot;
    State state;
    Step step;
    Events events;
} Entry;

static bool parse_entry(const Rules *rules, const json_t *json, Entry *entry, Problem *problem) {
    const json_t *number = json_object_get(json, "number");
    json_int_t value = json_is_integer(number) ? json_integer_value(number) : -1;
    entry->md5 = json_string_value(json_object_get(json, "md5"));
    entry->step_json = json_object_get(json, "step");
    entry->events_json = json_object_get(json, "events");
    entry->snapshot = json_object_get(json, "snapshot");
    uint8_t md5[MD5_SIZE];
    if (value < 0 || value > MAX_SERIAL || !entry->md5 || !entry->step_json ||
        !text_to_bytes(entry->md5, md5, MD5_SIZE)) {
        return problem_set(problem, "expected a step with its number and checksum");
    }
    entry->number = (int32_t)value;
    if (!fields_read(&STEP_TABLE, entry->step_json, &entry->step, rules, problem)) return false;
    if (!rows_read_events(rules, entry->events_json, &entry->events, problem)) return false;
    if (!entry->snapshot) return true;
    if (!snapshot_read(rules, entry->snapshot, &entry->state, problem)) return false;
    return entry->state.step == entry->number || problem_set(problem, "a misplaced snapshot");
}

static bool put_entries(Store *store, const Rules *rules, const json_t *entries, Problem *problem) {
    Entry *entry = memory_new(sizeof *entry);
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(entries); i++) {
        sound = parse_entry(rules, json_array_get(entries, i), entry, problem);
        if (!sound || entry->number >= store->progress.step) continue;
        put_step_row(store, entry->number, entry->md5, entry->step_json, entry->events_json);
        if (entry->snapshot) put_snapshot_row(store, &entry->state, entry->snapshot);
    }
    free(entry);
    return sound;
}

bool history_add(Store *store, const Rules *rules, const json_t *entries, Problem *problem) {
    if (!json_is_array(entries)) return problem_set(problem, "history: expected a list");
    if (put_entries(store, rules, entries, problem)) return store_commit(store, problem);
    put_roll_back(store);
    return problem_set(problem, "history: %s", problem->text);
}

int32_t history_first_gap(Store *store, int32_t *end) {
    static const char AFTER_FIRST_RUN[] =
        "SELECT number + 1 FROM steps AS step WHERE number >= 0 AND NOT EXISTS "
        "(SELECT 1 FROM steps WHERE number = step.number + 1) ORDER BY number LIMIT 1";
    static const char NEXT[] = "SELECT number FROM steps WHERE number > ? ORDER BY number LIMIT 1";
    int32_t now = store->committed_progress.step;
    int64_t first = rows_find_step(store, 0) ? database_number(store, AFTER_FIRST_RUN, NULL, 0) : 0;
    int64_t next = database_number(store, NEXT, VALUES(INT_VALUE(first)), now);
    if (!database_result(store, NULL) || first >= now) return HISTORY_COMPLETE;
    *end = next < now ? (int32_t)next : now;
    return (int32_t)first;
}
