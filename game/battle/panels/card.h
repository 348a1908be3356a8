// The parchment card that shows one piece or one spell. It wants at least 280 by 140.
#pragma once

#include "game/battle/scene/scene.h"
#include "game/ui/ui.h"

// `illusion` is for the viewer's own.
// Whom to show when nothing is pointed at: the acting wizard, or else any. NULL if none is left.
const Piece *card_standby(const Scene *scene);

void card_draw_piece(Ui *ui, Rect card, const Scene *scene, const Piece *piece, bool illusion);
void card_draw_corpse(Ui *ui, Rect card, const Spell *species);
void card_draw_spell(Ui *ui, Rect card, const Spell *spell, int colour, int chance);
