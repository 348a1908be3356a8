#include "game/battle/scene/arena.h"

#include "game/battle/scene/effects.h"
#include "game/battle/scene/motion.h"
#include "game/ui/draw.h"

// Pieces breathe for this long after the last input, and settle during the last part of it.
enum { BREATHING_MS = 2500, SETTLING_MS = 600, BREATH_FRAME_MS = 50 };

// Lights add up, so in a blaze only some of the fires need one.
enum { MAX_FIRE_GLOWS = 10 };

static void draw_brass_corners(Ui *ui, Rect board) {
    static const Vec CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (size_t i = 0; i < COUNT(CORNERS); i++) {
        Vec at = {board.x + board.w * CORNERS[i].x, board.y + board.h * CORNERS[i].y};
        float x = 1 - 2 * CORNERS[i].x;
        float y = 1 - 2 * CORNERS[i].y;
        Vec bracket[] = {at,
                         vec_moved(at, 26 * x, 0),
                         vec_moved(at, 19 * x, 6 * y),
                         vec_moved(at, 10 * x, 10 * y),
                         vec_moved(at, 6 * x, 19 * y),
                         vec_moved(at, 0, 26 * y)};
        draw_polygon(ui, bracket, COUNT(bracket), 0xffd2a24c);
    }
}

void arena_draw_ground(Ui *ui, Grid grid, const Scene *scene) {
    if (!ui_painting(ui)) return;
    sprite_draw(ui, "scenery/ground", grid_bounds(grid), (SpriteStyle){0});
    draw_brass_corners(ui, grid_bounds(grid));
    int fires = 0;
    for (int square = 0; square < SQUARE_COUNT; square++)
        fires += piece_kind(scene->rules, &scene->shown.top[square]) == KIND_FIRE;
    Rect outer = draw_clip(ui, grid_bounds(grid));
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Piece *piece = &scene->shown.top[square];
        if (piece_kind(scene->rules, piece) == KIND_FIRE &&
            piece->id % (1 + fires / MAX_FIRE_GLOWS) == 0)
            draw_glow(ui, grid_centre(grid, square), grid.side * 1.1F, 0x70ff8a28);
    }
    draw_unclip(ui, outer);
}

static Figure figure_seen(const Scene *scene, Viewpoint viewpoint, const Piece *piece) {
    Figure figure = figure_of(scene->rules, &scene->shown, &scene->lineup, piece);
    figure.illusion = viewpoint.secrets && secrets_is_illusion(viewpoint.secrets, piece->id);
    return figure;
}

static bool looks_spent(const State *state, const Piece *piece) {
    return state->turns == TURNS_CLASSIC && state->phase == PHASE_MOVE && piece->spent &&
           piece->id != state->active.piece && seats_have(state->awaited, piece->owner);
}

static void draw_square(Ui *ui, Grid grid, const Scene *scene, Viewpoint viewpoint,
                        const Poses *poses, Square square) {
    const Piece *top = &scene->shown.top[square];
    const Piece *inner = &scene->shown.inner[square];
    Figure figure = figure_seen(scene, viewpoint, top);
    Figure held = inner->id ? figure_seen(scene, viewpoint, inner) : (Figure){0};
    Pose pose = poses->top[square];
    pose.dimmed = looks_spent(&scene->shown, top);
    if (top->id == viewpoint.lifted && !scene->reduced_motion) pose.lift += viewpoint.lift * 3 / 64;
    bool boarding = inner->id && poses->boarding[square];
    figure_draw(ui, grid_rect(grid, square), &figure, inner->id && !boarding ? &held : NULL, pose);
    if (boarding) figure_draw(ui, grid_rect(grid, square), &held, NULL, poses->inner[square]);
}

static void draw_corpse(Ui *ui, Grid grid, const Scene *scene, Pose pose, Square square) {
    Rect box = rect_moved(grid_rect(grid, square), pose.shift.x * grid.side,
                          (pose.shift.y - pose.lift) * grid.side);
    figure_draw_corpse(ui, box, scene->rules->spells[scene->shown.corpses[square]].figure,
                       1 - pose.fade);
}

static void draw_standing(Ui *ui, Grid grid, const Scene *scene, Viewpoint viewpoint,
                          const Poses *poses) {
    const State *state = &scene->shown;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (state->corpses[square] && state_is_open(state, square))
            draw_corpse(ui, grid, scene, poses->corpse[square], square);
    // Pieces on the move pass in front of those that stand.
    for (int moving = 0; moving < 2; moving++) {
        for (int square = 0; square < SQUARE_COUNT; square++) {
            Vec shift = poses->top[square].shift;
            if (state->top[square].id && (shift.x != 0 || shift.y != 0) == moving)
                draw_square(ui, grid, scene, viewpoint, poses, square);
        }
    }
}

typedef void CueArtist(Ui *ui, Grid grid, const Scene *scene, const Cue *cue);

static void draw_fallen(Ui *ui, Grid grid, const Scene *scene, const Cue *cue) {
    if (cue->event.kind != EVENT_DESTROYED || scene->clock >= cue->end) return;
    Figure figure = figure_of(scene->rules, &scene->shown, &scene->lineup, &cue->event.target);
    figure_draw(ui, grid_rect(grid, cue->event.to), &figure, NULL, motion_pose_fallen(scene, cue));
}

static void draw_cues(Ui *ui, Grid grid, const Scene *scene, CueArtist *artist) {
    for (int i = scene->first; i < scene->count; i++) {
        const Cue *cue = &scene->cues[i];
        if (cue->start <= scene->clock)
            artist(ui, grid, scene, cue);
        else if (i >= scene->applied)
            break;
    }
}

static float vigour_of(const Ui *ui, const Scene *scene) {
    if (scene->reduced_motion || !ui_visible(ui)) return 0;
    return 1 - cue_share(ui_idle_ms(ui), BREATHING_MS - SETTLING_MS, SETTLING_MS);
}

void arena_draw_pieces(Ui *ui, Grid grid, const Scene *scene, Viewpoint viewpoint) {
    float vigour = vigour_of(ui, scene);
    if (scene_stirring(scene) && scene->speed > 0)
        ui_animate(ui);
    else if (vigour > 0)
        ui_redraw_in(ui, BREATH_FRAME_MS);
    if (!ui_painting(ui)) return;

    Poses poses = {0};
    motion_pose_idle(scene, ui_now(ui), vigour, &poses);
    motion_pose_cues(scene, &poses);
    draw_standing(ui, grid, scene, viewpoint, &poses);
    draw_cues(ui, grid, scene, draw_fallen);
    Rect outer = draw_clip(ui, grid_bounds(grid));
    draw_cues(ui, grid, scene, effects_draw);
    draw_cues(ui, grid, scene, effects_draw_caption);
    draw_unclip(ui, outer);
}
