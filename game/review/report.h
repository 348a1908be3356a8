// The body of a result screen: who won, each wizard's kills, the highlights and the chart.
#pragma once

#include "game/battle/scene/lineup.h"
#include "game/review/story.h"
#include "game/ui/ui.h"

enum { REPORT_WIDTH = 1120 };

typedef struct {
    const Rules *rules;
    const State *last;
    const Lineup *lineup;
    const Story *story;
} Report;

// Draws the whole page but for its buttons, and returns the row that is left for them.
Rect report_draw(Ui *ui, Report report);
