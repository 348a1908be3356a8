// The steps that a client missed, on their way from the host's file to its own. They travel as a
// JSON array of {"number", "step", "events", "md5"}, with a "snapshot" of the state before the
// step wherever the file has one. None of it is secret.
#pragma once

#include "net/store/store.h"

enum { HISTORY_COMPLETE = -1 };

// The steps from `first` up to but not including `end`, or as many as fit in about `max_bytes`,
// and at least one if there is any. The caller owns the array. NULL on failure.
json_t *history_get(Store *store, int32_t first, int32_t end, size_t max_bytes, Problem *problem);

// Checks such an array, and commits the steps that lie before the current state. False, with
// nothing stored, for nonsense or a failed commit.
bool history_add(Store *store, const Rules *rules, const json_t *entries, Problem *problem);

// The first of the earliest run of steps that the file lacks, with `*end` one past its last; or
// HISTORY_COMPLETE.
int32_t history_first_gap(Store *store, int32_t *end);
