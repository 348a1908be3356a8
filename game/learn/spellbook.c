#include "game/learn/learn.h"

#include "game/battle/panels/card.h"
#include "game/screens/page.h"
#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "sim/base/memory.h"
#include "sim/json/rule_set.h"

#include <math.h>
#include <stdio.h>

enum { WIDTH = 1248, DETAIL = 330, TILE_W = 100, TILE_H = 104, TILE_GAP = 6, HEADING = 34 };

typedef enum {
    CHAPTER_CREATURES,
    CHAPTER_PLACES,
    CHAPTER_ATTACKS,
    CHAPTER_OTHERS,
    CHAPTER_COUNT
} Chapter;
static const char *const CHAPTER_NAMES[CHAPTER_COUNT] = {
    "Creatures", "Growths, trees and walls", "Attacks and tricks", "Upgrades and the world"};

typedef struct {
    const Rules *rules;
    SpellId shown;
    Scroll scroll;
    float height; // of all the chapters, as last laid out
    Rules builtin;
} Book;

static Chapter chapter_of(Kind kind) {
    if (kind == KIND_CREATURE) return CHAPTER_CREATURES;
    if (kind_makes_piece(kind)) return CHAPTER_PLACES;
    return kind_takes_target(kind) ? CHAPTER_ATTACKS : CHAPTER_OTHERS;
}

static void draw_leaning(Ui *ui, Vec at, float size, int alignment) {
    if (alignment != 0)
        sprite_icon(ui, alignment > 0 ? "law" : "chaos", at, size,
                    alignment > 0 ? COLOR_LAW : COLOR_CHAOS);
}

static void run_tile(Ui *ui, Book *book, Rect tile, SpellId id) {
    const Spell *spell = &book->rules->spells[id];
    Rect view = book->scroll.view;
    // Only the rows in view and next to it, so that a mod of a thousand spells costs no more.
    if (tile.y > view.y + view.h + 2 * TILE_H || tile.y < view.y - 3 * TILE_H) return;
    Touch touch = input_touch(ui, spell->name, tile, id == book->shown ? TOUCH_DEFAULT : 0);
    if (touch.hovered || touch.focused || touch.clicked) book->shown = id;
    if (rect_overlap(tile, view).h <= 0) return;

    draw_round(ui, tile, 8, id == book->shown ? COLOR_EDGE : COLOR_RAISED);
    if (touch.focused) ui_focus_ring(ui, tile, 8);
    sprite_draw(ui, spell->figure, (Rect){tile.x + tile.w / 2 - 36, tile.y + 12, 72, 72},
                (SpriteStyle){0});
    text_drawf(ui, (Rect){tile.x + 6, tile.y + 3, 44, 16},
               text_style(FONT_BOLD, 12, palette_chance(spell->chance)), "%d%%", spell->chance);
    draw_leaning(ui, (Vec){tile.x + tile.w - 13, tile.y + 12}, 14, spell->alignment);
    text_draw(ui, (Rect){tile.x + 2, tile.y + tile.h - 22, tile.w - 4, 18}, spell->name,
              text_centred(FONT_BODY, 12, COLOR_TEXT));
}

static void run_chapter(Ui *ui, Book *book, Rect *room, Chapter chapter) {
    int columns = (int)((room->w + TILE_GAP) / (TILE_W + TILE_GAP));
    float pitch = floorf((room->w + TILE_GAP) / (float)columns);
    int count = 0;
    Rect row = {0};
    for (SpellId id = FIRST_SPELL; id < book->rules->spell_end; id++) {
        if (chapter_of(book->rules->spells[id].kind) != chapter) continue;
        if (count == 0)
            text_draw(ui, rect_cut_top(room, HEADING, 0), CHAPTER_NAMES[chapter],
                      text_style(FONT_HEADING, 20, COLOR_TEXT));
        if (count++ % columns == 0) row = rect_cut_top(room, TILE_H, TILE_GAP);
        run_tile(ui, book, rect_cut_left(&row, pitch - TILE_GAP, TILE_GAP), id);
    }
}

