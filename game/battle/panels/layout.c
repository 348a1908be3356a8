#include "game/battle/panels/layout.h"

#include "game/battle/panels/players.h"

enum { MARGIN = 8, GAP = 6, TOP = 46, STRIP = 26, COLUMN = 294, MAX_COLUMN = 380 };
enum {
    CARD = 160,
    SHORT_CARD = 140,
    MAX_CARD = 190,
    BUTTON = 48,
    MIN_HAND = 340,
    MAX_HAND_HEIGHT = 450
};

static void share_column(Layout *layout, Rect column, int seat_count) {
    layout->button = rect_cut_bottom(&column, BUTTON, GAP);
    float players = players_height(seat_count, column.h - CARD - MIN_HAND - 2 * GAP);
    layout->players = rect_cut_top(&column, players, GAP);
    float card =
        fminf(fmaxf(column.h - GAP - 390, column.h < CARD + GAP + MIN_HAND ? SHORT_CARD : CARD),
              MAX_CARD);
    layout->card = rect_cut_top(&column, card, GAP);
    layout->hand = rect_cut_top(&column, fminf(column.h, MAX_HAND_HEIGHT), GAP);
    layout->button.y = column.y;
}

Layout layout_battle(const Ui *ui, int seat_count) {
    Rect window = ui_bounds(ui);
    float across = (window.w - COLUMN - 3 * MARGIN - 2) / BOARD_W;
    float side = ui_snap(ui, fminf(across, (window.h - TOP - STRIP - 8) / BOARD_H));
    float width = side * BOARD_W;
    float column = fminf(window.w - width - 3 * MARGIN - 2, MAX_COLUMN);
    float left = ui_snap(ui, (window.w - width - column - MARGIN - 2) / 2);
    float spare = ui_snap(ui, (window.h - TOP - STRIP - 8 - side * BOARD_H) / 2);

    Layout layout = {.top = {left, spare, width, TOP - 2}};
    layout.grid = (Grid){{left, ui_snap(ui, spare + TOP)}, side};
    layout.strip = (Rect){left, spare + TOP + side * BOARD_H + 5, width, STRIP};
    float height = fminf(window.h - 2 * GAP, 840);
    share_column(&layout,
                 (Rect){left + width + MARGIN + 2, (window.h - height) / 2, column, height},
                 seat_count);
    return layout;
}
