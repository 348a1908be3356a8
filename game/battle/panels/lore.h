// What a spell does, in words made from its row of the rules, so that a mod's are right too.
#pragma once

#include "sim/rules.h"

enum { LORE_SIZE = 256 };

void lore_describe(char text[LORE_SIZE], const Spell *spell);

// The most telling thing about a creature with these figures, or "".
const char *lore_trait(Stats stats);
