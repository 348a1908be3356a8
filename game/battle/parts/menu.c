// The menu of a match, and the host's controls over a seat whose owner is away.
#include "game/battle/parts/parts.h"

#include "game/learn/learn.h"
#include "game/screens/screens.h"

#include <stdio.h>

enum { WIDTH = 380, ROW = 42, GAP = 8 };

bool menu_may_replace(const Battle *battle, Seat seat) {
    const Mirror *mirror = battle->feed.mirror;
    const Player *player = &mirror->lobby.seats[seat];
    return mirror->role.leader && mirror->lobby.stage == STAGE_PLAYING &&
           mirror->position.state.wizards[seat].alive &&
           (player->away || player->kind == SEAT_OPEN);
}

// Whoever is at the controls, if he is still in the match.
static Seat conceder(const Battle *battle) {
    const State *state = &battle->feed.mirror->position.state;
    Seat seat = battle->feed.commander.view.seat;
    return state->phase != PHASE_OVER && seats_have(state_living(state), seat) ? seat : NO_SEAT;
}

static bool item(Ui *ui, Rect *room, Button button) {
    button.left = true;
    return ui_button(ui, rect_cut_top(room, ROW, GAP), button);
}

static void absent_items(Battle *battle, Rect *room) {
    for (Seat seat = 0; seat < battle->feed.scene.shown.seat_count; seat++) {
        if (!menu_may_replace(battle, seat)) continue;
        char name[16];
        snprintf(name, sizeof name, "absent %d", seat);
        Button button = {.label = battle->feed.scene.lineup.seats[seat].name,
                         .name = name,
                         .note = "is away",
                         .icon = "clock",
                         .left = true};
        if (!ui_button(battle->ui, rect_cut_top(room, 32, 4), button)) continue;
        battle->absent = seat;
        battle->box = BOX_ABSENT;
    }
}

static void main_menu(Battle *battle) {
    Ui *ui = battle->ui;
    float height = 5 * (ROW + GAP) - GAP;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) height += menu_may_replace(battle, seat) ? 36 : 0;
    Rect room = ui_dialog_begin(ui, "Menu", WIDTH, height);
    Button resume = {.label = "Back to the match",
                     .kind = BUTTON_MAIN,
                     .shortcut = SHORTCUT_BACK,
                     .first = true};
    if (item(ui, &room, resume) || input_shortcut(ui, (Shortcut){.pad = PAD_START}))
        battle->box = BOX_NONE;
    if (item(ui, &room, (Button){.label = "Spellbook"}))
        app_push(battle->app, spellbook_screen(battle->feed.scene.rules));
    if (item(ui, &room, (Button){.label = "Settings"})) app_push(battle->app, settings_screen());
    bool hosts = session_port(battle->feed.session) != 0;
    Button leave = {
        .label = "Leave",
        .note = "and come back later",
        .tip = hosts ? "The match pauses for everyone until you continue it from the title."
                     : "Your seat is kept. Continue from the title whenever you like."};
    if (battle->guide.prompt)
        leave = (Button){.label = "Leave", .note = "the lesson"}; // has no file
    if (item(ui, &room, leave)) app_leave_match(battle->app);
    if (item(ui, &room,
             (Button){.label = "Concede",
                      .kind = BUTTON_DANGER,
                      .disabled = conceder(battle) == NO_SEAT}))
        battle->box = BOX_CONCEDE;
    absent_items(battle, &room);
    ui_dialog_end(ui);
}

static void ask_to_concede(Battle *battle) {
    Seat seat = conceder(battle);
    if (seat == NO_SEAT) {
        battle->box = BOX_NONE;
        return;
    }
    char text[LINEUP_NAME_SIZE + 96];
    snprintf(text, sizeof text,
             "%s leaves the field for good, with every piece. You can stay to watch and chat.",
             battle->feed.scene.lineup.seats[seat].name);
    DialogResult result = ui_ask(battle->ui, "Concede the match?", text, "Concede", "Fight on");
    if (result != DIALOG_OPEN) battle->box = BOX_NONE;
    if (result == DIALOG_YES)
        session_order(battle->feed.session, &(Order){.kind = ORDER_CONCEDE, .seat = seat});
}

