#include "game/review/report.h"

#include "game/battle/panels/narration.h"
#include "game/review/chart.h"
#include "game/screens/page.h"
#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <math.h>
#include <stdio.h>

enum { COLUMN = 66 };

// Winners first, then survivors, then the fallen from the last to the first.
static int32_t standing(Report report, Seat seat) {
    if (seats_have(report.last->winners, seat)) return INT32_MAX;
    return report.last->wizards[seat].alive ? INT32_MAX - 1 : report.story->careers[seat].fell_in;
}

static int place_of(Report report, Seat seat) {
    int place = 0;
    for (Seat other = 0; other < report.last->seat_count; other++)
        place += standing(report, other) > standing(report, seat) ||
                 (standing(report, other) == standing(report, seat) && other < seat);
    return place;
}

static void draw_career(Ui *ui, Rect row, Report report, Seat seat) {
    const Career *career = &report.story->careers[seat];
    const Contender *who = &report.lineup->seats[seat];
    bool won = seats_have(report.last->winners, seat);
    bool alive = report.last->wizards[seat].alive;
    draw_round(ui, row, 8, won ? color_mix(COLOR_RAISED, COLOR_GOLD, 0.2F) : COLOR_RAISED);
    row = rect_inset(row, 6, 1);
    sprite_draw(ui, sprite_wizard(who->colour), rect_cut_left(&row, row.h, 4),
                (SpriteStyle){.grey = !alive && !won});
    sprite_badge(ui, who->colour, rect_centre(rect_cut_left(&row, 22, 6)), 22, 1);

    TextStyle number = text_centred(FONT_BOLD, 16, COLOR_TEXT);
    text_drawf(ui, rect_cut_right(&row, COLUMN, 0), number, "%d", career->wizards_slain);
    text_drawf(ui, rect_cut_right(&row, COLUMN, 0), number, "%d", career->creatures_slain);
    row = rect_around(rect_centre(row), row.w, 42);
    Rect fate = rect_cut_bottom(&row, 18, 0);
    TextStyle style = text_style(FONT_BODY, 13, won ? COLOR_GOLD : COLOR_DIM);
    if (won || !alive)
        sprite_icon(ui, won ? "crown" : "skull", rect_centre(rect_cut_left(&fate, 16, 5)), 16,
                    style.color);
    if (won || alive || !career->fell_in)
        text_draw(ui, fate, won ? "Winner" : alive ? "Survived" : "Fell", style);
    else
        text_drawf(ui, fate, style, "Round %d", (int)career->fell_in);
    text_draw(ui, row, who->name, text_style(FONT_HEADING, 19, palette_owner_text(who->colour)));
}

static void draw_careers(Ui *ui, Rect panel, Report report) {
    Rect room = page_panel(ui, panel, "Wizards");
    Rect heads = {room.x, room.y - 34, room.w - 6, 32};
    TextStyle style = text_centred(FONT_BODY, 12, COLOR_DIM);
    text_wrap(ui, rect_cut_right(&heads, COLUMN, 0), "Wizards\nslain", style);
    text_wrap(ui, rect_cut_right(&heads, COLUMN, 0), "Creatures\nslain", style);
    float height = floorf(fminf(72, (room.h + 4) / (float)report.last->seat_count));
    for (Seat seat = 0; seat < report.last->seat_count; seat++) {
        Rect row = {room.x, room.y + height * (float)place_of(report, seat), room.w, height - 4};
        draw_career(ui, row, report, seat);
    }
}

