#include "game/screens/screens.h"

#include "game/battle/battle.h"
#include "game/screens/lobby/room.h"
#include "sim/base/memory.h"

#include <math.h>
#include <stdlib.h>

#define WIDTH 1320.0F

enum { PATIENCE_MS = 300 };

bool room_is_ours(const Room *room) {
    return room->role->leader && !room->lobby->headless;
}

bool room_is_networked(const Room *room) {
    return !room_is_ours(room) || session_port(room->session) != 0;
}

void room_send(const Room *room, Command command) {
    session_command(room->session, &command);
}

// The host has Start in place of Ready, and guests should not think that they are waiting for more.
static void keep_host_ready(const Room *room) {
    if (!room_is_ours(room) || !room->role->seats || room->lobby->stage != STAGE_LOBBY) return;
    if (!session_port(room->session) || room->lobby->seats[seats_first(room->role->seats)].ready)
        return;
    room_send(room, (Command){.kind = COMMAND_READY, .on = true});
}

// Stops at the start of the match: what follows is the battle's to animate.
static void poll_session(Room *room) {
    const Update *update = NULL;
    while (!(room->mirror->has_lobby && room->lobby->stage != STAGE_LOBBY) &&
           (update = session_poll(room->session))) {
        if (update->kind == UPDATE_NOTICE) ui_toast(room->ui, update->notice.text);
        if (update->kind == UPDATE_CHAT) ui_ask_attention(room->ui);
        if (update->kind == UPDATE_LOBBY) keep_host_ready(room);
    }
}

static void start_button(const Room *room, Rect rect) {
    const char *obstacle = lobby_start_obstacle(room->lobby, room->role->seats);
    Button start = {.label = "Start the match",
                    .name = "Start",
                    .kind = BUTTON_MAIN,
                    .shortcut = {SDLK_RETURN, PAD_START},
                    .disabled = obstacle,
                    .first = true};
    if (obstacle) {
        start.label = NULL;
        start.shortcut = (Shortcut){0};
    }
    if (ui_button(room->ui, rect, start)) room_send(room, (Command){.kind = COMMAND_START});
    if (!obstacle) return;
    TextStyle style = text_centred(FONT_BODY, 14, COLOR_DIM);
    float height = text_wrap_height(room->ui, rect.w - 20, obstacle, style);
    text_wrap(room->ui, rect_around(rect_centre(rect), rect.w - 20, height), obstacle, style);
}

static void ready_button(const Room *room, Rect rect) {
    bool ready = room->lobby->seats[seats_first(room->role->seats)].ready;
    Button button = {.label = ready ? "Not ready after all" : "I am ready",
                     .name = "Ready",
                     .kind = ready ? BUTTON_PLAIN : BUTTON_MAIN,
                     .shortcut = {SDLK_RETURN, PAD_START},
                     .first = true};
    if (room->role->leader) button.shortcut = (Shortcut){SDLK_r, PAD_LB};
    if (ui_button(room->ui, rect, button))
        room_send(room, (Command){.kind = COMMAND_READY, .on = !ready});
}

static void side_column(Room *room, Rect column) {
    bool readies = room->role->seats && !room_is_ours(room);
    Rect start = room->role->leader ? rect_cut_bottom(&column, 52, PAGE_GAP) : (Rect){0};
    Rect ready = readies ? rect_cut_bottom(&column, 52, PAGE_GAP) : (Rect){0};
    if (session_port(room->session)) {
        room_invitation(room,
                        rect_cut_top(&column, room_invitation_height(room, column.w), PAGE_GAP));
    }
    room_options(room, column);
    if (readies) ready_button(room, ready);
    if (room->role->leader) start_button(room, start);
}

static const char *heading(const Room *room) {
    if (room->mirror->status.line == LINE_RECONNECTING) return "The line dropped. Reconnecting…";
    if (!room_is_networked(room)) return "Choose your rivals";
    return room->role->seats ? "Gather the wizards" : "You are watching";
}

static bool has_guests(const Room *room) {
    return room_is_ours(room) &&
           (lobby_seats_of_kind(room->lobby, SEAT_PERSON) & ~room->role->seats);
}

static void run_room(Room *room) {
    Ui *ui = room->ui;
    Rect page = page_begin(ui, heading(room), WIDTH);
    Rect side = rect_cut_right(&page, page.w < 1100 ? 316 : 372, PAGE_GAP);
    Rect chat = room_is_networked(room) ? rect_cut_bottom(&page, floorf(page.h * 0.24F), PAGE_GAP)
                                        : (Rect){0};
    room_seats(room, page);
    if (chat.h > 0) room_chat(room, chat);
    side_column(room, side);
    if (page_back(ui, "Leave", WIDTH)) {
        if (has_guests(room)) {
            room_ask(room, ASKING_LEAVE, "");
        } else {
            if (!room_is_ours(room)) room_send(room, (Command){.kind = COMMAND_LEAVE});
            app_leave_match(room->app);
        }
    }
    room_question(room);
}

// A host in this window answers too soon for a dialog to be worth showing.
static void await_host(Room *room) {
    int64_t patience = room->opened_at + PATIENCE_MS - ui_now(room->ui);
    page_begin(room->ui, "", WIDTH);
    if (patience > 0) {
        ui_redraw_in(room->ui, patience);
    } else if (page_connecting(room->ui, room->mirror->status.why.text)) {
        app_leave_match(room->app);
    }
}

static void lobby_frame(App *app, void *self) {
    Room *room = self;
    poll_session(room);
    const Status *status = &room->mirror->status;
    if (room->mirror->has_lobby && room->lobby->stage != STAGE_LOBBY) {
        app_replace(app, battle_screen(app));
    } else if (status->line == LINE_FAILED) {
        app_alert(app,
                  room->mirror->has_lobby ? "You are out of the lobby"
                                          : "The match cannot be reached",
                  status->why.text);
        app_leave_match(app);
    } else if (room->mirror->has_lobby) {
        run_room(room);
    } else {
        await_host(room);
    }
}

static void lobby_close(void *self) {
    Room *room = self;
    files_free(&room->rule_files);
    free(room);
}

Screen lobby_screen(App *app) {
    Room *room = memory_new(sizeof *room);
    room->app = app;
    room->ui = app->ui;
    room->session = app->session;
    room->mirror = session_mirror(app->session);
    room->lobby = &room->mirror->lobby;
    room->role = &room->mirror->role;
    room->opened_at = ui_now(app->ui);
    room->chat_scroll = (Scroll){.follow_end = true, .readable = "Chat lines"};
    if (session_port(app->session)) interfaces_addresses(&room->addresses);
    if (room->mirror->has_lobby) keep_host_ready(room); // a rematch: the battle read that update
    return (Screen){.frame = lobby_frame, .close = lobby_close, .self = room};
}
