#include "game/battle/panels/hand.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "game/ui/widgets.h"
#include "sim/odds.h"

#include <math.h>
#include <stdio.h>

enum { HEADING = 29, PADDING = 5, NAME_SIZE = 24 };

int hand_chance(const View *view, SpellId spell) {
    return odds_cast_percent(view->rules, &view->state, view->seat, spell);
}

static Rect slip_at(Rect panel, int hand_size, int index) {
    int rows = int_max((hand_size + 1) / 2, 8);
    int row = index / 2;
    float pitch = floorf((panel.h - HEADING - PADDING + 3) / (float)rows);
    float width = (panel.w - 2 * PADDING - 4) / 2;
    return (Rect){panel.x + PADDING + (width + 4) * (float)(index % 2),
                  panel.y + HEADING + pitch * (float)row, width, pitch - 3};
}

// Slips lie in the order of the rules, which puts creatures together and twins side by side.
static int index_of(const SeatSecrets *secrets, SpellId spell) {
    int before = 0;
    for (int i = 0; i < secrets->hand_size; i++) before += secrets->hand[i] < spell;
    return secrets_in_hand(secrets, spell) ? before : -1;
}

static int compare_spells(const void *a, const void *b) {
    return *(const SpellId *)a - *(const SpellId *)b;
}

Rect hand_slip(Rect panel, const SeatSecrets *secrets, SpellId spell) {
    int index = index_of(secrets, spell);
    return index < 0 ? panel : slip_at(panel, secrets->hand_size, index);
}

Rect hand_spare_room(Rect panel, const SeatSecrets *secrets) {
    Rect last = slip_at(panel, secrets->hand_size, int_max(secrets->hand_size - 1, 0));
    rect_cut_top(&panel, last.y + last.h - panel.y, 0);
    return panel;
}

static const char *slip_name(char name[NAME_SIZE], int index) {
    snprintf(name, NAME_SIZE, "spell %d", index);
    return name;
}

void hand_focus(Ui *ui, const SeatSecrets *secrets, SpellId spell) {
    char name[NAME_SIZE];
    input_focus(ui, slip_name(name, int_max(index_of(secrets, spell), 0)));
}

static void draw_slip(Ui *ui, Rect slip, const View *view, SpellId id, int colour) {
    const Spell *spell = &view->rules->spells[id];
    Color side = spell->alignment > 0 ? COLOR_LAW : COLOR_CHAOS;
    Rect picture = rect_cut_left(&slip, fminf(slip.h + 3, 36), 6);
    draw_round(ui, picture, 5,
               spell->alignment == 0  ? 0xff5a5478
               : spell->alignment > 0 ? 0xff44709c
                                      : 0xff84406c);
    float size = fminf(picture.w, picture.h);
    sprite_portrait(ui, spell->figure, rect_around(rect_centre(picture), size, size),
                    (SpriteStyle){.owner = colour});

    slip = rect_inset(slip, 0, (slip.h - 28) / 2);
    text_draw(ui, rect_cut_top(&slip, 15, 0), spell->name, text_style(FONT_BOLD, 12, COLOR_TEXT));
    int chance = hand_chance(view, id);
    text_drawf(ui, slip, text_style(FONT_BOLD, 12, palette_chance(chance)), "%d%%", chance);
    if (spell->alignment)
        sprite_icon(ui, spell->alignment > 0 ? "law" : "chaos",
                    rect_centre(rect_cut_right(&slip, 22, 0)), 12, side);
}

static void draw_heading(Ui *ui, Rect panel, int hand_size, bool inviting) {
    Rect row = {panel.x + 10, panel.y + 1, panel.w - 20, HEADING};
    float width = text_draw(ui, row, inviting ? "Choose a spell" : "Spells",
                            text_style(FONT_HEADING, 17, inviting ? COLOR_GOLD : COLOR_TEXT));
    if (!inviting)
        text_drawf(ui, rect_moved(row, width + 6, 1), text_style(FONT_BODY, 12, COLOR_DIM), "%d",
                   hand_size);
    text_draw(ui, row, "chance to cast", text_right(FONT_BODY, 12, COLOR_DIM));
}

HandTouch hand_draw(Ui *ui, Rect panel, const View *view, HandLook look) {
    SeatSecrets sorted = view->secrets;
    const SeatSecrets *secrets = &sorted;
    qsort(sorted.hand, (size_t)sorted.hand_size, sizeof(SpellId), compare_spells);
    HandTouch result = {0};
    ui_panel(ui, panel);
    if (look.inviting) draw_outline(ui, panel, 8, 2, COLOR_GOLD);
    draw_heading(ui, panel, secrets->hand_size, look.inviting);
    for (int i = 0; i < secrets->hand_size; i++) {
        char name[NAME_SIZE];
        Rect slip = slip_at(panel, secrets->hand_size, i);
        Touch touch = input_touch(ui, slip_name(name, i), slip, 0);
        if (touch.hovered || touch.focused) result.pointed = secrets->hand[i];
        if (touch.clicked) result.clicked = secrets->hand[i];
        if (!ui_painting(ui)) continue;
        draw_round(ui, slip, 5, touch.hovered || touch.focused ? COLOR_EDGE : COLOR_RAISED);
        draw_slip(ui, slip, view, secrets->hand[i], look.colour);
        if (i == index_of(secrets, look.chosen)) draw_outline(ui, slip, 5, 2, COLOR_GOLD);
        if (touch.focused) ui_focus_ring(ui, slip, 5);
    }
    return result;
}
