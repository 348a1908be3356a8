#include "net/store/replay.h"

#include "net/store/rows.h"
#include "sim/base/memory.h"

enum { NO_STEP = -1 };

struct Replay {
    Store *store;
    Heading heading;
    State state, last;
    Rules rules;
    Events skipped; // room for the steps that a seek passes over
};

// Stands at the snapshot of `step`, or else at the last state.
static void jump(Replay *replay, int64_t step) {
    bool found = step >= 0 && step < replay->last.step &&
                 rows_snapshot(replay->store, &replay->rules, step, &replay->state);
    if (!found && replay->store->status == STORE_OK) replay->state = replay->last;
}

static int64_t snapshot_from(Replay *replay, int64_t step) {
    return database_number(replay->store,
                           "SELECT step FROM snapshots WHERE step >= ? ORDER BY step LIMIT 1",
                           VALUES(INT_VALUE(step)), NO_STEP);
}

static bool load(Replay *replay, Problem *problem) {
    Store *store = replay->store;
    if (!store_has_started(store)) {
        return problem_set(problem, "This match has not begun, so there is nothing to watch.");
    }
    if (!store_get_rules(store, &replay->rules, problem)) return false;
    rows_record(store, DOCUMENT_HEADING, &HEADING_TABLE, &replay->heading, NULL);
    rows_state(store, &replay->rules, &replay->last);
    jump(replay, snapshot_from(replay, 0));
    return database_result(store, problem);
}

Replay *replay_open(Store *store, Problem *problem) {
    if (!store) return NULL;
    Replay *replay = memory_new(sizeof *replay);
    replay->store = store;
    if (load(replay, problem)) return replay;
    replay_close(replay);
    return NULL;
}

void replay_close(Replay *replay) {
    if (replay) store_close(replay->store);
    free(replay);
}

const Rules *replay_rules(const Replay *replay) {
    return &replay->rules;
}

const Heading *replay_heading(const Replay *replay) {
    return &replay->heading;
}

const State *replay_state(const Replay *replay) {
    return &replay->state;
}

const State *replay_last_state(const Replay *replay) {
    return &replay->last;
}

// Plays the step just found. A snapshot of the result also brings what events do not.
static void play(Replay *replay, Events *events) {
    if (!rows_events(replay->store, &replay->rules, events)) return;
    State next = replay->state;
    for (int i = 0; i < events->count; i++) {
        if (!event_apply(&next, &events->list[i])) {
            rows_damaged(replay->store, "events", "one does not fit the board");
            return;
        }
    }
    if (++next.step == replay->last.step) {
        next = replay->last;
    } else {
        rows_snapshot(replay->store, &replay->rules, next.step, &next);
    }
    if (replay->store->status == STORE_OK) replay->state = next;
}

ReplayResult replay_next(Replay *replay, Events *events, Problem *problem) {
    events->count = 0;
    if (replay->state.step >= replay->last.step) return REPLAY_ENDED;
    bool found = rows_find_step(replay->store, replay->state.step);
    if (found) {
        play(replay, events);
    } else {
        jump(replay, snapshot_from(replay, replay->state.step + 1));
    }
    if (database_result(replay->store, problem)) return found ? REPLAY_STEPPED : REPLAY_JUMPED;
    events->count = 0;
    return REPLAY_FAILED;
}

bool replay_seek_round(Replay *replay, int32_t round, Problem *problem) {
    static const char SQL[] =
        "SELECT step FROM snapshots WHERE round >= ? ORDER BY round, step LIMIT 1";
    jump(replay, database_number(replay->store, SQL, VALUES(INT_VALUE(round)), NO_STEP));
    return database_result(replay->store, problem);
}

bool replay_seek_step(Replay *replay, int32_t step, Problem *problem) {
    static const char SQL[] =
        "SELECT step FROM snapshots WHERE step <= ? ORDER BY step DESC LIMIT 1";
    int64_t start = database_number(replay->store, SQL, VALUES(INT_VALUE(step)), NO_STEP);
    if (start == NO_STEP) start = snapshot_from(replay, 0);
    jump(replay, step < replay->last.step ? start : NO_STEP);
    if (!database_result(replay->store, problem)) return false;

    while (replay->state.step < int_min(step, replay->last.step)) {
        if (replay_next(replay, &replay->skipped, problem) == REPLAY_FAILED) return false;
    }
    return true;
}
