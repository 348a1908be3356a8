#include "game/battle/overlay/overlay.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

static bool in_region(const Marks *marks, int x, int y) {
    Square square = square_at(x, y);
    return square != NO_SQUARE && marks->squares[square] & (MARK_REACH | MARK_HOME);
}

static void draw_edges(Ui *ui, Rect box, const Marks *marks, Square square, Color color) {
    int x = square_x(square);
    int y = square_y(square);
    if (!in_region(marks, x, y - 1))
        draw_rect(ui, (Rect){box.x - 1, box.y - 1, box.w + 2, 2}, color);
    if (!in_region(marks, x, y + 1))
        draw_rect(ui, (Rect){box.x - 1, box.y + box.h - 1, box.w + 2, 2}, color);
    if (!in_region(marks, x - 1, y))
        draw_rect(ui, (Rect){box.x - 1, box.y + 1, 2, box.h - 2}, color);
    if (!in_region(marks, x + 1, y))
        draw_rect(ui, (Rect){box.x + box.w - 1, box.y + 1, 2, box.h - 2}, color);
}

static void draw_swords(Ui *ui, Rect box, float opacity) {
    sprite_icon(ui, "swords", vec_moved(rect_centre(box), 0, 1.5F), box.w * 0.4F,
                color_fade(COLOR_INK, opacity));
    sprite_icon(ui, "swords", rect_centre(box), box.w * 0.4F, color_fade(0xffffd9a0, opacity));
}

void overlay_draw_marks(const Overlay *overlay, const Marks *marks, bool hostile, float opacity) {
    Ui *ui = overlay->ui;
    Color fill =
        color_fade(hostile ? COLOR_ATTACK : COLOR_REACH, (hostile ? 0.18F : 0.25F) * opacity);
    Color edge = color_fade(hostile ? 0xffffb0a0 : COLOR_REACH_EDGE, 0.85F * opacity);
    bool has_reach = marks_next(marks, 0, MARK_REACH) != NO_SQUARE;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        unsigned mark = marks->squares[square];
        Rect box = grid_rect(overlay->grid, square);
        if (mark & MARK_PREY)
            draw_round(ui, rect_inset(box, 2, 2), 6, color_fade(COLOR_ATTACK, 0.35F * opacity));
        if (!has_reach || !(mark & (MARK_REACH | MARK_HOME))) continue;
        draw_rect(ui, box, fill);
        draw_edges(ui, box, marks, square, edge);
        if (!state_is_bare(&overlay->scene->shown, square)) continue;
        if (mark & MARK_ENGAGES)
            draw_swords(ui, box, opacity);
        else if (hostile)
            sprite_icon(ui, "close", rect_centre(box), 10, edge);
        else
            draw_disc(ui, rect_centre(box), 2.5F, edge);
    }
}

static void draw_corners(Ui *ui, Rect box, float thickness, Color color) {
    float arm = box.w / 5 + thickness;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner % 2;
        bool low = corner / 2;
        draw_rect(ui,
                  (Rect){right ? box.x + box.w - arm : box.x,
                         low ? box.y + box.h - thickness : box.y, arm, thickness},
                  color);
        draw_rect(ui,
                  (Rect){right ? box.x + box.w - thickness : box.x,
                         low ? box.y + box.h - arm : box.y, thickness, arm},
                  color);
    }
}

void overlay_draw_brackets(const Overlay *overlay, Square square, Color color) {
    Rect box = grid_rect(overlay->grid, square);
    draw_corners(overlay->ui, rect_inset(box, -1, -1), 5, COLOR_INK);
    draw_corners(overlay->ui, box, 3, color);
}

void overlay_draw_mark_signs(const Overlay *overlay, const Marks *marks) {
    Ui *ui = overlay->ui;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        unsigned mark = marks->squares[square];
        if (!(mark & (MARK_PREY | MARK_IDLE))) continue;
        Rect box = grid_rect(overlay->grid, square);
        Vec at = {box.x + box.w * 0.85F, box.y + box.h * 0.15F};
        float size = fmaxf(box.w * (mark & MARK_IDLE ? 0.22F : 0.28F), 13);
        draw_disc(ui, at, size / 2 + 1.5F, COLOR_INK);
        if (mark & MARK_IDLE) {
            draw_disc(ui, at, size / 2, COLOR_GOLD);
            sprite_icon(ui, "play", at, size * 0.6F, COLOR_INK);
        } else {
            sprite_icon(ui, "target", at, size, color_mix(COLOR_ATTACK, COLOR_WHITE, 0.4F));
        }
    }
}
