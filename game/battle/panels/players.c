#include "game/battle/panels/players.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <stdio.h>

enum { ROW = 28, PADDING = 4, MAX_ROWS = 4, STANDING = 112, NAME_SIZE = 16, SMALL_NAME_SIZE = 13 };

typedef struct {
    const char *icon, *text;
    Color color;
} Standing;

float players_height(int seat_count, float room) {
    int rows = seat_count <= MAX_ROWS ? seat_count : (seat_count + 1) / 2;
    if ((float)(rows * ROW + 2 * PADDING) > room) rows = 2;
    return (float)(rows * ROW + 2 * PADDING);
}

static Standing standing_of(const Scene *scene, Seat seat) {
    const State *state = &scene->shown;
    const Contender *who = &scene->lineup.seats[seat];
    bool awaited = scene_busy(scene) ? seat == scene->actor : seats_have(state->awaited, seat);
    if (seats_have(state->winners, seat)) return (Standing){"crown", "Winner", COLOR_GOLD};
    if (!state->wizards[seat].alive) return (Standing){"skull", "Beaten", COLOR_DIM};
    if (awaited && who->ready && !scene_busy(scene))
        return (Standing){"check", "Ready", COLOR_GOOD};
    if (who->away && who->computer) return (Standing){"computer", "Stand-in", COLOR_DIM};
    if (who->away)
        return (Standing){"clock", awaited ? "Away, awaited" : "Away",
                          awaited ? COLOR_ATTACK : COLOR_DIM};
    if (awaited && seat == scene->lineup.you) return (Standing){"play", "Your turn", COLOR_GOLD};
    if (awaited)
        return (Standing){"dots", seat == scene->actor ? "Playing" : "Thinking", COLOR_TEXT};
    return who->computer ? (Standing){"computer", "Computer", COLOR_DIM} : (Standing){NULL, "", 0};
}

// Counted from 1 in seat order; 0 for a wizard who has no ally.
static int team_number(const State *state, Seat seat) {
    int sizes[MAX_SEATS] = {0};
    for (Seat other = 0; other < state->seat_count; other++) sizes[state->wizards[other].team]++;
    int number = 0;
    for (int team = 0; team <= state->wizards[seat].team; team++) number += sizes[team] > 1;
    return sizes[state->wizards[seat].team] > 1 ? number : 0;
}

static void explain(Ui *ui, Rect cell, const Scene *scene, Seat seat, const char *standing) {
    char team[16] = "";
    char tip[LINEUP_NAME_SIZE + 80];
    if (team_number(&scene->shown, seat))
        snprintf(team, sizeof team, ", team %d", team_number(&scene->shown, seat));
    snprintf(tip, sizeof tip, "%s%s%s%s%s", scene->lineup.seats[seat].name,
             seat == scene->lineup.you ? " (you)" : "", team, standing[0] ? ": " : "", standing);
    ui_tooltip(ui, cell, tip);
}

static float widest_name(Ui *ui, const Scene *scene) {
    float widest = 0;
    for (Seat seat = 0; seat < scene->shown.seat_count; seat++)
        widest = fmaxf(widest, text_width(ui, scene->lineup.seats[seat].name,
                                          text_style(FONT_HEADING, NAME_SIZE, 0)));
    return widest;
}

static void draw_emblem(Ui *ui, Rect room, const Scene *scene, Seat seat) {
    Vec centre = rect_centre(room);
    sprite_badge(ui, scene->lineup.seats[seat].colour, centre, 21,
                 scene->shown.wizards[seat].alive ? 1 : 0.4F);
    int team = team_number(&scene->shown, seat);
    if (!team) return;
    Vec corner = vec_moved(centre, 9, 6);
    draw_disc(ui, corner, 8, COLOR_INK);
    draw_disc(ui, corner, 6.5F, COLOR_PARCHMENT);
    text_drawf(ui, rect_around(corner, 14, 14), text_centred(FONT_BOLD, 11, COLOR_INK), "%d", team);
}

static void draw_name(Ui *ui, Rect room, const Contender *who, bool alive) {
    TextStyle style =
        text_style(FONT_HEADING, NAME_SIZE, alive && !who->away ? COLOR_TEXT : COLOR_DIM);
    if (text_width(ui, who->name, style) > room.w) style.size = SMALL_NAME_SIZE;
    text_draw(ui, room, who->name, style);
}

// The words of the standings give way to the longest name, `widest` wide.
static void draw_seat(Ui *ui, Rect cell, const Scene *scene, Seat seat, float widest) {
    const Contender *who = &scene->lineup.seats[seat];
    Standing standing = standing_of(scene, seat);
    explain(ui, cell, scene, seat, standing.text);
    if (seat == scene->lineup.you)
        draw_round(ui, cell, 6, color_mix(COLOR_PANEL, palette_owner(who->colour), 0.28F));
    if (seat == scene->actor) draw_outline(ui, cell, 6, 1, COLOR_GOLD);

    draw_emblem(ui, rect_cut_left(&cell, 32, 3), scene, seat);
    bool roomy = cell.w > fmaxf(widest, 86) + STANDING + 2;
    bool nameless = cell.w < 70;
    Rect status = nameless ? cell : rect_cut_right(&cell, roomy ? STANDING : 20, 2);
    Rect icon = rect_cut_left(&status, 18, 4);
    if (standing.icon) sprite_icon(ui, standing.icon, rect_centre(icon), 14, standing.color);
    if (roomy) text_draw(ui, status, standing.text, text_style(FONT_BODY, 12, standing.color));
    if (!nameless) draw_name(ui, cell, who, scene->shown.wizards[seat].alive);
}

Seat players_draw(Ui *ui, Rect panel, const Scene *scene) {
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, PADDING, PADDING);
    int count = scene->shown.seat_count;
    int rows = (int)(inside.h / ROW);
    int columns = (count + rows - 1) / rows;
    float widest = widest_name(ui, scene);
    Seat pointed = NO_SEAT;
    for (Seat seat = 0; seat < count; seat++) {
        int column = seat / rows;
        float width = inside.w / (float)columns;
        Rect cell = {inside.x + width * (float)column, inside.y + ROW * (float)(seat % rows), width,
                     ROW};
        char name[16];
        snprintf(name, sizeof name, "seat %d", seat);
        if (input_touch(ui, name, cell, TOUCH_MOUSE_ONLY).hovered) pointed = seat;
        draw_seat(ui, cell, scene, seat, widest);
    }
    return pointed;
}
