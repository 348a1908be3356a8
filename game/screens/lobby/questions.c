// The lobby's dialogs.
#include "game/screens/lobby/room.h"

#include "game/rule_file.h"
#include "net/transport/session/folder.h"
#include "sim/base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RULES_FOLDER "rules"
#define FILE_ROW 40.0F

void room_ask(Room *room, Asking question, const char *answer) {
    room->question = question;
    room->problem.text[0] = '\0';
    ui_field_set(&room->answer, answer);
    room->answer.anchor = 0; // so that typing replaces it
    if (question != ASKING_RULES) return;
    FilePath folder;
    FilePath unused;
    (void)snprintf(folder.text, sizeof folder.text, "%s", room->app->folder);
    folder_path(&folder, RULES_FOLDER, "", &unused, &room->problem); // made for the player to find
    files_free(&room->rule_files);
    room->rule_files = files_list(room->app->folder, RULES_FOLDER, ".json");
}

static Seat subject_seat(const Room *room) {
    for (Seat seat = 0; seat < room->lobby->seat_count; seat++) {
        const Player *player = &room->lobby->seats[seat];
        if (player->kind == room->subject.kind && !strcmp(player->name, room->subject.name))
            return seat;
    }
    return NO_SEAT;
}

static Command answer_command(const Room *room, CommandKind kind, Seat seat) {
    Command command = {.kind = kind, .seat = seat};
    text_tidy(command.text, sizeof command.text, room->answer.text);
    return command;
}

static DialogResult ask_name(Room *room) {
    Seat seat = subject_seat(room);
    if (seat == NO_SEAT) return DIALOG_NO;
    PagePrompt prompt = {.title = "A wizard's name",
                         .text = "",
                         .yes = "Rename",
                         .field = {.name = "Name", .max_characters = MAX_NAME}};
    DialogResult result = page_prompt(room->ui, prompt, &room->answer);
    Command command = answer_command(room, COMMAND_NAME, seat);
    if (result != DIALOG_YES || !command.text[0]) return result;
    room_send(room, command);
    if (seat == seats_first(room->role->seats)) {
        settings_set_name(&room->app->settings, command.text);
        app_save_settings(room->app);
    }
    return result;
}

static bool name_is_seated(const Lobby *lobby, const char *name) {
    for (Seat seat = 0; seat < lobby->seat_count; seat++)
        if (text_same(lobby->seats[seat].name, name)) return true;
    return false;
}

static const char *spare_name(const Lobby *lobby) {
    static const char *const NAMES[MAX_SEATS] = {"Adept",   "Conjurer", "Enchanter", "Sorcerer",
                                                 "Warlock", "Seer",     "Mystic",    "Magus"};
    int index = 0;
    while (index < MAX_SEATS - 1 && name_is_seated(lobby, NAMES[index])) index++;
    return NAMES[index];
}

static DialogResult ask_newcomer(Room *room) {
    const char *spare = spare_name(room->lobby);
    PagePrompt prompt = {
        .title = "Another player at this screen",
        .yes = "Add",
        .text =
            "You take turns at the controls, and a curtain keeps your spells from each other. What is the newcomer's name?",
        .field = {.name = "Name", .hint = spare, .max_characters = MAX_NAME}};
    DialogResult result = page_prompt(room->ui, prompt, &room->answer);
    if (result != DIALOG_YES) return result;
    Command command = answer_command(room, COMMAND_ADD_PERSON, NO_SEAT);
    if (!command.text[0]) text_tidy(command.text, sizeof command.text, spare);
    room_send(room, command);
    return result;
}

static DialogResult ask_password(Room *room) {
    PagePrompt prompt = {
        .title = "Password",
        .yes = "Set it",
        .text =
            "Whoever joins from now on must give it. Leave it empty to let in anyone who has the address.",
        .field = {.name = "New password", .hint = "None", .max_characters = MAX_PASSWORD}};
    DialogResult result = page_prompt(room->ui, prompt, &room->answer);
    if (result == DIALOG_YES) room_send(room, answer_command(room, COMMAND_PASSWORD, NO_SEAT));
    return result;
}

