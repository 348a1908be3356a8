// Seeded random matches, for property tests, fuzzing and benchmarks.
#pragma once

#include "sim/match.h"

// The built-in rules, read once.
const Rules *random_play_rules(void);

// 2 to 8 wizards in either style of turn, sometimes in teams.
void random_play_begin(Match *match, uint64_t seed);

// Puts a random creature or object of a random seat on every open square.
void random_play_fill_board(Match *match, Rng *rng);

// A legal order of any kind but a concession.
void random_play_order(const View *view, Rng *rng, Order *order);

// Legal orders from the awaited seats, or very rarely a concession.
void random_play_orders(const Rules *rules, const Match *match, Rng *rng, Step *step);

// Gives one of the order's fields a random value, in range or not.
void random_play_spoil(Order *order, Rng *rng);
