// Watches a stored match. It needs only snapshots and events, never the rules' code, so it works
// on the files of any release, and on a client's with its gaps.
#pragma once

#include "net/store/store.h"

typedef struct Replay Replay;

typedef enum {
    REPLAY_STEPPED, // the events lead from the state before the call to the state now
    REPLAY_JUMPED,  // over steps that the file lacks; there are no events
    REPLAY_ENDED,
    REPLAY_FAILED, // the problem says why; seeking elsewhere may still work
} ReplayResult;

// Takes over the store (from store_open_to_read or store_copy), even on failure, and stands at the
// earliest state. NULL on failure, or if `store` is, which leaves its problem in place.
Replay *replay_open(Store *store, Problem *problem);
void replay_close(Replay *replay);

// These stay valid until replay_close. Between snapshots the state is as event_apply leaves it,
// with the right step number.
const Rules *replay_rules(const Replay *replay);
const Heading *replay_heading(const Replay *replay);
const State *replay_state(const Replay *replay);
const State *replay_last_state(const Replay *replay);

ReplayResult replay_next(Replay *replay, Events *events, Problem *problem);

// Go to the first state of a round, or the state before a step. Where the file lacks it, they go
// to the next that it has; past the end, to the last. Neither reads more than one round.
bool replay_seek_round(Replay *replay, int32_t round, Problem *problem);
bool replay_seek_step(Replay *replay, int32_t step, Problem *problem);
