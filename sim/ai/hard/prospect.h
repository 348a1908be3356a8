// How likely a side is to win from the start of a round, judged without playing on.
#pragma once

#include "sim/ai/mind.h"

enum { WON = 10000 };

typedef enum {
    ASSET_REAL_ARMY,     // points
    ASSET_HIDDEN_ARMY,   // points of illusions, as far as they pass for real
    ASSET_DOUBTED_ARMY,  // and as far as they do not
    ASSET_CREATURES,     // their number
    ASSET_GROWTHS,       // the same
    ASSET_PERIL,         // percent, to a wizard on foot
    ASSET_COVERED_PERIL, // percent, to what he rides or shelters in
    ASSET_PERIL_FIRST,   // ASSET_PERIL again, if he is the first to move in classic turns
    ASSET_DEFENCE,
    ASSET_COMBAT,
    ASSET_MOVEMENT,
    ASSET_MOUNTED,
    ASSET_SHELTERED,
    ASSET_HAND,       // points that his spells promise, at their present odds
    ASSET_BEST_SPELL, // points that the best of them gains on this board
    ASSET_COUNT
} Asset;

void prospect_count_assets(const Mind *mind, int assets[ASSET_COUNT]);

// From 0 to WON, for the mind's side in an imagined match: over, or waiting for spells.
int prospect_of(const Mind *mind, const State *state, const Secrets *guess);

// What a draw is worth.
int prospect_of_draw(const State *state);
