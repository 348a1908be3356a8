// Private to net/store: puts of rows whose JSON is already at hand. They borrow it.
#pragma once

#include "net/store/database.h"

// These two keep a row that is already there.
void put_step_row(Store *store, int32_t number, const char *md5, const json_t *step,
                  const json_t *events);
void put_snapshot_row(Store *store, const State *state, const json_t *snapshot);

// Drops the puts that await store_commit.
void put_roll_back(Store *store);
