// The box beside a spell that has been clicked: what it does, and whether it is to be an illusion.
#include "game/battle/parts/parts.h"

#include "game/battle/panels/hand.h"
#include "game/battle/panels/lore.h"
#include "game/ui/draw.h"

#include <stdio.h>

enum { WIDTH = 316, PADDING = 14, TITLE = 32, BUTTON = 42, GAP = 12 };

typedef struct {
    Button button;
    const char *text;
    bool illusion;
} Option;

static TextStyle explanation(void) {
    return text_style(FONT_BODY, 13, COLOR_TEXT);
}

static float option_height(Ui *ui, const Option *option) {
    return BUTTON + 5 + text_wrap_height(ui, WIDTH - 2 * PADDING, option->text, explanation());
}

static Rect open_box(Battle *battle, SpellId spell, float height) {
    Ui *ui = battle->ui;
    const View *view = &battle->feed.commander.view;
    Rect slip = hand_slip(battle->layout.hand, &view->secrets, spell);
    Rect box = {battle->layout.hand.x - WIDTH - 16, rect_centre(slip).y - height / 2, WIDTH,
                height};
    box = rect_kept_inside(box, rect_inset(grid_bounds(battle->layout.grid), 4, 4));
    input_touch(ui, "choice", box, TOUCH_MOUSE_ONLY);
    battle->choice_box = box;
    Vec notch = {box.x + box.w - 1,
                 fminf(fmaxf(rect_centre(slip).y, box.y + 22), box.y + box.h - 22)};
    draw_polygon(
        ui, (Vec[]){vec_moved(notch, 13, 0), vec_moved(notch, 0, -11), vec_moved(notch, 0, 11)}, 3,
        COLOR_GOLD);
    draw_round(ui, box, 10, COLOR_PANEL);
    draw_outline(ui, box, 10, 2, COLOR_GOLD);
    Rect inside = rect_inset(box, PADDING, PADDING - 4);
    text_draw(ui, rect_cut_top(&inside, TITLE, 4), view->rules->spells[spell].name,
              text_style(FONT_HEADING, 22, COLOR_TEXT));
    return inside;
}

static void offer(Battle *battle, SpellId spell, const Option *options, int count) {
    Ui *ui = battle->ui;
    float height = TITLE + 2 * PADDING - GAP;
    for (int i = 0; i < count; i++) height += option_height(ui, &options[i]) + GAP;
    Rect inside = open_box(battle, spell, height);
    for (int i = 0; i < count; i++) {
        Rect room = rect_cut_top(&inside, option_height(ui, &options[i]), GAP);
        bool pressed = ui_button(ui, rect_cut_top(&room, BUTTON, 5), options[i].button);
        text_wrap(ui, room, options[i].text, explanation());
        if (!pressed) continue;
        battle_send(battle, commander_settle(&battle->feed.commander, options[i].illusion));
        battle_focus_task(battle);
        return;
    }
}

static bool lacks_target(const View *view, SpellId spell) {
    return kind_takes_target(view->rules->spells[spell].kind) &&
           !marks_spell_has_target(view, spell);
}

static void run_choice(Battle *battle) {
    const Commander *commander = &battle->feed.commander;
    const View *view = &commander->view;
    SpellId spell = commander_spell(commander);
    if (!spell || commander_task(commander) != TASK_CHOOSE || !feed_commanding(&battle->feed))
        return;

    char chance[16];
    char lore[LORE_SIZE];
    char text[LORE_SIZE + 96];
    bool creature = view->rules->spells[spell].kind == KIND_CREATURE;
    snprintf(chance, sizeof chance, "%d%%", hand_chance(view, spell));
    lore_describe(lore, &view->rules->spells[spell]);
    snprintf(
        text, sizeof text, "%s%s", creature ? "Once it appears, nobody can disbelieve it." : lore,
        lacks_target(view, spell) ? "\nThere is no target for it now, so it may be wasted." : "");
    Option options[] = {
        {{.label = creature ? "Real" : "Cast it",
          .name = "cast",
          .note = chance,
          .kind = BUTTON_MAIN,
          .left = true,
          .shortcut.key = creature ? SDLK_r : SDLK_RETURN},
         text,
         false},
        {{.label = "Illusion",
          .note = "100%",
          .icon = "eye",
          .kind = BUTTON_MAIN,
          .left = true,
          .shortcut.key = SDLK_i},
         "Always appears and fights like a real one, but Disbelieve destroys it. The others are not told which you chose.",
         true}};
    offer(battle, spell, options, creature ? 2 : 1);
}

void choice_part(Battle *battle) {
    Rect before = battle->choice_box;
    battle->choice_box = (Rect){0};
    run_choice(battle);
    const Rect *now = &battle->choice_box;
    if (now->x != before.x || now->y != before.y || now->h != before.h) ui_invalidate(battle->ui);
}
