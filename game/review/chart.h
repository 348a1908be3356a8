// Each side's strength by round, as lines marked with their owners' emblems.
#pragma once

#include "game/battle/scene/lineup.h"
#include "game/review/story.h"
#include "game/ui/ui.h"

// `last` tells who is allied with whom.
void chart_draw(Ui *ui, Rect box, const Story *story, const State *last, const Lineup *lineup);
