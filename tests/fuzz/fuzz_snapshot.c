// Any snapshot that is accepted can be played on, and stays one that would be accepted.
#include "sim/json/snapshot.h"
#include "tests/sim/random_play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Match match;
    static Step step;
    static Events events;
    const Rules *rules = random_play_rules();
    Problem problem;
    json_t *json = json_loadb((const char *)data, size, JSON_REJECT_DUPLICATES, NULL);
    bool accepted = snapshot_read(rules, json, &match.state, &problem);
    json_decref(json);
    if (!accepted) return 0;

    Rng rng = {size};
    match.secrets = (Secrets){0};
    for (Seat seat = 0; seat < match.state.seat_count; seat++) {
        SeatSecrets *own = &match.secrets.seats[seat];
        while (own->hand_size < match.state.wizards[seat].hand_size)
            own->hand[own->hand_size++] =
                FIRST_SPELL + rng_below(&rng, rules->spell_end - FIRST_SPELL);
    }
    for (int i = 0; i < 4 && match.state.phase != PHASE_OVER; i++) {
        random_play_orders(rules, &match, &rng, &step);
        match_step(rules, &match, &step, &events);
        if (!snapshot_check(rules, &match.state, &problem)) abort();
    }
    return 0;
}
