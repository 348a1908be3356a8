// The sparks, beams and words that go with the cues that are playing.
#pragma once

#include "game/battle/scene/grid.h"
#include "game/battle/scene/scene.h"
#include "game/ui/ui.h"

void effects_draw(Ui *ui, Grid grid, const Scene *scene, const Cue *cue);
void effects_draw_caption(Ui *ui, Grid grid, const Scene *scene, const Cue *cue);
