#include "game/battle/overlay/overlay.h"

#include "game/battle/panels/hand.h"
#include "game/battle/panels/narration.h"
#include "game/ui/draw.h"
#include "game/ui/text.h"

#include <stdio.h>

enum { NO_CHANCE = -1, TIP_LINES = 4, TIP_TEXT = 192, LINE_HEIGHT = 17, NOTCH = 8 };

typedef struct {
    int percent;
    char headline[TIP_TEXT];
    char lines[TIP_LINES][TIP_TEXT];
    int line_count;
    Color edge;
} Tip;

static char *next_line(Tip *tip) {
    return tip->lines[tip->line_count++];
}

static void headline(Tip *tip, int percent, const char *verb, const char *object) {
    tip->percent = percent;
    snprintf(tip->headline, TIP_TEXT, "%s%s%s", verb, object[0] ? " " : "", object);
}

static void describe_disbelief(Tip *tip, const View *view, const Intent *intent, const char *name) {
    const Piece *target = &view->state.top[intent->square];
    headline(tip, NO_CHANCE, "Disbelieve",
             intent->at_summons ? "what this wizard summons now" : name);
    if (intent->at_summons) return;
    if (target->known_real)
        snprintf(next_line(tip), TIP_TEXT, "It is known to be real");
    else
        snprintf(next_line(tip), TIP_TEXT, "A real one had a %d%% chance to appear",
                 target->cast_chance);
}

static void describe_aim(Tip *tip, const Commander *commander, const Intent *intent,
                         const char *name) {
    const View *view = &commander->view;
    const Spell *spell = &view->rules->spells[commander_spell(commander)];
    const Piece *target = &view->state.top[intent->square];
    bool illusion = commander->aiming ? commander->draft.illusion : view->secrets.chosen_illusion;
    bool sure = illusion || view->state.casting.succeeded;
    int chance = sure ? 100 : hand_chance(view, commander_spell(commander));
    if (spell->kind == KIND_DISBELIEVE) {
        describe_disbelief(tip, view, intent, name);
    } else if (!intent->has_odds) {
        if (!view->state.casting.succeeded)
            headline(tip, chance, illusion ? "an illusion of" : "casts", spell->name);
    } else {
        bool strips = spell->kind == KIND_JUDGEMENT && target->species == SPECIES_WIZARD;
        const char *verb = spell->kind == KIND_SUBVERSION ? "wins over"
                           : strips                       ? "sweeps away the pieces of"
                                                          : "destroys";
        headline(tip, intent->odds.percent, verb, name);
        if (intent->odds.duel)
            snprintf(next_line(tip), TIP_TEXT, "Strength %d v Defence %d", intent->odds.attack,
                     intent->odds.defence);
        if (spell->kind == KIND_SUBVERSION && !target->known_real)
            snprintf(next_line(tip), TIP_TEXT, "unless it is an illusion");
        if (chance < 100) snprintf(next_line(tip), TIP_TEXT, "if the casting works (%d%%)", chance);
    }
    if (target->id && !intent->at_summons && state_allied(&view->state, target->owner, view->seat))
        snprintf(next_line(tip), TIP_TEXT, "Careful: it is on your side");
}

static void describe_attack(Tip *tip, const Intent *intent, const char *name) {
    bool shot = intent->kind == INTENT_SHOOT;
    headline(tip, intent->odds.percent, shot ? "shoots down" : "kills", name);
    snprintf(next_line(tip), TIP_TEXT, "%s %d v Defence %d", shot ? "Shot" : "Combat",
             intent->odds.attack, intent->odds.defence);
    if (intent->escape_percent != NO_ESCAPE_NEEDED)
        snprintf(next_line(tip), TIP_TEXT, "if it breaks away (%d%%)", intent->escape_percent);
    if (intent->out_of_reach)
        snprintf(next_line(tip), TIP_TEXT,
                 shot ? "if it comes into range and sight" : "Too far for now: gives chase");
    if (intent->has_other)
        snprintf(next_line(tip), TIP_TEXT, "Switch attack for a %s: %d%%", shot ? "blow" : "shot",
                 intent->other_percent);
}

static bool is_mount(const View *view, Square square) {
    return piece_kind(view->rules, &view->state.top[square]) == KIND_CREATURE;
}

static void describe_move(Tip *tip, const View *view, const Intent *intent, const char *name) {
    if (intent->escape_percent != NO_ESCAPE_NEEDED) {
        headline(tip, intent->escape_percent, "breaks away", "");
        snprintf(next_line(tip), TIP_TEXT, "If not, it stays and can fight");
    } else if (intent->kind == INTENT_BOARD) {
        headline(tip, NO_CHANCE, is_mount(view, intent->square) ? "Ride the" : "Shelter in the",
                 name);
    } else if (intent->engages) {
        headline(tip, NO_CHANCE, "Stops here to fight", "");
    }
}

