// One piece as it looks on a square: base, figure, badge, and whatever it carries or holds.
#pragma once

#include "game/battle/scene/lineup.h"
#include "game/ui/sprite.h"

// All zeroes is a piece at rest.
typedef struct {
    Vec shift;  // in squares; the base comes too
    float lift; // in squares; the base stays on the ground
    Vec stretch;
    float angle, fade, flash;
    bool mirror;
    bool dimmed;
} Pose;

typedef struct {
    const char *sprite;
    Kind kind;
    int colour;
    bool raised, illusion, shadowy;
    const char *upgrades[UPGRADE_COUNT]; // sprites, or NULL
} Figure;

Figure figure_of(const Rules *rules, const State *state, const Lineup *lineup, const Piece *piece);
Figure figure_of_spell(const Spell *spell, int colour);

// `inner` is its rider, guest or prisoner, or NULL.
void figure_draw(Ui *ui, Rect square, const Figure *figure, const Figure *inner, Pose pose);
void figure_draw_corpse(Ui *ui, Rect square, const char *sprite, float opacity);
