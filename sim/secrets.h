// What only some may know, and the view that screens and computer wizards are limited to.
#pragma once

#include "sim/base/digest.h"
#include "sim/state.h"

enum { MATCH_KEY_SIZE = SHA256_SIZE, MAX_ILLUSIONS = 2 * SQUARE_COUNT };

typedef struct {
    SpellId hand[MAX_HAND];
    int16_t hand_size;
    SpellId chosen; // from the choice until it is resolved
    bool chosen_illusion;
    int16_t illusion_count;
    PieceId illusions[MAX_ILLUSIONS]; // may still list some that are gone
} SeatSecrets;

typedef struct {
    uint8_t key[MATCH_KEY_SIZE]; // all chance is derived from it
    SeatSecrets seats[MAX_SEATS];
} Secrets;

// A spectator's has NO_SEAT and empty secrets. The rules outlive the view.
typedef struct {
    const Rules *rules;
    State state;
    Seat seat;
    SeatSecrets secrets;
} View;

bool secrets_in_hand(const SeatSecrets *secrets, SpellId spell);
bool secrets_is_illusion(const SeatSecrets *secrets, PieceId piece);
bool secrets_equal(const SeatSecrets *a, const SeatSecrets *b);