static void draw_fact(Ui *ui, Rect *room, const char *label, const char *value) {
    Rect row = rect_cut_top(room, 24, 0);
    text_draw(ui, rect_cut_left(&row, 110, 0), label, text_style(FONT_BODY, 14, COLOR_DIM));
    text_draw(ui, row, value, text_style(FONT_BOLD, 14, COLOR_TEXT));
}

static void draw_facts(Ui *ui, Rect *room, const Spell *spell) {
    char text[64];
    snprintf(text, sizeof text, "%d%%", spell->chance);
    draw_fact(ui, room, "Base chance", text);
    snprintf(text, sizeof text, "%s %d", spell->alignment > 0 ? "Law" : "Chaos",
             abs(spell->alignment));
    draw_fact(ui, room, "Leans to", spell->alignment ? text : "Neither side");
    snprintf(text, sizeof text, "%d square%s%s", spell->reach / 2, spell->reach < 4 ? "" : "s",
             spell->needs_sight && spell->reach >= 4 ? ", in sight" : "");
    draw_fact(ui, room, "Range",
              spell->reach == 0                ? "Needs no target"
              : spell->reach == REACH_ANYWHERE ? "Anywhere"
                                               : text);
    if (spell->kind != KIND_DISBELIEVE && spell->deal_weight == 0)
        draw_fact(ui, room, "Found", spell->gift_weight ? "Only in a Magic Wood" : "Never");
    if (spell->kind != KIND_CREATURE) return;
    snprintf(text, sizeof text, "%s %d", spell->stats.flying ? "Flies" : "Walks",
             spell->stats.movement);
    draw_fact(ui, room, "Moves", text);
    snprintf(text, sizeof text, "Strength %d, range %d", spell->stats.ranged_combat,
             spell->stats.range);
    if (stats_can_shoot(spell->stats)) draw_fact(ui, room, "Shoots", text);
}

static void draw_detail(Ui *ui, Rect column, const Spell *spell) {
    card_draw_spell(ui, rect_cut_top(&column, 180, PAGE_GAP), spell, 0, spell->chance);
    page_card(ui, column);
    Rect room = rect_inset(column, 16, 12);
    draw_facts(ui, &room, spell);
    rect_cut_top(&room, 10, 0);
    text_wrap(
        ui, room,
        spell->kind == KIND_CREATURE
            ? "Combat and defence each add a die of 0 to 9, and the attacker must roll higher. Agility helps to break away from an enemy; resistance wards off Subversion and judgement.\nAs an illusion it always appears, but Disbelieve destroys it."
            : "Your wizard's ability adds to the chance. So does a world that leans the spell's way: 10% for each mark of law or chaos.",
        text_style(FONT_BODY, 13, COLOR_DIM));
}

static void book_frame(App *app, void *self) {
    Book *book = self;
    Ui *ui = app->ui;
    Rect room = page_begin(ui, "Spellbook", WIDTH);
    Rect detail = rect_cut_right(&room, DETAIL, PAGE_GAP);
    page_card(ui, room);
    Rect pages = ui_scroll_begin(ui, &book->scroll, rect_inset(room, 12, 8), book->height);
    float top = pages.y;
    pages.h = INFINITY;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        run_chapter(ui, book, &pages, (Chapter)chapter);
    if (fabsf(pages.y - top - book->height) > 1) ui_invalidate(ui);
    book->height = pages.y - top;
    ui_scroll_end(ui, &book->scroll);
    draw_detail(ui, detail, &book->rules->spells[book->shown]);
    if (page_back(ui, "Back", WIDTH)) app_pop(app);
}

Screen spellbook_screen(const Rules *rules) {
    Book *book = memory_new(sizeof *book);
    if (!rules) rule_set_builtin(&book->builtin);
    book->rules = rules ? rules : &book->builtin;
    book->shown = int_max(rules_find_kind(book->rules, KIND_CREATURE), FIRST_SPELL);
    return (Screen){.frame = book_frame, .close = free, .self = book};
}
