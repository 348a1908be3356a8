#include "sim/ai/hard/race.h"

#include "sim/ai/hard/effort.h"
#include "sim/ai/hard/guess.h"

enum { MOST_GUESSES = 2000, WIDEST_GAP = 300 * 100 };

typedef struct {
    int entrant;
    int handicap;
    int64_t total;
} Runner;

typedef struct {
    int count;
    int guesses;
    Runner runners[MAX_ENTRANTS];
} Field;

// Every runner meets the same secrets and dice. False if the work ran out on the way.
static bool run_lap(const Mind *mind, const Race *race, Field *field, int64_t deadline) {
    Dream dream;
    Secrets guess;
    int values[MAX_ENTRANTS];
    guess_secrets(mind, &guess);
    uint64_t seed = rng_next(mind->rng);
    for (int i = 0; i < field->count; i++) {
        dream_begin(&dream, mind, &guess, seed);
        race->open(race->context, field->runners[i].entrant, &dream);
        values[i] = dream_finish(&dream, deadline) - field->runners[i].handicap;
        if (*mind->work >= deadline) return false;
    }
    for (int i = 0; i < field->count; i++) field->runners[i].total += values[i];
    field->guesses++;
    return true;
}

static void rank(Field *field) {
    for (int sorted = 1; sorted < field->count; sorted++) {
        Runner runner = field->runners[sorted];
        int i = sorted;
        for (; i > 0 && field->runners[i - 1].total < runner.total; i--)
            field->runners[i] = field->runners[i - 1];
        field->runners[i] = runner;
    }
}

static int halvings_left(int count) {
    int halvings = 0;
    for (; count > 1; count = (count + 1) / 2) halvings++;
    return halvings;
}

int race_run(const Mind *mind, const Race *race, int64_t work) {
    Field field = {.count = race->count};
    for (int i = 0; i < race->count; i++) {
        int gap = int_clamp(race->scores[0] - race->scores[i], 0, WIDEST_GAP);
        field.runners[i] = (Runner){.entrant = i, .handicap = gap * FIRST_IMPRESSION / (100 * 100)};
    }
    if (mind->state->turns == TURNS_SIMULTANEOUS) work = work * SIMULTANEOUS_WORK / 100;
    int64_t deadline = *mind->work + work * mind->effort / 100;
    bool in_time = true;
    while (field.count > 1 && in_time) {
        int64_t heat_end = *mind->work + (deadline - *mind->work) / halvings_left(field.count);
        while (in_time && field.guesses < MOST_GUESSES &&
               (*mind->work < heat_end || field.guesses < LEAST_GUESSES))
            in_time = run_lap(mind, race, &field, deadline);
        if (field.guesses < LEAST_GUESSES) return 0;
        rank(&field);
        field.count = (field.count + 1) / 2;
    }
    return field.runners[0].entrant;
}