static Tip tip_of(const Scene *scene, const Commander *commander, const Intent *intent) {
    const View *view = &commander->view;
    const Piece *target = &view->state.top[intent->square];
    const char *name = target->id ? narration_name(view->rules, &scene->lineup, target) : "";
    Tip tip = {.percent = NO_CHANCE,
               .edge = target->id && intent->has_odds ? COLOR_ATTACK : COLOR_REACH_EDGE};
    switch (intent->kind) {
    case INTENT_REFUSED:
        snprintf(next_line(&tip), TIP_TEXT, "%s", reason_text(intent->reason));
        tip.edge = COLOR_EDGE;
        break;
    case INTENT_SELECT:
        if (intent->action.piece != target->id)
            headline(&tip, NO_CHANCE,
                     is_mount(view, intent->square) ? "Step off the" : "Come out of the", name);
        break;
    case INTENT_AIM: describe_aim(&tip, commander, intent, name); break;
    case INTENT_UNAIM: headline(&tip, NO_CHANCE, "Take this one back", ""); break;
    case INTENT_MOVE:
    case INTENT_BOARD: describe_move(&tip, view, intent, name); break;
    case INTENT_STRIKE:
    case INTENT_SHOOT: describe_attack(&tip, intent, name); break;
    case INTENT_NONE:
    case INTENT_DESELECT: break;
    }
    return tip;
}

static float percent_width(Ui *ui, const Tip *tip) {
    if (tip->percent == NO_CHANCE) return 0;
    char text[16];
    snprintf(text, sizeof text, "%d%%", tip->percent);
    return text_width(ui, text, text_style(FONT_BOLD, 25, 0)) + 7;
}

static Vec tip_size(Ui *ui, const Tip *tip) {
    float width =
        percent_width(ui, tip) + text_width(ui, tip->headline, text_style(FONT_BOLD, 13, 0));
    for (int i = 0; i < tip->line_count; i++)
        width = fmaxf(width, text_width(ui, tip->lines[i], text_style(FONT_BODY, 12, 0)));
    float head = tip->percent != NO_CHANCE ? 40.0F : tip->headline[0] ? 19.0F : 0;
    return (Vec){width + 26, head + LINE_HEIGHT * (float)tip->line_count + 12};
}

static void draw_words(Ui *ui, Rect box, const Tip *tip) {
    if (tip->headline[0]) {
        bool rolled = tip->percent != NO_CHANCE;
        Rect row = rect_cut_top(&box, rolled ? 29 : 19, 0);
        if (rolled)
            text_drawf(ui, row, text_style(FONT_BOLD, 25, COLOR_WHITE), "%d%%", tip->percent);
        rect_cut_left(&row, percent_width(ui, tip), 0);
        text_draw(ui, rect_moved(row, 0, rolled ? 3 : 0), tip->headline,
                  text_style(FONT_BOLD, 13, COLOR_TEXT));
    }
    if (tip->percent != NO_CHANCE) {
        Rect bar = rect_moved(rect_cut_top(&box, 6, 5), 0, 1);
        draw_round(ui, bar, 3, COLOR_RAISED);
        bar.w *= (float)tip->percent / 100;
        if (tip->percent > 0) draw_round(ui, bar, 3, palette_chance(tip->percent));
    }
    for (int i = 0; i < tip->line_count; i++)
        text_draw(ui, rect_cut_top(&box, LINE_HEIGHT, 0), tip->lines[i],
                  text_style(FONT_BODY, 12, tip->headline[0] ? COLOR_DIM : COLOR_TEXT));
}

// On the side away from where the piece or the spell comes from; above or below when that is full.
static Rect place_tip(Grid grid, Square square, Square source, Vec size) {
    Rect board = rect_inset(grid_bounds(grid), 3, 3);
    Vec centre = grid_centre(grid, square);
    float side = square_x(source) > square_x(square) ? -1.0F : 1.0F;
    Rect box = rect_around(vec_moved(centre, side * ((grid.side + size.x) / 2 + NOTCH + 2), 0),
                           size.x, size.y);
    if (box.x < board.x || box.x + box.w > board.x + board.w) {
        bool below = square_y(square) < 2 ||
                     (square_y(source) < square_y(square) && square_y(square) < BOARD_H - 2);
        float away = (grid.side + size.y) / 2 + NOTCH + 2;
        box = rect_around(vec_moved(centre, 0, below ? away : -away), size.x, size.y);
    }
    return rect_kept_inside(box, board);
}

static void draw_notch(Ui *ui, Rect box, Vec target, Color color) {
    Rect edge = rect_kept_inside((Rect){target.x, target.y, 0, 0}, box);
    Vec base = {edge.x, edge.y};
    Vec point = vec_towards(base, target, NOTCH);
    Vec across = {point.y - base.y, base.x - point.x};
    draw_polygon(
        ui,
        (Vec[]){point, vec_moved(base, across.x, across.y), vec_moved(base, -across.x, -across.y)},
        3, color);
}

void overlay_draw_tip(const Overlay *overlay, const Commander *commander, const Intent *intent) {
    Ui *ui = overlay->ui;
    Tip tip = tip_of(overlay->scene, commander, intent);
    if (!tip.headline[0] && !tip.line_count) return;
    Square source = intent->kind == INTENT_AIM ? intent->stand
                    : commander->selected      ? commander->reach.mover.at
                                               : intent->square;
    Rect box = place_tip(overlay->grid, intent->square, source, tip_size(ui, &tip));
    draw_notch(ui, box, grid_centre(overlay->grid, intent->square), tip.edge);
    draw_round(ui, box, 8, color_fade(COLOR_INK, 0.96F));
    draw_outline(ui, box, 8, 1.5F, tip.edge);
    draw_words(ui, rect_inset(box, 12, 6), &tip);
}
