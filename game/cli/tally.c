#include "game/cli/tally.h"

#include <math.h>

static const double Z_95 = 1.959964;

void tally_match(Tally *tally, const State *end, const AiLevel levels[MAX_SEATS]) {
    tally->seat_count = end->seat_count;
    tally->matches++;
    tally->draws += !end->winners;
    tally->rounds += end->round;
    tally->squared_rounds += (double)end->round * end->round;
    bool counted[AI_LEVEL_COUNT] = {false};
    for (Seat seat = 0; seat < end->seat_count; seat++) {
        LevelTally *level = &tally->levels[levels[seat]];
        level->played = true;
        if (!seats_have(end->winners, seat)) continue;
        tally->seat_wins[seat]++;
        level->wins += !counted[levels[seat]];
        counted[levels[seat]] = true;
    }
}

void tally_thought(Tally *tally, AiLevel level, double ms) {
    tally->levels[level].thinking_ms += ms;
    tally->levels[level].slowest_ms = fmax(tally->levels[level].slowest_ms, ms);
}

Interval tally_interval(int hits, int tries) {
    double z2 = Z_95 * Z_95;
    double centre = (hits + z2 / 2) / (tries + z2);
    double spread = Z_95 * sqrt((double)hits * (tries - hits) / tries + z2 / 4) / (tries + z2);
    return (Interval){fmax(0, centre - spread), fmin(1, centre + spread)};
}

static void print_share(FILE *out, const char *name, int hits, int tries) {
    fprintf(out, "%-8s %7d", name, hits);
    if (!tries) return;
    Interval interval = tally_interval(hits, tries);
    fprintf(out, "  %5.1f%%  %5.1f to %5.1f%%", 100.0 * hits / tries, 100 * interval.low,
            100 * interval.high);
}

static void print_rounds(const Tally *tally, FILE *out) {
    double mean = tally->rounds / tally->matches;
    fprintf(out, "%-8s %7s  %5.1f ", "rounds", "", mean);
    if (tally->matches > 1) {
        double variance =
            fmax(0, tally->squared_rounds - mean * tally->rounds) / (tally->matches - 1);
        double spread = Z_95 * sqrt(variance / tally->matches);
        fprintf(out, "  %5.1f to %5.1f", fmax(0, mean - spread), mean + spread);
    }
    fputc('\n', out);
}

void tally_print(const Tally *tally, FILE *out) {
    if (!tally->matches) return;
    int decided = tally->matches - tally->draws;
    fprintf(out, "Matches: %d. Wins are shares of the %d decided.\n", tally->matches, decided);
    fputs("           count   share     95% interval  CPU ms a round  slowest\n", out);
    for (int seat = 0; seat < tally->seat_count; seat++) {
        char name[16];
        snprintf(name, sizeof name, "seat %d", seat);
        print_share(out, name, tally->seat_wins[seat], decided);
        fputc('\n', out);
    }
    for (int i = 0; i < AI_LEVEL_COUNT; i++) {
        const LevelTally *level = &tally->levels[i];
        if (!level->played) continue;
        print_share(out, AI_LEVEL_NAMES[i], level->wins, decided);
        fprintf(out, "%*.2f %8.1f\n", decided ? 16 : 41, level->thinking_ms / (double)level->rounds,
                level->slowest_ms);
    }
    print_share(out, "draws", tally->draws, tally->matches);
    fputc('\n', out);
    print_rounds(tally, out);
}
