#include "game/ui/geometry.h"

#include <math.h>

Rect rect_cut_left(Rect *from, float width, float gap) {
    Rect strip = {from->x, from->y, width, from->h};
    from->x += width + gap;
    from->w -= width + gap;
    return strip;
}

Rect rect_cut_right(Rect *from, float width, float gap) {
    Rect strip = {from->x + from->w - width, from->y, width, from->h};
    from->w -= width + gap;
    return strip;
}

Rect rect_cut_top(Rect *from, float height, float gap) {
    Rect strip = {from->x, from->y, from->w, height};
    from->y += height + gap;
    from->h -= height + gap;
    return strip;
}

Rect rect_cut_bottom(Rect *from, float height, float gap) {
    Rect strip = {from->x, from->y + from->h - height, from->w, height};
    from->h -= height + gap;
    return strip;
}

Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

Rect rect_moved(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

Rect rect_around(Vec centre, float width, float height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Rect rect_overlap(Rect a, Rect b) {
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(0, fminf(a.x + a.w, b.x + b.w) - x),
                  fmaxf(0, fminf(a.y + a.h, b.y + b.h) - y)};
}

Vec rect_centre(Rect rect) {
    return (Vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

bool rect_holds(Rect rect, Vec point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

Vec vec_between(Vec from, Vec to, float share) {
    return (Vec){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Vec vec_moved(Vec point, float x, float y) {
    return (Vec){point.x + x, point.y + y};
}

Vec vec_towards(Vec from, Vec to, float distance) {
    return vec_between(from, to, distance / fmaxf(hypotf(to.x - from.x, to.y - from.y), 0.001F));
}

Rect rect_kept_inside(Rect rect, Rect bounds) {
    rect.x = fmaxf(fminf(rect.x, bounds.x + bounds.w - rect.w), bounds.x);
    rect.y = fmaxf(fminf(rect.y, bounds.y + bounds.h - rect.h), bounds.y);
    return rect;
}
