// Above the board: the round, the phase, a banner that says whose turn it is, and law and chaos.
#pragma once

#include "game/battle/scene/scene.h"
#include "game/ui/ui.h"

enum { BANNER_TEXT_SIZE = 256 };

// All zeroes is an empty banner. The caller keeps it between frames.
typedef struct {
    char text[BANNER_TEXT_SIZE];
    Seat seat;   // whose colour and emblem it bears, or NO_SEAT
    bool urgent; // it is the viewer's turn
    int64_t since;
} Banner;

// Slides it in if it says something new.
void banner_set(Banner *banner, Seat seat, bool urgent, const char *text, int64_t now_ms);

// "Ada moves", with a long name shortened so that the deed still fits.
void banner_name(char *text, size_t size, const char *name, const char *deed);

// What an onlooker is told: who is casting or moving, or who has won.
void banner_describe(Banner *banner, const Scene *scene, int64_t now_ms);

// `seconds_left` is negative without a timer.
void topbar_draw(Ui *ui, Rect bar, const Scene *scene, const Banner *banner, int64_t seconds_left);

Rect topbar_meter(Rect bar); // where law and chaos are shown
