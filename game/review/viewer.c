// The replay viewer: the battle's scene and panels, fed from a match file.
#include "game/review/review.h"

#include "game/battle/panels/card.h"
#include "game/battle/panels/layout.h"
#include "game/battle/panels/players.h"
#include "game/battle/panels/topbar.h"
#include "game/battle/scene/arena.h"
#include "game/review/report.h"
#include "game/screens/page.h"
#include "game/ui/draw.h"
#include "sim/base/memory.h"

#include <stdio.h>

static const char *const SPEED_NAMES[] = {"Half speed", "Usual speed", "2× speed", "4× speed",
                                          "8× speed"};
static const float SPEEDS[] = {0.5F, 1, 2, 4, 8};
enum { USUAL_SPEED = 1, GAP = 6 };

typedef struct {
    Replay *replay;
    Scene scene;
    Journal journal;
    Banner banner;
    bool playing, ended;
    int speed;
    int32_t sought; // the round last asked of the bar, while it is held
    Square cursor;
    bool showing_story;
    Story story;
    Events events;
} Viewer;

static void halt(App *app, Viewer *viewer, const Problem *problem) {
    viewer->playing = false;
    viewer->ended = true;
    if (problem) app_alert(app, "The replay stops here", problem->text);
}

static void next_step(App *app, Viewer *viewer) {
    Problem problem;
    ReplayResult result = replay_next(viewer->replay, &viewer->events, &problem);
    if (result == REPLAY_STEPPED)
        scene_play(&viewer->scene, viewer->events.list, viewer->events.count, NULL);
    else if (result == REPLAY_JUMPED)
        scene_show(&viewer->scene, replay_state(viewer->replay));
    else
        halt(app, viewer, result == REPLAY_FAILED ? &problem : NULL);
    ui_invalidate(app->ui);
}

static void start_afresh(Viewer *viewer) {
    const State *state = replay_state(viewer->replay);
    journal_clear(&viewer->journal);
    scene_show(&viewer->scene, state);
    scene_play(&viewer->scene, &(Event){.kind = EVENT_ROUND, .amount = state->round}, 1, NULL);
    scene_skip(&viewer->scene);
}

// One past the last round is the end of the match.
static void seek(App *app, Viewer *viewer, int32_t round) {
    Problem problem;
    viewer->ended = false;
    if (!replay_seek_round(viewer->replay, round, &problem)) halt(app, viewer, &problem);
    start_afresh(viewer);
    ui_invalidate(app->ui);
}

static void round_bar(App *app, Viewer *viewer, Rect strip) {
    Ui *ui = app->ui;
    const State *shown = &viewer->scene.shown;
    int32_t end = replay_last_state(viewer->replay)->round + 1;
    int32_t now = shown->phase == PHASE_OVER ? end : int_clamp(shown->round, 1, end);
    Touch touch = input_touch(ui, "Round", strip, TOUCH_TAKES_X);
    Rect track = rect_inset(strip, 16, strip.h / 2 - 3);
    float pitch = track.w / (float)(end - 1);

    int32_t wanted = now + touch.dx + input_shortcut(ui, (Shortcut){SDLK_PAGEDOWN, PAD_RB}) -
                     input_shortcut(ui, (Shortcut){SDLK_PAGEUP, PAD_LB});
    int32_t pointed = int_clamp(1 + (int)lroundf((input_pointer(ui).x - track.x) / pitch), 1, end);
    if (touch.held && pointed != viewer->sought) seek(app, viewer, pointed);
    if (!touch.held && wanted != now) seek(app, viewer, int_clamp(wanted, 1, end));
    viewer->sought = touch.held ? pointed : 0;

    draw_round(ui, strip, 6, COLOR_PANEL);
    if (touch.focused) ui_focus_ring(ui, strip, 6);
    draw_round(ui, track, 3, COLOR_EDGE);
    draw_round(ui, (Rect){track.x, track.y, pitch * (float)(now - 1), track.h}, 3, COLOR_GOLD);
    for (int32_t round = 1; round < end - 1 && pitch >= 8; round++)
        draw_rect(ui, (Rect){track.x + pitch * (float)round - 1, track.y, 2, track.h}, COLOR_PANEL);
    draw_disc(ui, (Vec){track.x + pitch * (float)(now - 1), track.y + 3}, 9, COLOR_TEXT);

    char tip[32] = "The end";
    if (pointed < end) snprintf(tip, sizeof tip, "Round %d", (int)pointed);
    if (touch.hovered) ui_tooltip(ui, rect_around(input_pointer(ui), 20, 2 * strip.h), tip);
}

static void play_buttons(App *app, Viewer *viewer, Rect row) {
    Button play = {.label = viewer->playing ? "Pause"
                            : viewer->ended ? "Again"
                                            : "Play",
                   .kind = BUTTON_MAIN,
                   .shortcut = {SDLK_SPACE, PAD_Y},
                   .first = true};
    if (ui_button(app->ui, rect_cut_left(&row, row.w * 0.56F, GAP), play)) {
        if (viewer->ended) seek(app, viewer, 1);
        viewer->playing = !viewer->playing;
    }
    Button step = {.label = "Step", .shortcut = {SDLK_s, PAD_X}, .disabled = viewer->ended};
    if (!ui_button(app->ui, row, step)) return;
    viewer->playing = false;
    scene_skip(&viewer->scene);
    next_step(app, viewer);
}

