#include "game/battle/overlay/overlay.h"

#include "game/battle/scene/figure.h"
#include "game/ui/draw.h"
#include "game/ui/text.h"

enum { MAX_POINTS = MAX_MOVEMENT + 1, ARC_POINTS = 13 };

static void draw_inked(const Overlay *overlay, const Vec *points, int count, Color color) {
    float thickness = overlay->grid.side / 15;
    for (int i = 1; i < count; i++)
        draw_line(overlay->ui, points[i - 1], points[i], thickness + 3, COLOR_INK);
    for (int i = 1; i < count; i++)
        draw_line(overlay->ui, points[i - 1], points[i], thickness, color);
}

static void draw_head(const Overlay *overlay, Vec from, Vec tip, Color color) {
    for (int inked = 1; inked >= 0; inked--) {
        float size = overlay->grid.side * 0.22F + (inked ? 5.0F : 0);
        Vec point = vec_towards(tip, from, inked ? -3 : 0);
        Vec base = vec_towards(point, from, size);
        Vec across = {(point.y - base.y) * 0.62F, (base.x - point.x) * 0.62F};
        Vec corners[] = {point, vec_moved(base, across.x, across.y),
                         vec_moved(base, -across.x, -across.y)};
        draw_polygon(overlay->ui, corners, 3, inked ? COLOR_INK : color);
    }
}

static void draw_number(const Overlay *overlay, Vec at, int number, Color color) {
    draw_disc(overlay->ui, at, 10.5F, COLOR_INK);
    draw_disc(overlay->ui, at, 9, color);
    text_drawf(overlay->ui, rect_around(at, 20, 20), text_centred(FONT_BOLD, 12, COLOR_INK), "%d",
               number);
}

// A shot or a spell is dotted, and a blow is solid.
static void draw_attack(const Overlay *overlay, Square from, Square to, bool dotted, Color color) {
    if (from == to || to == NO_SQUARE) return;
    float side = overlay->grid.side;
    Vec source = grid_centre(overlay->grid, from);
    Vec tip = vec_towards(grid_centre(overlay->grid, to), source, side * 0.26F);
    Vec line[] = {vec_towards(source, tip, side * 0.3F), vec_towards(tip, source, side * 0.2F)};
    int dots = (int)(hypotf(line[1].x - line[0].x, line[1].y - line[0].y) / (side / 5));
    if (!dotted) draw_inked(overlay, line, 2, color);
    for (int i = 0; dotted && i < dots; i++) {
        Vec at = vec_between(line[0], line[1], (float)i / (float)dots);
        draw_disc(overlay->ui, at, side / 24 + 1.5F, COLOR_INK);
        draw_disc(overlay->ui, at, side / 24, color);
    }
    draw_head(overlay, source, tip, color);
}

static void draw_flight(const Overlay *overlay, Square from, Square to, Color color) {
    Vec start = grid_centre(overlay->grid, from);
    Vec end = grid_centre(overlay->grid, to);
    float trim = overlay->grid.side * 0.35F;
    Vec points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        float share = (float)i / (ARC_POINTS - 1);
        points[i] =
            vec_between(vec_towards(start, end, trim), vec_towards(end, start, trim), share);
        points[i].y -=
            fminf(fabsf(end.x - start.x) / 2, overlay->grid.side * 2) * share * (1 - share);
    }
    Vec before = points[ARC_POINTS - 2];
    Vec tip = vec_towards(points[ARC_POINTS - 1], before, -overlay->grid.side * 0.12F);
    draw_inked(overlay, points, ARC_POINTS, color);
    draw_head(overlay, before, tip, color);
}

static void draw_walk(const Overlay *overlay, Square from, const Path *path, Color color) {
    Vec points[MAX_POINTS] = {grid_centre(overlay->grid, from)};
    int last = path->length;
    for (int i = 0; i < last; i++) points[i + 1] = grid_centre(overlay->grid, path->squares[i]);
    Vec before = points[last - 1];
    Vec tip = vec_towards(points[last], before, overlay->grid.side * 0.3F);
    points[0] = vec_towards(points[0], points[1], overlay->grid.side * 0.36F);
    points[last] = vec_towards(tip, before, overlay->grid.side * 0.15F);
    draw_inked(overlay, points, last + 1, color);
    draw_head(overlay, before, tip, color);
    for (int i = 1; i < last; i++) draw_number(overlay, points[i], i, color);
}

