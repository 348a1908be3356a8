#include "game/battle/panels/topbar.h"

#include "game/battle/panels/narration.h"
#include "game/battle/scene/grid.h"
#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <stdio.h>
#include <string.h>

enum { BANNER_WIDTH = 272, BANNER_NAME = 13, WIDE_BAR = 900 };

void banner_set(Banner *banner, Seat seat, bool urgent, const char *text, int64_t now_ms) {
    char fitted[BANNER_TEXT_SIZE];
    text_tidy(fitted, sizeof fitted, text);
    if (strcmp(fitted, banner->text) != 0) banner->since = now_ms;
    memcpy(banner->text, fitted, sizeof fitted);
    banner->seat = seat;
    banner->urgent = urgent;
}

void banner_name(char *text, size_t size, const char *name, const char *deed) {
    char shortened[LINEUP_NAME_SIZE];
    text_tidy(shortened, sizeof shortened, name);
    text_shorten(shortened, BANNER_NAME);
    snprintf(text, size, "%s%s %s", shortened, strcmp(shortened, name) == 0 ? "" : "…", deed);
}

void banner_describe(Banner *banner, const Scene *scene, int64_t now_ms) {
    static const char *const TOGETHER[PHASE_COUNT] = {[PHASE_CHOOSE] = "Wizards are choosing",
                                                      [PHASE_CAST] = "Spells are cast",
                                                      [PHASE_WORLD] = "The world stirs",
                                                      [PHASE_MOVE] = "Wizards are planning"};
    const State *state = &scene->shown;
    char text[NARRATION_SIZE];
    Seat seat = scene->actor;
    if (state->phase == PHASE_OVER) {
        narration_outcome(text, &scene->lineup, state->winners);
        seat = seats_first(state->winners);
    } else if (seat != NO_SEAT) {
        banner_name(text, sizeof text, scene->lineup.seats[seat].name,
                    state->phase == PHASE_MOVE ? "moves" : "casts");
    } else {
        bool marching = state->phase == PHASE_MOVE && scene_busy(scene);
        snprintf(text, sizeof text, "%s", marching ? "All move at once" : TOGETHER[state->phase]);
    }
    banner_set(banner, seat, false, text, now_ms);
}

static void draw_ribbon(Ui *ui, Rect box, Color color) {
    float right = box.x + box.w;
    float middle = box.y + box.h / 2;
    Vec points[] = {{box.x, box.y},         {right, box.y},         {right - 13, middle},
                    {right, box.y + box.h}, {box.x, box.y + box.h}, {box.x + 13, middle}};
    draw_polygon(ui, points, COUNT(points), color);
}

static void draw_banner(Ui *ui, Rect box, const Scene *scene, const Banner *banner) {
    float arrived = cue_share(ui_now(ui), banner->since, 200);
    if (arrived < 1) ui_animate(ui);
    bool owned = banner->seat != NO_SEAT;
    int colour = lineup_colour(&scene->lineup, banner->seat);
    Color edge = owned ? palette_owner(colour) : COLOR_EDGE;
    draw_ribbon(ui, box, color_mix(COLOR_PANEL, edge, banner->urgent ? 1 : 0.6F));
    draw_ribbon(ui, rect_inset(box, 2.5F, 1.5F),
                color_mix(COLOR_INK, edge, banner->urgent ? 0.42F : 0.16F));

    TextStyle style =
        text_style(FONT_HEADING, banner->urgent ? 23 : 19, color_fade(COLOR_TEXT, arrived));
    float badge = owned ? 30 : 0;
    if (text_width(ui, banner->text, style) + badge > box.w - 36) style.size = 17;
    float width = fminf(text_width(ui, banner->text, style) + badge + 1, box.w - 34);
    Rect words = rect_around(rect_centre(box), width, box.h);
    if (!scene->reduced_motion) words.x += 16 * (1 - arrived) * (1 - arrived);
    Rect emblem = rect_cut_left(&words, badge, 0);
    if (owned) sprite_badge(ui, colour, (Vec){emblem.x + 11, emblem.y + emblem.h / 2}, 23, arrived);
    text_draw(ui, words, banner->text, style);
}

static void draw_phase(Ui *ui, Rect box, const char *name, bool current) {
    float right = box.x + box.w;
    float middle = box.y + box.h / 2;
    Vec points[] = {{box.x, box.y},         {right, box.y},         {right + 8, middle},
                    {right, box.y + box.h}, {box.x, box.y + box.h}, {box.x + 8, middle}};
    draw_polygon(ui, points, COUNT(points), current ? COLOR_GOLD : COLOR_PANEL);
    text_draw(ui, rect_moved(box, 6, 0), name,
              text_centred(current ? FONT_BOLD : FONT_BODY, 12, current ? COLOR_INK : COLOR_DIM));
}