static DialogResult ask_removal(const Room *room) {
    Seat seat = subject_seat(room);
    if (seat == NO_SEAT) return DIALOG_NO;
    Problem text;
    problem_set(&text, "%s will be sent out of the lobby. A password keeps them from coming back.",
                room->subject.name);
    DialogResult result = ui_ask(room->ui, "Remove this player?", text.text, "Remove", "Cancel");
    if (result == DIALOG_YES) room_send(room, (Command){.kind = COMMAND_REMOVE, .seat = seat});
    return result;
}

static DialogResult ask_leave(const Room *room) {
    const char *text =
        "The other players will be left waiting until you open it again with Continue.";
    DialogResult result = ui_ask(room->ui, "Close the lobby?", text, "Close it", "Stay");
    if (result == DIALOG_YES) app_leave_match(room->app);
    return result;
}

static bool use_rule_file(Room *room, const char *path) {
    Rules *rules = memory_new(sizeof *rules);
    bool loaded = rule_file_load(path, rules, &room->problem);
    if (loaded) session_set_rules(room->session, rules);
    free(rules);
    return loaded;
}

static bool rule_sets(Room *room, Rect view) {
    Ui *ui = room->ui;
    Rect list = ui_scroll_begin(ui, &room->rules_scroll, view,
                                (float)(room->rule_files.count + 1) * FILE_ROW - 6);
    bool chosen = ui_button(ui, rect_cut_top(&list, FILE_ROW - 6, 6),
                            (Button){.label = "Standard (built in)", .left = true, .first = true});
    if (chosen) session_set_rules(room->session, NULL);
    for (int i = 0; i < room->rule_files.count; i++) {
        const FileEntry *file = &room->rule_files.entries[i];
        if (ui_button(ui, rect_cut_top(&list, FILE_ROW - 6, 6),
                      (Button){.label = file->name, .left = true})) {
            chosen = use_rule_file(room, file->path);
        }
    }
    ui_scroll_end(ui, &room->rules_scroll);
    return chosen;
}

static DialogResult ask_rules(Room *room) {
    const float width = 560;
    Ui *ui = room->ui;
    Problem help;
    problem_set(
        &help,
        "To change the game, save what \"spellmoot rules\" prints as a .json file in %s" RULES_FOLDER
        " and edit it. Those who join get the rules from you.",
        room->app->folder);
    bool failed = room->problem.text[0];
    const char *remark = failed ? room->problem.text : help.text;
    TextStyle style = text_style(FONT_BODY, 14, failed ? COLOR_ATTACK : COLOR_DIM);
    float list_height = fminf(5.5F, (float)room->rule_files.count + 1) * FILE_ROW;
    Rect inside = ui_dialog_begin(ui, "Rule set", width,
                                  list_height + text_wrap_height(ui, width, remark, style) + 64);
    bool chosen = rule_sets(room, rect_cut_top(&inside, list_height, 8));
    text_wrap(ui, inside, remark, style);
    Rect row = rect_cut_bottom(&inside, 42, 0);
    bool cancelled = ui_button(ui, rect_cut_right(&row, 140, 0),
                               (Button){.label = "Cancel", .shortcut = SHORTCUT_BACK});
    ui_dialog_end(ui);
    return chosen ? DIALOG_YES : cancelled ? DIALOG_NO : DIALOG_OPEN;
}

void room_question(Room *room) {
    DialogResult result = DIALOG_OPEN;
    switch (room->question) {
    case ASKING_NOTHING: break;
    case ASKING_NAME: result = ask_name(room); break;
    case ASKING_NEWCOMER: result = ask_newcomer(room); break;
    case ASKING_PASSWORD: result = ask_password(room); break;
    case ASKING_RULES: result = ask_rules(room); break;
    case ASKING_REMOVAL: result = ask_removal(room); break;
    case ASKING_LEAVE: result = ask_leave(room); break;
    }
    if (result != DIALOG_OPEN) room->question = ASKING_NOTHING;
}
