// Private to net/store: checked reading of the JSON in a match file. A row that fails its check is
// a fault of the store (net/store/database.h); one that is absent is merely false or NULL.
#pragma once

#include "net/store/database.h"

typedef enum {
    DOCUMENT_HEADING,
    DOCUMENT_LOBBY,
    DOCUMENT_PROGRESS,
    DOCUMENT_RULES,
    DOCUMENT_STATE,
    DOCUMENT_SECRETS,
    DOCUMENT_TIME_LEFT,
    DOCUMENT_COUNT
} Document;

extern const char *const DOCUMENT_NAMES[DOCUMENT_COUNT];

// The columns of store->row after rows_find_step.
enum { STEP_RULES_VERSION, STEP_MD5, STEP_JSON, STEP_EVENTS };

// Marks the store as damaged, naming the place, and returns false.
bool rows_damaged(Store *store, const char *place, const char *cause);

// The caller owns what these two return.
json_t *rows_column(Store *store, int column, const char *place);
json_t *rows_document(Store *store, Document document);

bool rows_record(Store *store, Document document, const Table *table, void *record,
                 const Rules *rules);

// Reads store->progress.
void rows_progress(Store *store);

// The current state, whose absence is a fault too.
bool rows_state(Store *store, const Rules *rules, State *state);

// These two leave the row in store->row; a snapshot's JSON is its only column.
bool rows_find_snapshot(Store *store, int64_t step);
bool rows_find_step(Store *store, int64_t number);

// The snapshot of the state before this step.
bool rows_snapshot(Store *store, const Rules *rules, int64_t step, State *state);

// The events of the step just found.
bool rows_events(Store *store, const Rules *rules, Events *events);

// A list of events as it is stored and sent. The caller owns the array.
json_t *rows_write_events(const Rules *rules, const Events *events);
bool rows_read_events(const Rules *rules, const json_t *json, Events *events, Problem *problem);
