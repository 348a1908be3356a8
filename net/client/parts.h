// What the parts of the client share.
#pragma once

#include "net/protocol/message.h"

typedef enum {
    LINK_DOWN,
    LINK_GREETED, // waiting for the challenge
    LINK_JOINING, // waiting for rules, role and lobby
    LINK_ONLINE,
    LINK_CLOSING, // nothing more is read from this connection
} LinkStage;

// Our seats' orders for the coming step.
typedef struct {
    SeatSet given;
    SeatSet accepted; // the host has stored them
    SeatSet conceding;
    int32_t predicted; // events of the one order that has a prediction
    int32_t revisions[MAX_SEATS];
    Order orders[MAX_SEATS];
} Docket;

// A host that crashed may use a number twice.
typedef struct {
    int32_t number;
    uint8_t digest[MD5_SIZE];
} HeardLine;

struct Client {
    ClientIo io;
    char name[TEXT_SIZE(MAX_NAME + 1)]; // room to tell that it is too long
    char password[TEXT_SIZE(MAX_PASSWORD)];
    char address[HEADING_MAX_ADDRESS + 1];
    char match_id[MATCH_ID_LENGTH + 1];
    bool spectate, bot;
    AiLevel level;
    uint64_t seed;
    bool has_token;
    uint8_t token[TOKEN_SIZE];

    LinkStage link;
    bool admitted; // ever
    bool retry;    // after LINK_CLOSING
    Status status;
    int64_t now;

    bool has_rules, has_role; // on this connection
    Rules *next_rules;        // these take effect with the next lobby
    Role next_role;
    Lobby lobby;
    Role role;
    bool lobby_shown; // the screen has the lobby as it is
    HeardLine heard[KEPT_CHAT_LINES];

    bool has_position;
    bool in_step;   // the position is the host's, on this connection
    bool repairing; // a snapshot has been asked for
    Position position;
    Waiting waiting;
    int32_t shown_step; // of the position that the screen has
    int32_t turn_began; // only concessions have been played since this step
    SeatSet renewed;    // whose secrets change with the next step
    SeatSecrets next_secrets[MAX_SEATS];
    int32_t repairs;
    bool result_shown;
    Docket docket;
    int32_t ticket;

    Store *store;
    bool store_behind; // a commit failed, so the file lacks the position
    bool recalling;
    int32_t recalled;

    Message received; // scratch space, as is the next
    Events events;
    Rules rules;
};

// client.c

void client_send(Client *client, MessageType type, const void *body);
void client_show_lobby(Client *client);

// tell.c: updates for the screen.

Update *tell_new(UpdateKind kind, const Events *events); // `events` may be NULL
void tell(Client *client, Update *update);
void tell_status(Client *client);
void tell_rules(Client *client);
void tell_waiting(Client *client);
void tell_result(Client *client); // once, if the match is over
void tell_rejection(Client *client, const Order *order, const char *why);
void tell_notice(Client *client, const char *format, ...) PRINTF_LIKE(2, 3);

// follow.c: keeping the position the same as the host's. False means nonsense.

bool follow_snapshot(Client *client, const SnapshotMessage *snapshot, Problem *problem);
bool follow_secrets(Client *client, const SecretsMessage *message, Problem *problem);
bool follow_step(Client *client, const StepMessage *message, Problem *problem);
void follow_waiting(Client *client, const WaitingMessage *waiting);
void follow_forget(Client *client); // for a rematch

// Whether the position still has the host's checksum. If not, it asks for a repair.
bool follow_check(Client *client);

// docket.c: our own orders.

void docket_accepted(Client *client, const AcceptedMessage *accepted);
void docket_rejected(Client *client, const RejectedMessage *rejected);

// Before a step is shown: how many of its events were predicted. Undoes a prediction that failed.
int32_t docket_settle(Client *client, const Step *step);

// After the position has changed: `kept` orders are sent again if they are still legal.
void docket_reopen(Client *client, SeatSet kept, const SnapshotMessage *snapshot);

// archive.c: the client's own match file.

void archive_open(Client *client);
void archive_put_lobby(Client *client);
void archive_put_position(Client *client);
void archive_put_step(Client *client, const Step *step);
int32_t archive_last_step(Client *client); // 0 if it has none
void archive_recall(Client *client);
void archive_take_history(Client *client, const json_t *steps);
