// The tutorial's position and its lessons. The match is a real one with real dice, so each lesson
// waits for its moment, and is passed over if luck has taken its subject away.
#pragma once

#include "game/battle/battle.h"
#include "sim/match.h"

// For HostOptions.stage: two seats, the pupil's first.
void lessons_stage(const Rules *rules, Match *match);

BattleGuide lessons_guide(void);