static void draw_highlight(Ui *ui, Rect panel, const char *title, const char *figure, int colour,
                           const char *text) {
    page_card(ui, panel);
    Rect room = rect_inset(panel, 10, 10);
    if (figure) {
        Rect box = rect_cut_left(&room, fminf(room.h - 8, panel.w < 280 ? 48 : 132), 8);
        box = rect_around(rect_centre(box), box.w, box.w);
        draw_glow(ui, rect_centre(box), box.w * 0.55F, color_fade(palette_owner(colour), 0.5F));
        sprite_draw(ui, figure, box, (SpriteStyle){.owner = colour});
        sprite_badge(ui, colour, (Vec){box.x + 12, box.y + box.h - 10}, 20, 1);
    }
    TextStyle style = text_style(FONT_BODY, panel.w > 400 ? 15 : 13, COLOR_TEXT);
    float height = fminf(26 + text_wrap_height(ui, room.w - 8, text, style), room.h);
    room = rect_around(rect_centre(room), room.w - 8, height);
    text_draw(ui, rect_cut_top(&room, 24, 2), title, text_style(FONT_HEADING, 19, COLOR_GOLD));
    Rect outer = draw_clip(ui, room);
    text_wrap(ui, room, text, style);
    draw_unclip(ui, outer);
}

static void draw_best_cast(Ui *ui, Rect panel, Report report) {
    BestCast best = report.story->best_cast;
    const Spell *spell = &report.rules->spells[best.spell];
    const Contender *who = &report.lineup->seats[best.seat];
    char text[NARRATION_SIZE] = "Not one spell worked.";
    char kills[32] = "";
    if (best.kills == 1) snprintf(kills, sizeof kills, ", slew one foe");
    if (best.kills > 1) snprintf(kills, sizeof kills, ", slew %d foes", best.kills);
    if (best.spell)
        snprintf(text, sizeof text, "%s's %s, cast at %d%%%s.", who->name, spell->name, best.chance,
                 kills);
    draw_highlight(ui, panel, "Best cast", best.spell ? spell->figure : NULL, who->colour, text);
}

static void draw_longest_shot(Ui *ui, Rect panel, Report report) {
    const Event *hit = &report.story->longest_shot;
    int colour = lineup_colour(report.lineup, hit->seat);
    char text[NARRATION_SIZE] = "No blow or shot ever hit.";
    const char *figure = NULL;
    if (hit->piece.id != NO_PIECE) {
        figure = hit->piece.species == SPECIES_WIZARD
                     ? sprite_wizard(colour)
                     : report.rules->spells[hit->piece.species].figure;
        snprintf(text, sizeof text, "%s felled %s with a chance of %d%%.",
                 narration_name(report.rules, report.lineup, &hit->piece),
                 narration_name(report.rules, report.lineup, &hit->target), hit->odds.percent);
    }
    draw_highlight(ui, panel, "Luckiest hit", figure, colour, text);
}

Rect report_draw(Ui *ui, Report report) {
    char outcome[NARRATION_SIZE] = "The match so far";
    if (report.last->phase == PHASE_OVER)
        narration_outcome(outcome, report.lineup, report.last->winners);
    Rect room = page_begin(ui, outcome, REPORT_WIDTH);
    Rect buttons = rect_cut_bottom(&room, 48, PAGE_GAP);
    if (!ui_painting(ui)) return buttons;

    Rect left = rect_cut_left(&room, 470, PAGE_GAP);
    float needed = 50 + 72 * (float)report.last->seat_count;
    bool highlights_left = left.h - needed >= 2 * (104 + PAGE_GAP);
    draw_careers(ui, rect_cut_top(&left, highlights_left ? needed : left.h, PAGE_GAP), report);
    Rect highlights = highlights_left ? left : rect_cut_bottom(&room, 128, PAGE_GAP);
    Rect first = highlights_left ? rect_cut_top(&highlights, (left.h - PAGE_GAP) / 2, PAGE_GAP)
                                 : rect_cut_left(&highlights, (room.w - PAGE_GAP) / 2, PAGE_GAP);
    draw_best_cast(ui, first, report);
    draw_longest_shot(ui, highlights, report);

    const char *heading =
        report.story->has_gaps ? "Strength by round (some moves are missing)" : "Strength by round";
    chart_draw(ui, page_panel(ui, room, heading), report.story, report.last, report.lineup);
    return buttons;
}
