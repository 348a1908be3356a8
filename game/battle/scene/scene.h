// The match as it is being shown: a State that follows the real one by playing its events, one
// after another. It knows no rule and no session, and draws nothing: see arena.h.
#pragma once

#include "game/audio/audio.h"
#include "game/battle/panels/journal.h"
#include "game/battle/scene/cue.h"
#include "game/battle/scene/lineup.h"

enum { SCENE_FACINGS = 512 };

// Fill in the first group, zero the rest, and call scene_show. Its pointers must outlive it.
typedef struct {
    const Rules *rules;
    Lineup lineup;
    Journal *journal; // may be NULL; gets a line for each event as it happens
    Audio *audio;     // may be NULL
    float speed;      // 1 is usual, 0 is paused
    bool reduced_motion;

    State shown;
    Seat actor;      // who is casting or moving, or NO_SEAT
    int64_t clock;   // runs at `speed`
    int64_t free_at; // when the last cue ends
    int64_t fall_at; // when your wizard's death has been played, if that is queued
    Event fatal;     // what killed your wizard; all zeroes until that has been shown
    SpellId fizzled; // your spell of this round, if it has failed; clear it once that is old news
    int64_t last_now;
    Cue *cues; // those before `first` are over, and those before `applied` have had their impact
    int first, applied, count, capacity;
    int8_t facings[SCENE_FACINGS]; // by piece id: 1 right, -1 left, 0 not yet known
} Scene;

void scene_close(Scene *scene);

// Drops whatever was still to be played, and shows this state.
void scene_show(Scene *scene, const State *state);

// Queues one step's events. `after` may be NULL; it brings what events do not, such as who is
// awaited and which pieces are spent.
void scene_play(Scene *scene, const Event *events, int count, const State *after);

// Call it in every pass, before scene_play.
void scene_advance(Scene *scene, int64_t now_ms);

// Plays everything that is queued, at once and without a sound.
void scene_skip(Scene *scene);
// The same, but with several rounds queued it goes only as far as the next.
void scene_skip_round(Scene *scene);

bool scene_busy(const Scene *scene);     // events are still playing
bool scene_stirring(const Scene *scene); // or their last sparks are still in the air
bool scene_faces_left(const Scene *scene, const Piece *piece, Square square);