static void command_absent(Battle *battle, Command command) {
    command.seat = battle->absent;
    session_command(battle->feed.session, &command);
    battle->box = BOX_NONE;
}

static void hand_over_items(Battle *battle, Rect *room) {
    const Lobby *lobby = &battle->feed.mirror->lobby;
    const char *heirs[1 + MAX_SPECTATORS] = {"The next to join"};
    for (int i = 0; i < lobby->spectator_count; i++) heirs[i + 1] = lobby->spectators[i].name;
    battle->heir = int_min(battle->heir, lobby->spectator_count);
    Rect row = rect_cut_top(room, ROW, GAP);
    Button give = {.label = "Give it to",
                   .left = true,
                   .tip = "Its owner can then no longer come back to it."};
    if (ui_button(battle->ui, rect_cut_left(&row, 160, GAP), give))
        command_absent(
            battle, (Command){.kind = COMMAND_HAND_OVER,
                              .number = battle->heir ? lobby->spectators[battle->heir - 1].id : 0});
    ui_choice(battle->ui, row,
              (Choice){.name = "heir", .options = heirs, .count = lobby->spectator_count + 1},
              &battle->heir);
}

static void absent_menu(Battle *battle) {
    Ui *ui = battle->ui;
    const Player *player = &battle->feed.mirror->lobby.seats[battle->absent];
    char title[LINEUP_NAME_SIZE + 16];
    snprintf(title, sizeof title, "%s's seat", player->name);
    Rect room = ui_dialog_begin(ui, title, WIDTH, 4 * (ROW + GAP) - GAP);
    Button lend = {.label = player->lent ? "Stop the computer" : "Let the computer play",
                   .icon = "computer",
                   .first = true,
                   .tip = "The seat goes back to its owner on their return."};
    if (item(ui, &room, lend))
        command_absent(battle,
                       (Command){.kind = COMMAND_LEND, .on = !player->lent, .level = AI_NORMAL});
    hand_over_items(battle, &room);
    if (item(ui, &room, (Button){.label = "Remove from the match", .kind = BUTTON_DANGER}))
        battle->box = BOX_REMOVE;
    if (item(ui, &room, (Button){.label = "Keep waiting", .shortcut = SHORTCUT_BACK}))
        battle->box = BOX_NONE;
    ui_dialog_end(ui);
}

static void ask_to_remove(Battle *battle) {
    DialogResult result = ui_ask(battle->ui, "Remove this player?",
                                 "The wizard dies, and this cannot be undone.", "Remove", "Keep");
    if (result == DIALOG_NO) battle->box = BOX_ABSENT;
    if (result == DIALOG_YES) command_absent(battle, (Command){.kind = COMMAND_REMOVE});
}

void menu_dialogs(Battle *battle) {
    const Status *status = &battle->feed.mirror->status;
    bool about_absent = battle->box == BOX_ABSENT || battle->box == BOX_REMOVE;
    if (about_absent && !menu_may_replace(battle, battle->absent)) battle->box = BOX_NONE;
    if (status->line == LINE_FAILED && battle->feed.mirror->position.state.phase != PHASE_OVER) {
        if (ui_ask(battle->ui, "Disconnected", status->why.text, "Leave", NULL) != DIALOG_OPEN)
            app_leave_match(battle->app);
    } else if (battle->box == BOX_MENU) {
        main_menu(battle);
    } else if (battle->box == BOX_CONCEDE) {
        ask_to_concede(battle);
    } else if (battle->box == BOX_ABSENT) {
        absent_menu(battle);
    } else if (battle->box == BOX_REMOVE) {
        ask_to_remove(battle);
    }
}