static void draw_ghost(const Overlay *overlay, const Figure *figure, Square square, bool mirror) {
    if (!state_is_open(&overlay->scene->shown, square)) return;
    figure_draw(overlay->ui, grid_rect(overlay->grid, square), figure, NULL,
                (Pose){.fade = 0.5F, .mirror = mirror});
}

static void draw_action(const Overlay *overlay, const Action *action, Color color) {
    const Scene *scene = overlay->scene;
    const State *state = &scene->shown;
    Square from = state_locate(state, action->piece);
    if (from == NO_SQUARE) return;
    const Piece *piece = state_piece_on(state, from, action->piece);
    Square stand = path_end(&action->path, from);
    if (action->path.length) {
        Figure figure = figure_of(scene->rules, state, &scene->lineup, piece);
        draw_ghost(overlay, &figure, stand, square_x(stand) < square_x(from));
        if (square_adjacent(from, action->path.squares[0]))
            draw_walk(overlay, from, &action->path, color);
        else
            draw_flight(overlay, from, stand, color);
    }
    if (action->shoot && action->shoot != action->attack)
        draw_attack(overlay, stand, state_locate(state, action->shoot), true, COLOR_ATTACK);
    if (action->attack)
        draw_attack(overlay, stand, state_locate(state, action->attack), false, COLOR_ATTACK);
    if (action->hold) {
        Vec at = vec_moved(grid_centre(overlay->grid, stand), overlay->grid.side * 0.35F,
                           -overlay->grid.side * 0.35F);
        draw_disc(overlay->ui, at, 10, COLOR_INK);
        sprite_icon(overlay->ui, "pause", at, 12, color);
    }
}

static void draw_target(const Overlay *overlay, Seat seat, SpellId id, Square target, Color color) {
    const Scene *scene = overlay->scene;
    const Spell *spell = &scene->rules->spells[id];
    Square from = state_locate(&scene->shown, wizard_id(seat));
    if (kind_makes_piece(spell->kind)) {
        Figure figure = figure_of_spell(spell, lineup_colour(&scene->lineup, seat));
        draw_ghost(overlay, &figure, target, square_x(target) > BOARD_W / 2);
    } else if (from != NO_SQUARE) {
        draw_attack(overlay, from, target, true, color);
    }
}

void overlay_draw_order(const Overlay *overlay, const Order *order, Color color) {
    SpellId spell = order->kind == ORDER_AIM ? overlay->scene->shown.casting.spell : order->spell;
    for (int i = 0; i < order->target_count; i++) {
        draw_target(overlay, order->seat, spell, order->targets[i], color);
        Rect box = grid_rect(overlay->grid, order->targets[i]);
        if (overlay->scene->rules->spells[spell].count > 1) {
            int slot = kind_makes_piece(overlay->scene->rules->spells[spell].kind) ? 0 : i % 3;
            draw_number(overlay, (Vec){box.x + 11 + 19 * (float)slot, box.y + 11}, i + 1, color);
        }
    }
    for (int i = 0; i < order->action_count; i++) draw_action(overlay, &order->actions[i], color);
}

void overlay_draw_intent(const Overlay *overlay, const Commander *commander, const Intent *intent) {
    bool hostile =
        intent->kind == INTENT_STRIKE || intent->kind == INTENT_SHOOT ||
        (intent->kind == INTENT_AIM && !state_is_open(&overlay->scene->shown, intent->square));
    if (intent->kind == INTENT_AIM)
        draw_target(overlay, commander->view.seat, commander_spell(commander), intent->square,
                    COLOR_WHITE);
    if (intent->kind >= INTENT_MOVE) draw_action(overlay, &intent->action, COLOR_WHITE);
    if (hostile) overlay_draw_brackets(overlay, intent->square, COLOR_ATTACK);
}
