// Anti-aliased shapes, in logical units.
#pragma once

#include "game/ui/palette.h"
#include "game/ui/ui.h"

void draw_rect(Ui *ui, Rect rect, Color color); // edges on whole pixels
void draw_round(Ui *ui, Rect rect, float radius, Color color);
void draw_outline(Ui *ui, Rect rect, float radius, float thickness, Color color); // inside `rect`
void draw_disc(Ui *ui, Vec centre, float radius, Color color);
void draw_ring(Ui *ui, Vec centre, float radius, float thickness, Color color);
void draw_ellipse(Ui *ui, Rect box, Color color);
void draw_line(Ui *ui, Vec from, Vec to, float thickness, Color color); // round ends
void draw_polygon(Ui *ui, const Vec *points, int count, Color color);   // must not cross itself
void draw_glow(Ui *ui, Vec centre, float radius, Color color); // adds light; alpha is strength

// Narrows drawing and pointing to `rect`. Pass what it returns to draw_unclip.
Rect draw_clip(Ui *ui, Rect rect);
void draw_unclip(Ui *ui, Rect previous);

// Paints something costly once for each `key` and size, and from then on copies it. The painter is
// given a box of the same size on a clear picture.
typedef void Painter(Ui *ui, Rect box, const void *data);
void draw_cached(Ui *ui, const char *key, Rect box, float opacity, Painter *painter,
                 const void *data);
