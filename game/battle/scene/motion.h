// How the cues that are playing move, squash and fade the pieces.
#pragma once

#include "game/battle/scene/figure.h"
#include "game/battle/scene/scene.h"

typedef struct {
    Pose top[SQUARE_COUNT];
    Pose inner[SQUARE_COUNT];
    bool boarding[SQUARE_COUNT]; // the inner piece is still on its way in, with a pose of its own
    Pose corpse[SQUARE_COUNT];
} Poses;

// Adds to `poses`, which start as zeroes.
void motion_pose_cues(const Scene *scene, Poses *poses);

// Breathing, hovering and flickering at `now_ms`. `vigour` runs from 0, which is still, to 1.
void motion_pose_idle(const Scene *scene, int64_t now_ms, float vigour, Poses *poses);

// The pose of the piece that an EVENT_DESTROYED has just taken off the board.
Pose motion_pose_fallen(const Scene *scene, const Cue *cue);
