// Matches between computer wizards, straight on the rules: no host, no file and no clock.
#include <time.h>
#include <unistd.h>

#include "game/cli/commands.h"
#include "game/cli/flags.h"
#include "game/cli/tally.h"

typedef struct {
    const Arguments *arguments;
    const Rules *rules;
    int64_t seed; // this match's
    AiLevel levels[MAX_SEATS];
    uint64_t wizard_seeds[MAX_SEATS];
    Match match;
    Step step;
    Tally tally;
} Simulation;

// Also draws the next match's seed, so that any match can be played again from its own.
static int64_t begin(Simulation *run) {
    const HostOptions *host = &run->arguments->host;
    MatchOptions options = {.seat_count = (int16_t)host->computers,
                            .turns = host->options.turns,
                            .round_limit = host->options.round_limit};
    int shift = run->arguments->rotate ? run->tally.matches : 0;
    Rng rng = {(uint64_t)run->seed};
    int64_t next_seed = (int64_t)(rng_next(&rng) & MAX_SEED);
    for (int i = 0; i < host->computers; i++) {
        int seat = (i + shift) % host->computers;
        run->levels[seat] = host->levels[i];
        options.teams[seat] = host->teams[i];
        run->wizard_seeds[i] = rng_next(&rng);
    }
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed((uint64_t)run->seed, key);
    match_begin(run->rules, &run->match, &options, key);
    return next_seed;
}

static bool decide(Simulation *run, Seat seat, Order *order, Problem *problem) {
    const State *state = &run->match.state;
    AiLevel level = run->levels[seat];
    View view;
    match_view(run->rules, &run->match, seat, &view);
    clock_t start = clock();
    ai_decide(&view, level, run->wizard_seeds[seat], order);
    tally_thought(&run->tally, level, 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    run->tally.levels[level].rounds += state->phase == PHASE_CHOOSE;

    Reason reason = match_check(run->rules, &run->match, order);
    return reason == REASON_OK ||
           problem_set(problem, "Seed %lld, step %d: seat %d gave an illegal order. %s",
                       (long long)run->seed, (int)state->step, seat, reason_text(reason));
}

static bool play_to_the_end(Simulation *run, Problem *problem) {
    const State *state = &run->match.state;
    Step *step = &run->step;
    while (state->phase != PHASE_OVER) {
        if (console_asked_to_stop()) return problem_set(problem, "Stopped before the last match.");
        step->order_count = 0;
        for (Seat seat = 0; seat < state->seat_count; seat++) {
            if (!seats_have(state->awaited, seat)) continue;
            if (!decide(run, seat, &step->orders[step->order_count++], problem)) return false;
        }
        match_step(run->rules, &run->match, step, NULL);
    }
    return true;
}

static ExitStatus report(Simulation *run) {
    const State *state = &run->match.state;
    tally_match(&run->tally, state, run->levels);
    json_t *levels = json_array();
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        json_array_append_new(levels, json_string(AI_LEVEL_NAMES[run->levels[seat]]));
    }
    Checksum md5 = snapshot_checksum(run->rules, state);
    return console_result(state, &md5,
                          json_pack("{sI so}", "seed", (json_int_t)run->seed, "levels", levels));
}

// The line is wiped before anything else is printed, since results may share the terminal.
static bool play_with_progress(Simulation *run, Problem *problem) {
    if (!isatty(STDERR_FILENO)) return play_to_the_end(run, problem);
    int width =
        fprintf(stderr, "Match %d of %d\r", run->tally.matches + 1, run->arguments->matches);
    fflush(stderr);
    bool ended = play_to_the_end(run, problem);
    fprintf(stderr, "%*s\r", width, "");
    fflush(stderr);
    return ended;
}

ExitStatus command_simulate(const Arguments *arguments) {
    Simulation run = {.arguments = arguments, .seed = arguments->seed};
    run.rules = command_load_rules(arguments);
    if (!run.rules) return STATUS_FAILED;
    console_catch_signals();
    ExitStatus status = STATUS_DONE;
    while (status == STATUS_DONE && run.tally.matches < arguments->matches) {
        int64_t next_seed = begin(&run);
        Problem problem;
        status = play_with_progress(&run, &problem) ? report(&run) : console_fail(&problem);
        run.seed = next_seed;
    }
    tally_print(&run.tally, stderr);
    return status;
}