static void draw_progress(Ui *ui, Rect room, const State *state, bool wide) {
    static const char *const NAMES[] = {"Choose", "Cast", "Move"};
    static const int SHOWN_AS[PHASE_COUNT] = {0, 1, 1, 2, -1};
    Rect round = rect_cut_left(&room, wide ? 136 : 128, 0);
    float width =
        text_draw(ui, rect_moved(round, 4, 0), "Round ", text_style(FONT_HEADING, 20, COLOR_TEXT)) +
        2;
    width += text_drawf(ui, rect_moved(round, width + 4, 0), text_style(FONT_BOLD, 18, COLOR_TEXT),
                        "%d", (int)state->round);
    if (state->round_limit)
        text_drawf(ui, rect_moved(round, width + 10, 2), text_style(FONT_BODY, 12, COLOR_DIM),
                   "of %d", (int)state->round_limit);
    room = rect_inset(room, 0, (room.h - 24) / 2);
    for (int i = 0; i < (int)COUNT(NAMES); i++) {
        bool current = i == SHOWN_AS[state->phase];
        if (wide || current) draw_phase(ui, rect_cut_left(&room, 62, 3), NAMES[i], current);
    }
}

static void draw_pole(Ui *ui, Rect box, bool law, int marks, bool wide) {
    Color color = law ? COLOR_LAW : COLOR_CHAOS;
    const char *name = law ? "Law" : "Chaos";
    sprite_icon(ui, law ? "law" : "chaos", rect_centre(rect_cut_left(&box, 18, 3)), 17, color);
    TextStyle style = text_style(FONT_BOLD, 12, color);
    if (marks > 0)
        text_drawf(ui, box, style, "%s +%d", wide ? name : "", marks);
    else if (wide)
        text_draw(ui, box, name, style);
}

// A cell for each mark, filled as far as the world has gone towards it.
static void draw_cells(Ui *ui, Rect room, int alignment, int cells) {
    float pitch = room.w / (float)(2 * cells + 1);
    Vec centre = rect_centre(room);
    draw_round(ui, rect_around(centre, pitch - 5, 20), 3, COLOR_EDGE);
    for (int cell = -cells; cell <= cells; cell++) {
        if (cell == 0) continue;
        Color color = cell > 0 ? COLOR_LAW : COLOR_CHAOS;
        Rect box = rect_around(vec_moved(centre, pitch * (float)cell, 0), pitch - 3, 12);
        draw_round(ui, box, 3, color_mix(COLOR_BACKDROP, color, 0.22F));
        int leaning = (cell > 0 ? alignment : -alignment) - ALIGNMENT_PER_MARK * (abs(cell) - 1);
        float full = box.w * (float)int_clamp(leaning, 0, ALIGNMENT_PER_MARK) / ALIGNMENT_PER_MARK;
        if (full > 0)
            draw_round(ui, (Rect){cell > 0 ? box.x : box.x + box.w - full, box.y, full, box.h}, 2,
                       color);
    }
    int limit = cells * ALIGNMENT_PER_MARK;
    float at = pitch * (float)int_clamp(alignment, -limit, limit) / ALIGNMENT_PER_MARK;
    Vec tip = vec_moved(centre, at, -9);
    draw_polygon(ui, (Vec[]){tip, vec_moved(tip, -5, -7), vec_moved(tip, 5, -7)}, 3, COLOR_TEXT);
}

Rect topbar_meter(Rect bar) {
    return rect_cut_right(&bar, bar.w >= WIDE_BAR ? 272 : 148, 0);
}

static void draw_meter(Ui *ui, Rect bar, int alignment) {
    Rect meter = topbar_meter(bar);
    bool wide = bar.w >= WIDE_BAR;
    int marks = alignment / ALIGNMENT_PER_MARK;
    char tip[160] =
        "Each spell tips the world to law or to chaos. Every full mark makes that side's spells 10% easier to cast.";
    if (marks)
        snprintf(tip, sizeof tip, "The world leans to %s, so its spells are %d%% easier to cast.",
                 marks > 0 ? "law" : "chaos", odds_alignment_bonus(alignment));
    ui_tooltip(ui, meter, tip);
    draw_pole(ui, rect_cut_left(&meter, (wide ? 62.0F : 22.0F) + (marks < 0 ? 20.0F : 0), 0), false,
              -marks, wide);
    draw_pole(ui, rect_cut_right(&meter, wide ? 70 : 42, 4), true, marks, wide);
    draw_cells(ui, meter, alignment, wide ? 4 : 2);
}

static void draw_timer(Ui *ui, Rect box, int64_t seconds_left) {
    int seconds = (int)seconds_left;
    Color color = seconds <= 10 ? COLOR_ATTACK : COLOR_TEXT;
    TextStyle style = text_style(FONT_BOLD, 13, color);
    sprite_icon(ui, "clock", rect_centre(rect_cut_left(&box, 16, 3)), 15, color);
    if (seconds >= 48 * 3600)
        text_drawf(ui, box, style, "%d d", seconds / (24 * 3600));
    else if (seconds >= 3600)
        text_drawf(ui, box, style, "%d h", seconds / 3600);
    else
        text_drawf(ui, box, style, "%d:%02d", seconds / 60, seconds % 60);
}

void topbar_draw(Ui *ui, Rect bar, const Scene *scene, const Banner *banner, int64_t seconds_left) {
    bool wide = bar.w >= WIDE_BAR;
    Rect ribbon = rect_around(rect_centre(bar), BANNER_WIDTH, bar.h - 5);
    draw_progress(ui, bar, &scene->shown, wide);
    draw_banner(ui, ribbon, scene, banner);
    if (seconds_left >= 0)
        draw_timer(ui, (Rect){ribbon.x + ribbon.w + 2, bar.y, 60, bar.h}, seconds_left);
    draw_meter(ui, bar, scene->shown.alignment);
}
