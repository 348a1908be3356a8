// At one screen: what hides the board and the hand while the controls change hands.
#include "game/battle/parts/parts.h"
#include "game/battle/scene/figure.h"
#include "game/ui/draw.h"

// One press too many by the last player must not lift the curtain.
enum { CURTAIN_LOCK_MS = 600 };

void curtain_part(Battle *battle) {
    Ui *ui = battle->ui;
    Feed *feed = &battle->feed;
    const View *view = &feed->commander.view;
    const Contender *who = &feed->scene.lineup.seats[view->seat];
    Vec centre = rect_centre(ui_bounds(ui));
    Figure wizard = figure_of_spell(&view->rules->spells[SPECIES_WIZARD], who->colour);
    draw_glow(ui, vec_moved(centre, 0, -100), 260, color_fade(palette_owner(who->colour), 0.35F));
    figure_draw(ui, rect_around(vec_moved(centre, 0, -100), 180, 180), &wizard, NULL, (Pose){0});

    Rect room = {centre.x - 400, centre.y + 10, 800, 200};
    text_drawf(ui, rect_cut_top(&room, 46, 0), text_centred(FONT_HEADING, 32, COLOR_TEXT),
               "Over to %s", who->name);
    text_drawf(ui, rect_cut_top(&room, 24, 22), text_centred(FONT_BODY, 15, COLOR_DIM),
               "Round %d: %s. Everyone else, look away.", (int)view->state.round,
               view->state.phase == PHASE_CHOOSE ? "choose a spell" : "plan your moves");
    Button ready = {.label = "They are not looking",
                    .name = "unveil",
                    .kind = BUTTON_MAIN,
                    .first = true,
                    .shortcut = {SDLK_RETURN, PAD_A}};
    int64_t locked_for = battle->errand_since + CURTAIN_LOCK_MS - ui_now(ui);
    ready.disabled = locked_for > 0;
    if (ready.disabled) ui_redraw_in(ui, locked_for);
    Rect middle = rect_inset(room, 240, 0);
    if (ui_button(ui, rect_cut_top(&middle, 48, 10), ready)) {
        feed_unveil(feed, true);
        battle_focus_task(battle);
    }
    Button menu = {.label = "Menu", .kind = BUTTON_QUIET, .shortcut = {SDLK_ESCAPE, PAD_START}};
    if (ui_button(ui, rect_inset(rect_cut_top(&middle, 32, 0), 100, 0), menu))
        battle->box = BOX_MENU;
}
