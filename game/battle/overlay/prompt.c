#include "game/battle/overlay/prompt.h"

#include "game/battle/panels/hand.h"
#include "game/battle/panels/topbar.h"
#include "game/ui/draw.h"
#include "game/ui/widgets.h"

enum { WIDTH = 400, PADDING = 16, TITLE = 30, BUTTON = 40 };
enum { CLASH_COST = 100000 }; // more than covering the whole board

static Rect spot_of(const Layout *layout, const View *view, const Prompt *prompt) {
    switch (prompt->spot) {
    case SPOT_SQUARE: return grid_rect(layout->grid, prompt->square);
    case SPOT_SPELL: return hand_slip(layout->hand, &view->secrets, prompt->spell);
    case SPOT_HAND: return layout->hand;
    case SPOT_CARD: return layout->card;
    case SPOT_METER: return rect_inset(topbar_meter(layout->top), 0, 5);
    case SPOT_BUTTON: return layout->button;
    case SPOT_NONE: break;
    }
    return (Rect){0};
}

static void draw_pointer(Ui *ui, Rect spot) {
    draw_outline(ui, rect_inset(spot, -5, -5), 11, 6, COLOR_INK);
    draw_outline(ui, rect_inset(spot, -4, -4), 10, 3.5F, COLOR_GOLD);
    float side = spot.x < 40 ? -1.0F : 1.0F;
    Vec tip = {side > 0 ? spot.x - 7 : spot.x + spot.w + 7, rect_centre(spot).y};
    for (int inked = 1; inked >= 0; inked--) {
        float size = inked ? 24.0F : 18.0F;
        Vec point = vec_moved(tip, inked ? 4 * side : 0, 0);
        Vec corners[] = {point, vec_moved(point, -size * side, -size * 0.65F),
                         vec_moved(point, -size * side, size * 0.65F)};
        draw_polygon(ui, corners, 3, inked ? COLOR_INK : COLOR_GOLD);
    }
}

// What it would hide: pieces, one's own most of all, and the squares around those that matter.
static int cost_of_covering(Rect box, Grid grid, const View *view, Square subject) {
    const State *state = &view->state;
    Square home = state_locate(state, wizard_id(view->seat));
    int cost = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (!rect_holds(rect_inset(box, -grid.side / 3, -grid.side / 3), grid_centre(grid, square)))
            continue;
        if (!state_is_open(state, square)) cost += state->top[square].owner == view->seat ? 6 : 2;
        if (home != NO_SQUARE && square_adjacent(square, home)) cost++;
        if (subject != NO_SQUARE && square_distance(square, subject) <= BESIDE) cost += 100;
    }
    return cost;
}

Rect prompt_place(Grid grid, const View *view, Vec size, Square subject, Rect taken) {
    static const Vec PLACES[] = {{0.5F, 0}, {0.5F, 1},     {1, 0},        {1, 1},    {0, 0},
                                 {0, 1},    {0.5F, 0.75F}, {0.5F, 0.25F}, {1, 0.5F}, {0, 0.5F}};
    Rect room = rect_inset(grid_bounds(grid), 10, 10);
    Rect best = {0};
    int least = INT32_MAX;
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        Rect box = {room.x + (room.w - size.x) * PLACES[i].x,
                    room.y + (room.h - size.y) * PLACES[i].y, size.x, size.y};
        Rect clash = rect_overlap(box, taken);
        int cost = cost_of_covering(box, grid, view, subject) +
                   (clash.w > 0 && clash.h > 0 ? CLASH_COST : 0);
        if (cost < least) best = box;
        least = int_min(cost, least);
    }
    return best;
}

bool prompt_draw(Ui *ui, const Layout *layout, const View *view, const Prompt *prompt, Rect taken) {
    if (!prompt->text) return false;
    if (prompt->spot != SPOT_NONE) draw_pointer(ui, spot_of(layout, view, prompt));
    TextStyle style = text_style(FONT_BODY, 15, COLOR_TEXT);
    float height = text_wrap_height(ui, WIDTH - 2 * PADDING, prompt->text, style) + 2 * PADDING -
                   4 + (prompt->title ? TITLE : 0) + (prompt->button ? BUTTON + 10 : 0);
    Rect box = prompt_place(layout->grid, view, (Vec){WIDTH, height},
                            prompt->spot == SPOT_SQUARE ? prompt->square : NO_SQUARE, taken);
    draw_round(ui, box, 10, color_fade(COLOR_PANEL, 0.96F));
    draw_outline(ui, box, 10, 2, COLOR_GOLD);
    box = rect_inset(box, PADDING, PADDING - 2);
    if (prompt->title)
        text_draw(ui, rect_cut_top(&box, TITLE - 4, 4), prompt->title,
                  text_style(FONT_HEADING, 22, COLOR_GOLD));
    text_wrap(ui, box, prompt->text, style);
    if (!prompt->button) return false;
    Rect row = rect_cut_bottom(&box, BUTTON, 0);
    Button button = {.label = prompt->button,
                     .name = "prompt",
                     .kind = BUTTON_MAIN,
                     .shortcut = {SDLK_RETURN, PAD_A}};
    float width = text_width(ui, button.label, text_style(FONT_HEADING, 22, 0)) + 100;
    return ui_button(ui, rect_cut_right(&row, fmaxf(width, 210), 0), button);
}
