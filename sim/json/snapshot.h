// A state as JSON, and its checksum.
#pragma once

#include "sim/json/tables.h"

// The MD5 of the snapshot's canonical JSON, in lower-case hex.
typedef struct {
    char hex[2 * MD5_SIZE + 1];
} Checksum;

Checksum checksum_of(const char *text);
bool checksum_is(Checksum checksum, const char *hex);

Checksum snapshot_checksum(const Rules *rules, const State *state);

// The caller owns the object.
json_t *snapshot_write(const Rules *rules, const State *state);

// Reads and checks a state, leaving `state` as it was on failure.
bool snapshot_read(const Rules *rules, const json_t *json, State *state, Problem *problem);

// Whether a state whose fields are in range is one that the rules could have reached, so far as
// any code relies on it. Every state that a step yields passes.
bool snapshot_check(const Rules *rules, const State *state, Problem *problem);

// Whether a seat's secrets fit a checked state.
bool snapshot_check_secrets(const Rules *rules, const State *state, Seat seat,
                            const SeatSecrets *secrets, Problem *problem);
