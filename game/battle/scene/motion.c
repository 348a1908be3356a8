#include "game/battle/scene/motion.h"

#include <math.h>

static float arch(float share) {
    return 4 * share * (1 - share);
}

static float eased(float share) {
    return share * share * (3 - 2 * share);
}

// From `to` back to `from`, in squares, times `share`.
static Vec way_back(const Event *event, float share) {
    return (Vec){(float)(square_x(event->from) - square_x(event->to)) * share,
                 (float)(square_y(event->from) - square_y(event->to)) * share};
}

static void travel(const Scene *scene, const Cue *cue, float height, Poses *poses) {
    const Event *event = &cue->event;
    float share = cue_share(scene->clock, cue->start, cue->end - cue->start);
    bool inside = event->piece.id && scene->shown.inner[event->to].id == event->piece.id;
    Pose *pose = inside ? &poses->inner[event->to] : &poses->top[event->to];
    if (share >= 1) {
        float landing = arch(cue_share(scene->clock, cue->end, 90));
        if (!scene->reduced_motion) pose->stretch = (Vec){0.06F * landing, -0.09F * landing};
        return;
    }
    poses->boarding[event->to] |= inside;
    if (scene->reduced_motion) {
        pose->fade = 1 - share;
        return;
    }
    pose->shift = way_back(event, 1 - (event->kind == EVENT_WALKED ? share : eased(share)));
    pose->lift = height * arch(share);
    if (event->kind == EVENT_WHIRLED) pose->angle = 0.6F * sinf(4 * PI * share);
}

// Draws back, lunges, holds, and returns.
static void lunge(const Scene *scene, const Cue *cue, Pose *pose) {
    int64_t now = scene->clock;
    if (scene->reduced_motion || now >= cue->end) return;
    Vec away = way_back(&cue->event, 1);
    float distance = fmaxf(hypotf(away.x, away.y), 1);
    float out = cue_share(now, cue->start + 100, 70);
    float reach = (distance - 0.5F) * out - 0.18F * cue_share(now, cue->start, 100) * (1 - out);
    pose->shift =
        way_back(&cue->event, -reach / distance * (1 - cue_share(now, cue->end - 100, 100)));
    if (away.x != 0) pose->mirror = away.x > 0;
}

static void flinch(const Scene *scene, const Cue *cue, Pose *pose) {
    float share = cue_share(scene->clock, cue->impact, 160);
    if (scene->clock < cue->impact || share >= 1 || scene->reduced_motion) return;
    if (cue->event.roll.success)
        pose->flash = fminf(1.6F * (1 - share), 1);
    else
        pose->shift.x += 0.05F * sinf(4 * PI * share);
}

static void pop_up(const Scene *scene, const Cue *cue, Pose *pose) {
    float share = cue_share(scene->clock, cue->impact, 220);
    if (scene->clock < cue->impact || share >= 1) return;
    pose->fade = 1 - fminf(share * (scene->reduced_motion ? 1.0F : 3.0F), 1);
    if (scene->reduced_motion) return;
    float size = share < 0.65F ? 1.15F * share / 0.65F : 1.15F - 0.15F * (share - 0.65F) / 0.35F;
    Kind kind = piece_kind(scene->rules, &cue->event.piece);
    bool rises = kind == KIND_WALL || kind == KIND_STRONGHOLD || cue->event.piece.raised;
    pose->stretch = (Vec){rises ? 0 : size - 1, size - 1};
    pose->flash = kind == KIND_CREATURE ? 1 - share : 0;
}

static void creep(const Scene *scene, const Cue *cue, Pose *pose) {
    float left = 1 - eased(cue_share(scene->clock, cue->start, cue->end - cue->start));
    if (left <= 0) return;
    pose->fade = left;
    if (scene->reduced_motion) return;
    pose->shift = way_back(&cue->event, left);
    pose->stretch = (Vec){-0.6F * left, -0.6F * left};
}

static void strain(const Scene *scene, const Cue *cue, Pose *pose) {
    float share = cue_share(scene->clock, cue->start, cue->end - cue->start);
    if (share >= 1 || scene->reduced_motion) return;
    if (cue->event.kind == EVENT_BLOCKED)
        pose->shift = way_back(&cue->event, -0.2F * arch(share));
    else if (cue->event.kind == EVENT_ANNOUNCED)
        pose->stretch.y = 0.08F * arch(share);
    else
        pose->angle = 0.12F * sinf(4 * PI * share);
}

