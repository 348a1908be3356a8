#include "game/battle/scene/scene.h"

#include "game/battle/panels/narration.h"
#include "sim/base/memory.h"

#include <string.h>

// Past this backlog the scene hurries, so that nobody is left far behind the match.
enum { HURRY_AFTER_MS = 12000 };

static void drop_cues(Scene *scene) {
    for (int i = scene->applied; i < scene->count; i++) free(scene->cues[i].after);
    scene->first = scene->applied = scene->count = 0;
    scene->free_at = scene->clock;
    scene->fall_at = 0;
}

void scene_close(Scene *scene) {
    drop_cues(scene);
    free(scene->cues);
    scene->cues = NULL;
    scene->capacity = 0;
}

static void settle(Scene *scene, const State *state) {
    scene->shown = *state;
    scene->actor = state_one_at_a_time(state) ? seats_first(state->awaited) : NO_SEAT;
}

void scene_show(Scene *scene, const State *state) {
    drop_cues(scene);
    scene->fizzled = NO_SPELL;
    settle(scene, state);
}

static void make_room(Scene *scene, int more) {
    if (scene->count + more <= scene->capacity) return;
    if (scene->first > 0) {
        scene->count -= scene->first;
        scene->applied -= scene->first;
        memmove(scene->cues, scene->cues + scene->first, (size_t)scene->count * sizeof(Cue));
        scene->first = 0;
    }
    scene->capacity = int_max(scene->capacity, 2 * (scene->count + more));
    scene->cues = memory_resize(scene->cues, (size_t)scene->capacity * sizeof(Cue));
}

static void turn_to_face(Scene *scene, const Event *event) {
    int dx = square_x(event->to) - square_x(event->from);
    bool goes = event->kind == EVENT_WALKED || event->kind == EVENT_FLEW ||
                event->kind == EVENT_STRUCK || event->kind == EVENT_SHOT;
    int8_t *facing = &scene->facings[(unsigned)event->piece.id % SCENE_FACINGS];
    if (goes && dx != 0) *facing = dx > 0 ? 1 : -1;
    if (event->kind == EVENT_APPEARED || event->kind == EVENT_SPREAD) *facing = 0;
}

static void note_your_fortunes(Scene *scene, const Event *event) {
    Seat you = scene->lineup.you;
    if (narration_tells_of_death(event, you)) scene->fatal = *event;
    if (event->kind == EVENT_ROUND) scene->fizzled = NO_SPELL;
    if (event->kind == EVENT_CAST && event->seat == you && !event->roll.success)
        scene->fizzled = event->spell;
}

static void apply_next(Scene *scene, bool aloud) {
    Cue *cue = &scene->cues[scene->applied++];
    const Event *event = &cue->event;
    if (event->kind != EVENT_COUNT) {
        event_apply(&scene->shown, event);
        turn_to_face(scene, event);
        if (event->kind == EVENT_TURN || event->kind == EVENT_ANNOUNCED) scene->actor = event->seat;
        if (event->kind == EVENT_PHASE) scene->actor = NO_SEAT;
        if (scene->journal)
            narration_write(scene->journal, scene->rules, &scene->shown, &scene->lineup, event);
        note_your_fortunes(scene, event);
        if (scene->audio && aloud) audio_play(scene->audio, cue_sound(scene->rules, event));
    }
    if (cue->after) settle(scene, cue->after);
    free(cue->after);
    cue->after = NULL;
}

static void apply_due(Scene *scene) {
    while (scene->applied < scene->count && scene->cues[scene->applied].impact <= scene->clock)
        apply_next(scene, true);
    while (scene->first < scene->applied &&
           scene->cues[scene->first].end + CUE_LINGER_MS <= scene->clock)
        scene->first++;
}

// Being engaged takes no time, and must not part the pieces that move in one tick.
static void queue_events(Scene *scene, const Event *events, int count) {
    const Cue *previous = NULL;
    for (int i = 0; i < count; i++) {
        Cue *cue = &scene->cues[scene->count++];
        *cue = cue_schedule(scene->rules, &events[i], previous, scene->free_at);
        if (events[i].kind != EVENT_ENGAGED)
            previous = cue;
        else if (previous)
            cue->impact = previous->impact;
        if (events[i].kind == EVENT_DIED && events[i].seat == scene->lineup.you)
            scene->fall_at = cue->end;
        if (cue->end > scene->free_at) scene->free_at = cue->end;
    }
}

void scene_play(Scene *scene, const Event *events, int count, const State *after) {
    make_room(scene, count + 1);
    if (scene->free_at < scene->clock) scene->free_at = scene->clock;
    queue_events(scene, events, count);
    if (after) {
        State *copy = memory_new(sizeof *copy);
        *copy = *after;
        int64_t at = scene->free_at;
        scene->cues[scene->count++] = (Cue){{.kind = EVENT_COUNT}, at, at, at, copy};
    }
    apply_due(scene);
}

void scene_advance(Scene *scene, int64_t now_ms) {
    // The computers finish the match at once when you die, which is no reason to rush your death.
    int64_t horizon = scene->fall_at > scene->clock ? scene->fall_at : scene->free_at;
    float speed = scene->speed * (horizon - scene->clock > HURRY_AFTER_MS ? 2.0F : 1.0F);
    if (scene_stirring(scene)) scene->clock += (int64_t)((float)(now_ms - scene->last_now) * speed);
    scene->last_now = now_ms;
    apply_due(scene);
}

void scene_skip(Scene *scene) {
    while (scene->applied < scene->count) apply_next(scene, false);
    drop_cues(scene);
}

// The start of the next round, provided that something is cast in it; otherwise -1.
static int next_played_round(const Scene *scene) {
    int round = -1;
    for (int i = scene->applied; i < scene->count; i++) {
        EventKind kind = scene->cues[i].event.kind;
        if (round >= 0 && (kind == EVENT_ANNOUNCED || kind == EVENT_PASSED)) return round;
        if (kind == EVENT_ROUND) round = i;
    }
    return -1;
}

void scene_skip_round(Scene *scene) {
    int round = next_played_round(scene);
    if (round < 0) {
        scene_skip(scene);
        return;
    }
    while (scene->applied <= round) apply_next(scene, false);
    scene->first = round;
    scene->clock = scene->cues[round].start;
}

bool scene_busy(const Scene *scene) {
    return scene->clock < scene->free_at;
}

bool scene_stirring(const Scene *scene) {
    return scene->first < scene->count;
}

bool scene_faces_left(const Scene *scene, const Piece *piece, Square square) {
    int facing = scene->facings[(unsigned)piece->id % SCENE_FACINGS];
    return facing ? facing < 0 : square_x(square) > BOARD_W / 2;
}
