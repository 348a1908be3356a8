// The baked art. A sprite is named after its SVG file: "giant-rat" for data/figures/giant-rat.svg,
// "icons/swords", "scenery/ground". Each is decoded and scaled once for a size, so animate through
// SpriteStyle and keep the box's size still.
#pragma once

#include "game/ui/palette.h"
#include "game/ui/ui.h"

// All zeroes draws the sprite as it is.
typedef struct {
    int owner;   // for figures with flags or roofs in their owner's colour
    Color tint;  // multiplies
    float fade;  // 1 is invisible
    float flash; // 1 is all white
    bool grey;
    bool mirror;
    Vec stretch; // about the feet: {0, 0.02} is 2% taller, {-1, -1} is nothing
    float angle; // about the feet, clockwise in radians
} SpriteStyle;

// Fills `box`. A figure that the atlas lacks is drawn as a stand-in.
void sprite_draw(Ui *ui, const char *name, Rect box, SpriteStyle style);
// The figure's head and shoulders, or the whole of a spell's icon.
void sprite_portrait(Ui *ui, const char *name, Rect box, SpriteStyle style);
// data/icons/NAME.svg in one colour.
void sprite_icon(Ui *ui, const char *name, Vec centre, float size, Color color);

const char *sprite_wizard(int owner); // the name of that colour's wizard
void sprite_badge(Ui *ui, int owner, Vec centre, float size, float opacity);
// The disc that a piece stands on, without its badge. `square` is the board square.
void sprite_base(Ui *ui, int owner, Rect square, float opacity);
