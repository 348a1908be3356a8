// Below the board: the latest lines of the log, and the buttons that apply just now.
#include "game/battle/parts/parts.h"

#include "game/battle/panels/hand.h"
#include "game/ui/draw.h"

enum { NARROW = 860 };

// Cuts the button off the right of `strip`. Where room is short, its icon stands for its label.
static bool tool(const Battle *battle, Rect *strip, Button button) {
    Ui *ui = battle->ui;
    button.name = button.label;
    if (button.icon && battle->layout.strip.w < NARROW)
        button.label = NULL;
    else
        button.icon = NULL;
    float label =
        button.label ? text_width(ui, button.label, text_style(FONT_HEADING, 16, 0)) + 8 : 12;
    return ui_button(
        ui, rect_cut_right(strip, label + ui_key_cap_width(ui, button.shortcut) + 20, 3), button);
}

static bool may_hint(const Battle *battle) {
    const Mirror *mirror = battle->feed.mirror;
    SeatSet ours = mirror->role.seats;
    return ours && !seats_are_several(ours) && !battle->guide.prompt &&
           (lobby_seats_of_kind(&mirror->lobby, SEAT_PERSON) |
            lobby_seats_of_kind(&mirror->lobby, SEAT_OPEN)) == ours;
}

static void standing_tools(Battle *battle, Rect *strip) {
    Feed *feed = &battle->feed;
    if (tool(battle, strip,
             (Button){.label = "Menu",
                      .icon = "menu",
                      .kind = BUTTON_QUIET,
                      .shortcut = {SDLK_ESCAPE, PAD_START}}))
        battle->box = BOX_MENU;
    if (tool(battle, strip,
             (Button){
                 .label = "Chat", .icon = "chat", .kind = BUTTON_QUIET, .shortcut.key = SDLK_t}))
        log_open_chat(battle);
    if (tool(battle, strip,
             (Button){.label = "Log", .kind = BUTTON_QUIET, .shortcut = {SDLK_l, PAD_BACK}})) {
        if (battle->log_open)
            log_close(battle);
        else
            battle->log_open = true;
    }
    Button hint = {.label = "Hint",
                   .kind = BUTTON_QUIET,
                   .shortcut = {SDLK_h, PAD_LT},
                   .disabled = !feed_commanding(feed),
                   .tip = "What the hard computer wizard would do now."};
    if (!may_hint(battle) || !tool(battle, strip, hint)) return;
    if (battle->hint.wanted)
        battle->hint.wanted = false;
    else
        hint_ask(&battle->hint, battle->ui, &feed->commander.view);
}

static bool plan_tools(Battle *battle, Rect *strip) {
    Commander *commander = &battle->feed.commander;
    const Action *planned = commander_planned(commander, commander->selected);
    Action action = planned ? *planned : (Action){.piece = commander->selected};
    Button hold = {.label = action.hold ? "Strike freely" : "Hold back",
                   .shortcut = {SDLK_g, PAD_RT},
                   .tip = "A piece that holds back strikes only what you tell it to."};
    if (tool(battle, strip, hold))
        action.hold = !action.hold;
    else if (planned && tool(battle, strip,
                             (Button){.label = "Clear",
                                      .shortcut = {SDLK_z, PAD_X},
                                      .tip = "Drop this piece's orders."}))
        action = (Action){.piece = action.piece};
    else
        return false;
    commander_plan(commander, &action);
    return true;
}

// True if the commander was told something.
static bool piece_tools(Battle *battle, Rect *strip) {
    Commander *commander = &battle->feed.commander;
    const View *view = &commander->view;
    if (commander_rider(commander) &&
        tool(battle, strip,
             (Button){
                 .label = "Step off", .shortcut.key = SDLK_o, .tip = "Move your wizard alone."})) {
        commander_select(commander, commander_rider(commander));
        return true;
    }
    Button swap = {
        .label = "Switch attack",
        .shortcut = {SDLK_f, PAD_LB},
        .kind = commander->other_weapon ? BUTTON_DANGER : BUTTON_PLAIN,
        .tip =
            "Shoot instead of striking, or the reverse. It also lets you shoot at your own side."};
    if (stats_can_shoot(piece_stats(view->rules, &view->state, &commander->reach.mover.piece)) &&
        tool(battle, strip, swap)) {
        commander->other_weapon = !commander->other_weapon;
        return true;
    }
    return commander_task(commander) == TASK_PLAN && plan_tools(battle, strip);
}

static void order_tools(Battle *battle, Rect *strip) {
    Commander *commander = &battle->feed.commander;
    Button undo = {.label = "Take back",
                   .icon = "undo",
                   .shortcut = {SDLK_z, PAD_X},
                   .tip = "Take back the last move."};
    if (commander_take_back(commander) && tool(battle, strip, undo))
        battle_send(battle, commander_take_back(commander));
    if (commander->selected && piece_tools(battle, strip)) battle_send(battle, NULL);
}

// Escape and B undo one thing at a time, and only with nothing left does Escape open the menu.
static void step_back(Battle *battle) {
    Commander *commander = &battle->feed.commander;
    SpellId spell = commander->draft.spell;
    bool holding = feed_commanding(&battle->feed) && (commander->selected || spell);
    if (!(battle->log_open || battle->hint.wanted || holding) ||
        !input_shortcut(battle->ui, SHORTCUT_BACK))
        return;
    if (battle->log_open) {
        log_close(battle);
    } else if (battle->hint.wanted) {
        battle->hint.wanted = false;
    } else {
        commander_cancel(commander);
        battle_send(battle, NULL);
        if (spell && !commander->draft.spell)
            hand_focus(battle->ui, &commander->view.secrets, spell);
    }
}

void strip_part(Battle *battle) {
    Rect strip = battle->layout.strip;
    step_back(battle);
    draw_round(battle->ui, strip, 7, COLOR_PANEL);
    standing_tools(battle, &strip);
    if (feed_commanding(&battle->feed)) order_tools(battle, &strip);
    journal_draw_strip(battle->ui, rect_inset(strip, 6, 0), &battle->feed.journal);
}
