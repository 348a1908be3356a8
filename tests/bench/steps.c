// Matches between easy computer wizards are recorded, and then replayed as a client would: orders
// checked, dice and answers supplied, events listed, no checksum.
#include <string.h>

#include "sim/base/memory.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/net/played_match.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

enum { MATCHES = 56, REPLAYS = 41, MOST_STEPS = 4000 };

typedef struct {
    State first, last;
    Step *steps;
} Recording;

typedef struct {
    double steps, ms;
} Tally;

static Recording recordings[MATCHES];
static Events events;

static void record(Recording *recording, MatchScript script) {
    static Match match;
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(script.seed, key);
    match_begin(random_play_rules(), &match, &script.options, key);
    recording->first = match.state;
    recording->steps = memory_new(MOST_STEPS * sizeof(Step));
    while (match.state.phase != PHASE_OVER && match.state.step < MOST_STEPS)
        played_match_step(&match, script, &recording->steps[match.state.step], &events);
    recording->last = match.state;
}

// All in turn, since a processor would learn one short match's branches by heart.
static double replay_all(void) {
    const Rules *rules = random_play_rules();
    double start = cpu_ms();
    for (const Recording *match = recordings; match < recordings + MATCHES; match++) {
        State state = match->first;
        for (bool sound = true; sound && state.step < match->last.step;)
            sound = step_replay(rules, &state, &match->steps[state.step], &events);
        assert_true(memcmp(&state, &match->last, sizeof state) == 0);
    }
    return cpu_ms() - start;
}

static Tally measure(TurnStyle turns) {
    Tally tally = {0};
    for (int i = 0; i < MATCHES; i++) {
        MatchOptions options = {.seat_count = MIN_SEATS + i % 7, .turns = turns};
        record(&recordings[i], (MatchScript){.options = options, .seed = i});
        tally.steps += recordings[i].last.step;
    }
    MEDIAN_OF(tally.ms, REPLAYS, replay_all());
    for (int i = 0; i < MATCHES; i++) free(recordings[i].steps);
    return tally;
}

void bench_steps(void) {
    Tally classic = measure(TURNS_CLASSIC);
    Tally together = measure(TURNS_SIMULTANEOUS);
    figure_at_least("As many matches of each style, 2 to 8 wizards",
                    (classic.steps + together.steps) / (classic.ms + together.ms) / 1e3, "M/s", 1);
    figure_at_least("Classic turns", classic.steps / classic.ms / 1e3, "M/s", 1);
    figure_at_least("Simultaneous turns: a step is every wizard's whole turn",
                    together.steps / together.ms / 1e3, "M/s", 1);
}
