#include "net/store/verify.h"

#include <stdio.h>
#include <string.h>

#include "net/store/rows.h"
#include "sim/base/memory.h"

typedef struct {
    Store *store;
    State state;
    Match current;
    Rules rules;
    Step step;
    Events events;
} Audit;

static bool fault(Audit *audit, int32_t number, const char *cause) {
    char place[32];
    snprintf(place, sizeof place, "step %d", (int)number);
    return rows_damaged(audit->store, place, cause);
}

static bool run_step(Audit *audit) {
    int32_t number = audit->state.step;
    json_t *json = rows_column(audit->store, STEP_JSON, "step");
    Problem cause;
    bool read = json && fields_read(&STEP_TABLE, json, &audit->step, &audit->rules, &cause);
    json_decref(json);
    if (!read) return json && fault(audit, number, cause.text);
    return step_replay(&audit->rules, &audit->state, &audit->step, &audit->events) ||
           fault(audit, number, "its orders or answers are against the rules");
}

static bool events_agree(const Audit *audit) {
    json_t *json = rows_write_events(&audit->rules, &audit->events);
    char *text = json_dumps(json, JSON_CANONICAL);
    bool agree = text && strcmp(text, database_text(audit->store, STEP_EVENTS)) == 0;
    free(text);
    json_decref(json);
    return agree;
}

static bool check_step(Audit *audit) {
    Store *store = audit->store;
    int32_t number = audit->state.step;
    if (!rows_find_step(store, number)) return fault(audit, number, "missing");
    if (!run_step(audit)) return false;

    Checksum md5 = snapshot_checksum(&audit->rules, &audit->state);
    if (!checksum_is(md5, database_text(store, STEP_MD5))) {
        return fault(audit, number, "it leads to another checksum");
    }
    if (!events_agree(audit)) return fault(audit, number, "it leads to other events");
    if (rows_find_snapshot(store, number + 1) &&
        !checksum_is(checksum_of(database_text(store, 0)), md5.hex)) {
        return fault(audit, number, "it leads to another snapshot");
    }
    return true;
}

static bool check_match(Audit *audit, Checksum *md5, Problem *problem) {
    Store *store = audit->store;
    const Rules *rules = &audit->rules;
    if (!store_get_rules(store, &audit->rules, problem)) return false;
    if (!store_get_match(store, rules, &audit->current, problem)) return false;

    *md5 = snapshot_checksum(rules, &audit->current.state);
    bool sound = rows_snapshot(store, rules, 0, &audit->state) || fault(audit, 0, "no snapshot");
    while (sound && audit->state.step < audit->current.state.step) sound = check_step(audit);
    if (sound && !checksum_is(snapshot_checksum(rules, &audit->state), md5->hex)) {
        rows_damaged(store, "state", "the steps lead to another");
    }
    return database_result(store, problem);
}

static bool can_be_verified(Store *store, Problem *problem) {
    if (store->role != STORE_HOST) {
        return problem_set(problem, "This is a guest's copy. Only the host's can be verified.");
    }
    if (!store_has_started(store)) {
        return problem_set(problem, "This match has not begun, so there is nothing to verify.");
    }
    long long version =
        database_number(store, "SELECT rules_version FROM steps WHERE rules_version != ? LIMIT 1",
                        VALUES(INT_VALUE(RULES_VERSION)), RULES_VERSION);
    if (!database_result(store, problem)) return false;
    return version == RULES_VERSION ||
           problem_set(problem,
                       "This match cannot be checked: it was played with version %lld of the "
                       "rules' code, and this is version %d. It can still be watched.",
                       version, RULES_VERSION);
}

bool verify_store(Store *store, State *last, Checksum *md5, Problem *problem) {
    if (!can_be_verified(store, problem)) return false;
    Audit *audit = memory_new(sizeof *audit);
    audit->store = store;
    bool sound = check_match(audit, md5, problem);
    *last = audit->state;
    free(audit);
    return sound;
}
