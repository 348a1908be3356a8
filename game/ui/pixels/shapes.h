// Turns outlines into anti-aliased pixels.
#pragma once

#include "game/ui/pixels/canvas.h"

void shape_polygon(const Canvas *canvas, const Vec *points, int count, Pixel pixel);
// A `thickness` of 0 fills it.
void shape_round(const Canvas *canvas, Rect rect, float radius, float thickness, Pixel pixel);
