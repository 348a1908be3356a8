// Any rule file that is accepted can be sent to a joiner, and played.
#include "sim/json/rule_set.h"
#include "sim/json/snapshot.h"
#include "tests/sim/random_play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Rules rules;
    static Match match;
    static Step step;
    static Events events;
    Problem problem;
    if (!rule_set_parse((const char *)data, size, &rules, &problem)) return 0;
    json_t *sent = rule_set_write(&rules);
    if (!rule_set_read(sent, &rules, &problem)) abort();
    json_decref(sent);

    Rng rng = {size};
    const uint8_t key[MATCH_KEY_SIZE] = {0};
    match_begin(&rules, &match, &(MatchOptions){.seat_count = 3, .turns = size % TURNS_COUNT}, key);
    for (int i = 0; i < 20 && match.state.phase != PHASE_OVER; i++) {
        random_play_orders(&rules, &match, &rng, &step);
        match_step(&rules, &match, &step, &events);
        if (!snapshot_check(&rules, &match.state, &problem)) abort();
    }
    return 0;
}