static void pose_cue(const Scene *scene, const Cue *cue, Poses *poses) {
    const Event *event = &cue->event;
    switch (event->kind) {
    case EVENT_WALKED:
    case EVENT_ADVANCED: travel(scene, cue, 6.0F / 64, poses); break;
    case EVENT_FLEW: travel(scene, cue, 0.6F, poses); break;
    case EVENT_WHIRLED:
        travel(scene, cue, 0.6F, poses);
        poses->corpse[event->to] = poses->top[event->to];
        break;
    case EVENT_TOOK_BACK: travel(scene, cue, 0, poses); break;
    case EVENT_STRUCK:
        lunge(scene, cue, &poses->top[event->from]);
        flinch(scene, cue, &poses->top[event->to]);
        break;
    case EVENT_SHOT:
    case EVENT_BLASTED:
    case EVENT_JUDGED:
    case EVENT_DISBELIEVED:
    case EVENT_SUBVERTED: flinch(scene, cue, &poses->top[event->to]); break;
    case EVENT_APPEARED: pop_up(scene, cue, &poses->top[event->to]); break;
    case EVENT_SPREAD: creep(scene, cue, &poses->top[event->to]); break;
    case EVENT_ANNOUNCED:
    case EVENT_BROKE_AWAY:
    case EVENT_BLOCKED: strain(scene, cue, &poses->top[event->from]); break;
    case EVENT_CORPSE:
        poses->corpse[event->to].fade = 1 - cue_share(scene->clock, cue->start + 150, 250);
        break;
    default: break;
    }
}

void motion_pose_cues(const Scene *scene, Poses *poses) {
    for (int i = scene->first; i < scene->count; i++) {
        const Cue *cue = &scene->cues[i];
        if (cue->start <= scene->clock)
            pose_cue(scene, cue, poses);
        else if (i >= scene->applied)
            break;
    }
}

void motion_pose_idle(const Scene *scene, int64_t now_ms, float vigour, Poses *poses) {
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Piece *piece = &scene->shown.top[square];
        const Spell *species = &scene->rules->spells[piece->species];
        Pose *pose = &poses->top[square];
        int64_t time = now_ms + (int64_t)piece->id * 617; // out of step with its neighbours
        float breath = vigour * sinf(2 * PI * (float)(time % 1600) / 1600);
        if (kind_is_growth(species->kind))
            pose->mirror = piece->id % 2;
        else if (kind_is_being(species->kind))
            pose->mirror = scene_faces_left(scene, piece, square);
        if (species->kind == KIND_FIRE && vigour > 0) {
            pose->mirror = time / 167 % 2;
            pose->stretch.y = vigour * 0.05F * (float)(time / 167 % 3 - 1);
        } else if (species->stats.flying) {
            pose->lift = (1 + breath) * 2 / 64;
        } else if (kind_is_being(species->kind) || species->kind == KIND_BLOB) {
            pose->stretch.y = 0.02F * breath;
        }
        if (species->kind == KIND_BLOB)
            pose->stretch.y += 0.035F * (float)(piece->id * 7 % 5 - 2); // no two rows alike
    }
}

Pose motion_pose_fallen(const Scene *scene, const Cue *cue) {
    const Event *event = &cue->event;
    float share = cue_share(scene->clock, cue->start, cue->end - cue->start);
    Pose pose = {.fade = share * share,
                 .mirror = scene_faces_left(scene, &event->target, event->to)};
    if (scene->reduced_motion) return pose;
    if (event->cause == CAUSE_DISBELIEF || event->cause == CAUSE_SWEPT) {
        pose.stretch = (Vec){-share, 0.6F * share};
        pose.flash = share;
    } else if (kind_is_being(piece_kind(scene->rules, &event->target))) {
        pose.angle = (pose.mirror ? 1.5F : -1.5F) * share * share;
    } else {
        pose.stretch = (Vec){0.2F * share, -share};
    }
    return pose;
}