static void open_story(App *app, Viewer *viewer) {
    Problem problem;
    int32_t step = replay_state(viewer->replay)->step;
    scene_skip(&viewer->scene);
    viewer->playing = false;
    viewer->showing_story = story_gather(&viewer->story, viewer->replay, &problem);
    if (!viewer->showing_story || !replay_seek_step(viewer->replay, step, &problem))
        halt(app, viewer, &problem);
    input_reset(app->ui);
}

static void side_panel(App *app, Viewer *viewer, Rect panel) {
    Ui *ui = app->ui;
    Rect row = rect_cut_bottom(&panel, 36, GAP);
    Choice speeds = {.name = "Speed", .options = SPEED_NAMES, .count = (int)COUNT(SPEEDS)};
    ui_choice(ui, row, speeds, &viewer->speed);
    row = rect_cut_bottom(&panel, 36, GAP);
    if (ui_button(ui, rect_cut_left(&row, row.w * 0.56F, GAP),
                  (Button){.label = "Result", .shortcut.key = SDLK_r}))
        open_story(app, viewer);
    if (ui_button(ui, row, (Button){.label = "Back", .shortcut = SHORTCUT_BACK})) app_pop(app);
    ui_panel(ui, panel);
    journal_draw_page(ui, rect_inset(panel, 8, 8), &viewer->journal);
}

// The piece that the card shows: the one pointed at, or else the acting wizard.
static const Piece *run_board(Ui *ui, Viewer *viewer, Grid grid) {
    const Scene *scene = &viewer->scene;
    Touch touch = input_touch(ui, "board", grid_bounds(grid), TOUCH_TAKES_X | TOUCH_TAKES_Y);
    Square next =
        square_at(square_x(viewer->cursor) + touch.dx, square_y(viewer->cursor) + touch.dy);
    if (touch.hovered) next = grid_square(grid, input_pointer(ui));
    if (next != NO_SQUARE) viewer->cursor = next;
    if (next == NO_SQUARE && touch.focused) input_move_focus(ui, touch.dx, touch.dy);
    if (touch.clicked) scene_skip(&viewer->scene);

    arena_draw_ground(ui, grid, scene);
    if (touch.focused) ui_focus_ring(ui, rect_inset(grid_rect(grid, viewer->cursor), 3, 3), 6);
    arena_draw_pieces(ui, grid, scene, (Viewpoint){0});
    if ((touch.hovered || touch.focused) && !state_is_open(&scene->shown, viewer->cursor))
        return &scene->shown.top[viewer->cursor];
    return card_standby(scene);
}

static void keep_playing(App *app, Viewer *viewer) {
    Ui *ui = app->ui;
    viewer->scene.speed = SPEEDS[viewer->speed];
    viewer->scene.reduced_motion = app->settings.reduced_motion;
    scene_advance(&viewer->scene, ui_now(ui));
    if (!viewer->playing || viewer->sought) return;
    if (!scene_busy(&viewer->scene) && ui_painting(ui)) next_step(app, viewer);
    ui_animate(ui);
}

static void viewer_frame(App *app, void *self) {
    Viewer *viewer = self;
    Ui *ui = app->ui;
    const Scene *scene = &viewer->scene;
    keep_playing(app, viewer);
    if (viewer->showing_story) {
        report_draw(ui, (Report){scene->rules, replay_last_state(viewer->replay), &scene->lineup,
                                 &viewer->story});
        if (page_back(ui, "Replay", REPORT_WIDTH)) viewer->showing_story = false;
        return;
    }
    Layout layout = layout_battle(ui, scene->shown.seat_count);
    draw_rect(ui, ui_bounds(ui), COLOR_BACKDROP);
    banner_describe(&viewer->banner, scene, ui_now(ui));
    topbar_draw(ui, layout.top, scene, &viewer->banner, -1);
    const Piece *piece = run_board(ui, viewer, layout.grid);
    players_draw(ui, layout.players, scene);
    if (piece) card_draw_piece(ui, layout.card, scene, piece, false);
    side_panel(app, viewer, layout.hand);
    play_buttons(app, viewer, layout.button);
    round_bar(app, viewer, layout.strip);
}

static void close_viewer(void *self) {
    Viewer *viewer = self;
    scene_close(&viewer->scene);
    journal_clear(&viewer->journal);
    replay_close(viewer->replay);
    free(viewer);
}

static Lineup lineup_of(const Heading *heading) {
    Lineup lineup = {.you = NO_SEAT};
    for (Seat seat = 0; seat < heading->player_count; seat++) {
        const HeadingPlayer *player = &heading->players[seat];
        Contender *who = &lineup.seats[seat];
        *who = (Contender){.colour = player->colour, .computer = player->computer};
        snprintf(who->name, sizeof who->name, "%s", player->name);
    }
    return lineup;
}

void replay_screen_open(App *app, Store *store, Problem *problem) {
    Replay *replay = replay_open(store, problem);
    if (!replay) {
        app_alert(app, "The match cannot be watched", problem->text);
        return;
    }
    Viewer *viewer = memory_new(sizeof *viewer);
    viewer->replay = replay;
    viewer->scene = (Scene){.rules = replay_rules(replay),
                            .lineup = lineup_of(replay_heading(replay)),
                            .journal = &viewer->journal,
                            .audio = &app->audio};
    viewer->playing = true;
    viewer->speed = USUAL_SPEED + app->settings.double_speed;
    start_afresh(viewer);
    app_push(app, (Screen){.frame = viewer_frame, .close = close_viewer, .self = viewer});
}
