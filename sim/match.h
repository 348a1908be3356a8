// A match as its host holds it: the state with every secret.
#pragma once

#include "sim/step.h"

enum { ROUND_LIMIT_USUAL = 0, ROUND_LIMIT_NONE = -1, NO_TEAM = 0 };

typedef struct {
    int16_t seat_count;
    TurnStyle turns;
    int32_t round_limit;
    int8_t teams[MAX_SEATS]; // seats with the same number, other than NO_TEAM, are allies
} MatchOptions;

// In rounds; 0 for none.
int32_t match_round_limit(const MatchOptions *options);

typedef struct {
    State state;
    Secrets secrets;
} Match;

// Whether there are at least two sides.
bool match_has_rivals(const MatchOptions *options);

// Rolls the wizards and deals their hands. A real match's key comes from digest_random.
void match_begin(const Rules *rules, Match *match, const MatchOptions *options,
                 const uint8_t key[MATCH_KEY_SIZE]);

// For simulations and tests, where chance need not be secret.
void match_key_from_seed(uint64_t seed, uint8_t key[MATCH_KEY_SIZE]);

// order_check_own for the order's seat.
Reason match_check(const Rules *rules, const Match *match, const Order *order);

// Runs `step`, whose orders have passed match_check and step_check, sorts them by seat, and fills
// in its dice and answers. The orders keep their secret parts until order_make_public.
void match_step(const Rules *rules, Match *match, Step *step, Events *events);

// NO_SEAT gives a spectator's.
void match_view(const Rules *rules, const Match *match, Seat seat, View *view);
