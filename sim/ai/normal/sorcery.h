// Scores spells and their targets.
#pragma once

#include "sim/ai/normal/shortlist.h"
#include "sim/ai/normal/survey.h"

// Offers the legal targets that are worth anything, scored as if the spell had been cast. A spell
// that takes no target is offered with the wizard's own square.
void sorcery_list_targets(const Survey *survey, SpellId spell, Shortlist *list);

// Offers each spell in the hand that is of any use, with its best target; a creature both as real
// and as an illusion.
void sorcery_list_spells(const Survey *survey, Shortlist *list);

// The points that a spell is worth in the hand, were it sure to work, whatever the board.
int sorcery_promise(const Mind *mind, SpellId spell);
