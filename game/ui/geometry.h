// Points and rectangles in logical units, and the cuts that layouts are made of.
#pragma once

#include <stdbool.h>

#define PI 3.14159265F

typedef struct {
    float x, y;
} Vec;

typedef struct {
    float x, y, w, h;
} Rect;

// Each cut takes a strip off `from`, followed by `gap`, and returns the strip.
Rect rect_cut_left(Rect *from, float width, float gap);
Rect rect_cut_right(Rect *from, float width, float gap);
Rect rect_cut_top(Rect *from, float height, float gap);
Rect rect_cut_bottom(Rect *from, float height, float gap);

Rect rect_inset(Rect rect, float x, float y); // negative amounts grow it
Rect rect_moved(Rect rect, float x, float y);
Rect rect_around(Vec centre, float width, float height);
Rect rect_overlap(Rect a, Rect b);
Vec rect_centre(Rect rect);
bool rect_holds(Rect rect, Vec point);
// Moves `rect` as little as it takes.
Rect rect_kept_inside(Rect rect, Rect bounds);

Vec vec_moved(Vec point, float x, float y);
Vec vec_between(Vec from, Vec to, float share);
// The point `distance` along the way from `from` to `to`.
Vec vec_towards(Vec from, Vec to, float distance);
