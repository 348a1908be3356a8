// An event's place in time: when it starts, when it changes the board, and how it sounds.
#pragma once

#include "game/audio/synth.h"
#include "sim/event.h"

// Times are milliseconds on the scene's clock.
typedef struct {
    Event event;
    int64_t start;
    int64_t impact; // the event is applied
    int64_t end;    // the next may start
    State *after;   // the scene's: what to show once this cue has been applied, or NULL
} Cue;

// Words and sparks outlast their cue by this much, without holding anything up.
enum { CUE_LINGER_MS = 900 };

// `previous` may be NULL. An event that does not happen together with it starts at `free_at`.
Cue cue_schedule(const Rules *rules, const Event *event, const Cue *previous, int64_t free_at);

Sound cue_sound(const Rules *rules, const Event *event);

// How far `now` is through the `length` milliseconds from `start`: 0 to 1.
static inline float cue_share(int64_t now, int64_t start, int64_t length) {
    if (now >= start + length) return 1;
    return now <= start ? 0 : (float)(now - start) / (float)length;
}
