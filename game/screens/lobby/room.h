// The lobby screen's state, and the panels that it is made of.
#pragma once

#include "game/app.h"
#include "game/files.h"
#include "game/screens/page.h"
#include "net/transport/interfaces.h"

typedef enum {
    ASKING_NOTHING,
    ASKING_NAME,
    ASKING_NEWCOMER,
    ASKING_PASSWORD,
    ASKING_RULES,
    ASKING_REMOVAL,
    ASKING_LEAVE
} Asking;

typedef struct {
    App *app;
    Ui *ui;
    Session *session;
    const Mirror *mirror;
    const Lobby *lobby;
    const Role *role;
    int64_t opened_at;

    Asking question;
    Player subject; // of the question; seats move up as others leave
    TextField answer;
    Problem problem;
    FileList rule_files;

    TextField chat;
    Scroll chat_scroll, options_scroll, rules_scroll;
    Addresses addresses;
    int address; // the one shown
} Room;

// Whether the host runs in this window, and whether others can reach it.
bool room_is_ours(const Room *room);
bool room_is_networked(const Room *room);
void room_send(const Room *room, Command command);
void room_ask(Room *room, Asking question, const char *answer);

void room_seats(Room *room, Rect area);
void room_options(Room *room, Rect area);
void room_chat(Room *room, Rect area);
float room_invitation_height(const Room *room, float width);
void room_invitation(Room *room, Rect area);
void room_question(Room *room);
