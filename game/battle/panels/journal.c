#include "game/battle/panels/journal.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "sim/base/basics.h"
#include "sim/base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BADGE_ROOM = 24,
    DICE_HEIGHT = 16,
    NARROW = 400,
    SHORT_DICE = sizeof "99%",
    SHORT_DICE_ROOM = 34,
    DICE_ROOM = 190,
    LINE_GAP = 5,
    SCROLL_BAR = 16,
    STRIP_GAP = 18
};

void journal_add(Journal *journal, LineKind kind, int colour, const char *text, const char *dice) {
    size_t text_size = strlen(text) + 1;
    size_t dice_size = strlen(dice) + 1;
    char *both = memory_new(text_size + dice_size);
    memcpy(both, text, text_size);
    memcpy(both + text_size, dice, dice_size);
    JournalLine *line = &journal->lines[journal->count++ % JOURNAL_LINES];
    free(line->text);
    *line = (JournalLine){.kind = kind, .colour = colour, .text = both, .dice = both + text_size};
}

void journal_clear(Journal *journal) {
    for (int i = 0; i < JOURNAL_LINES; i++) free(journal->lines[i].text);
    *journal = (Journal){0};
}

const JournalLine *journal_line(const Journal *journal, int age) {
    if (age >= int_min(journal->count, JOURNAL_LINES)) return NULL;
    return &journal->lines[(journal->count - 1 - age) % JOURNAL_LINES];
}

static TextStyle style_of(const JournalLine *line, Color plain) {
    if (line->kind == LINE_HEADING) return text_style(FONT_BOLD, 13, COLOR_GOLD);
    if (line->kind != LINE_CHAT) return text_style(FONT_BODY, 13, plain);
    bool seated = line->colour != JOURNAL_NOBODY;
    return text_style(FONT_BOLD, 13, seated ? palette_owner_text(line->colour) : COLOR_TEXT);
}

static void draw_mark(Ui *ui, Rect room, const JournalLine *line) {
    Vec at = {room.x + 9, room.y + room.h / 2};
    if (line->colour != JOURNAL_NOBODY)
        sprite_badge(ui, line->colour, at, 17, 1);
    else
        sprite_icon(ui, line->kind == LINE_CHAT ? "chat" : "sparkle", at, 14, COLOR_DIM);
}

static float strip_width(Ui *ui, const JournalLine *line, bool with_dice) {
    float dice = with_dice ? text_width(ui, line->dice, text_style(FONT_BODY, 12, 0)) + 8 : 0;
    return BADGE_ROOM + text_width(ui, line->text, style_of(line, 0)) + dice;
}

void journal_draw_strip(Ui *ui, Rect strip, const Journal *journal) {
    if (!ui_painting(ui)) return;
    int shown = 0;
    float room = strip.w;
    for (const JournalLine *line; (line = journal_line(journal, shown)); shown++) {
        room -= strip_width(ui, line, shown == 0) + STRIP_GAP;
        if (room < 0 && shown > 0) break;
    }
    for (int age = shown - 1; age >= 0; age--) {
        const JournalLine *line = journal_line(journal, age);
        draw_mark(ui, rect_cut_left(&strip, BADGE_ROOM, 0), line);
        float width =
            text_draw(ui, strip, line->text, style_of(line, age ? COLOR_DIM : COLOR_TEXT));
        rect_cut_left(&strip, width, age ? STRIP_GAP : 8);
        if (age == 0 && strip.w > 40)
            text_draw(ui, strip, line->dice, text_style(FONT_BODY, 12, COLOR_DIM));
    }
}

// The roll stands beside its line, or on a narrow page below it.
static bool dice_below(const JournalLine *line) {
    return line->dice[0] && line->width < NARROW && strlen(line->dice) > SHORT_DICE;
}

static float text_room(const JournalLine *line) {
    if (!line->dice[0] || dice_below(line)) return line->width - BADGE_ROOM;
    return line->width - BADGE_ROOM - (line->width < NARROW ? SHORT_DICE_ROOM : DICE_ROOM);
}

static float measure(Ui *ui, JournalLine *line, float width) {
    if (line->width != width) {
        line->width = width;
        line->height = text_wrap_height(ui, text_room(line), line->text, style_of(line, 0)) +
                       (dice_below(line) ? DICE_HEIGHT : 0);
    }
    return line->height + LINE_GAP;
}

static void draw_row(Ui *ui, Rect row, const JournalLine *line) {
    Rect first = {row.x, row.y, row.w, fminf(line->height, 18)};
    draw_mark(ui, first, line);
    Rect words = {row.x + BADGE_ROOM, row.y, text_room(line), row.h};
    if (dice_below(line))
        text_draw(ui, rect_cut_bottom(&words, DICE_HEIGHT, 0), line->dice,
                  text_style(FONT_BODY, 12, COLOR_DIM));
    else
        text_draw(ui, first, line->dice, text_right(FONT_BODY, 12, COLOR_DIM));
    text_wrap(ui, words, line->text, style_of(line, COLOR_TEXT));
}

static int oldest_kept(const Journal *journal) {
    return int_max(journal->count - JOURNAL_LINES, 0);
}

float journal_page_height(Ui *ui, float width, Journal *journal) {
    float height = 0;
    for (int i = oldest_kept(journal); i < journal->count; i++)
        height += measure(ui, &journal->lines[i % JOURNAL_LINES], width - SCROLL_BAR);
    return height;
}

void journal_draw_page(Ui *ui, Rect page, Journal *journal) {
    float height = journal_page_height(ui, page.w, journal);
    journal->scroll.follow_end = true;
    journal->scroll.readable = "log lines";
    Rect rest = ui_scroll_begin(ui, &journal->scroll, page, height);
    rest.w = page.w - SCROLL_BAR;
    for (int i = oldest_kept(journal); i < journal->count; i++) {
        const JournalLine *line = &journal->lines[i % JOURNAL_LINES];
        Rect row = rect_cut_top(&rest, line->height, LINE_GAP);
        if (row.y + row.h > page.y && row.y < page.y + page.h) draw_row(ui, row, line);
    }
    ui_scroll_end(ui, &journal->scroll);
}
