// Eight hard computer wizards think about a board that has a piece on every square.
#include "sim/ai/ai.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/sim/random_play.h"

enum { BOARDS = 3, ROUNDS = 3 };

typedef struct {
    double ms, slowest_ms;
    int rounds; // of one wizard
} Thinking;

static void decide(const Match *match, Seat seat, Order *order, Thinking *thinking) {
    View view;
    match_view(random_play_rules(), match, seat, &view);
    double start = cpu_ms();
    ai_decide(&view, AI_HARD, 1, order);
    double ms = cpu_ms() - start;
    thinking->ms += ms;
    thinking->rounds += match->state.phase == PHASE_CHOOSE;
    if (ms > thinking->slowest_ms) thinking->slowest_ms = ms;
}

static void play(TurnStyle turns, uint64_t seed, Thinking *thinking) {
    static Match match;
    static Step step;
    MatchOptions options = {.seat_count = MAX_SEATS, .turns = turns, .round_limit = ROUNDS};
    uint8_t key[MATCH_KEY_SIZE];
    Rng rng = {seed};
    match_key_from_seed(seed, key);
    match_begin(random_play_rules(), &match, &options, key);
    random_play_fill_board(&match, &rng);
    while (match.state.phase != PHASE_OVER) {
        step.order_count = 0;
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            if (seats_have(match.state.awaited, seat))
                decide(&match, seat, &step.orders[step.order_count++], thinking);
        match_step(random_play_rules(), &match, &step, NULL);
    }
}

static void measure(TurnStyle turns, const char *name) {
    Thinking thinking = {0};
    for (int seed = 0; seed < BOARDS; seed++) play(turns, seed, &thinking);
    figure_at_most(name, thinking.ms / thinking.rounds, "ms", 100);
    figure_at_most("  and the slowest decision", thinking.slowest_ms, "ms", 500);
}

void bench_wizards(void) {
    measure(TURNS_CLASSIC, "One wizard's round, classic turns");
    measure(TURNS_SIMULTANEOUS, "One wizard's round, simultaneous turns");
}
