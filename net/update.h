// What a client tells its screen. Updates are made on the network thread and share nothing with
// it; applied in order to a Mirror, they give everything that the client knows.
#pragma once

#include "net/lobby.h"
#include "sim/base/problem.h"
#include "sim/json/snapshot.h"

typedef enum {
    REFUSAL_NONE, // no host refused: see the text
    REFUSAL_VERSION,
    REFUSAL_PASSWORD,  // missing or wrong
    REFUSAL_SLOW_DOWN, // too many messages or wrong passwords
    REFUSAL_FULL,
    REFUSAL_STARTED,
    REFUSAL_NO_SPECTATORS,
    REFUSAL_UNATTENDED,
    REFUSAL_REPLACED, // the same token came in on another connection
    REFUSAL_REMOVED,
    REFUSAL_MALFORMED,
    REFUSAL_SILENT,
    REFUSAL_DESYNC,
    REFUSAL_DISK,
    REFUSAL_COUNT
} Refusal;

typedef enum { LINE_CONNECTING, LINE_ONLINE, LINE_RECONNECTING, LINE_FAILED } LineState;

typedef struct {
    LineState line; // LINE_FAILED is final
    Refusal refusal;
    bool may_watch; // there was no seat, but the match allows spectators
    Problem why;    // when reconnecting or failed
} Status;

// The match as this client's seats may know it.
typedef struct {
    State state;
    Checksum md5;
    SeatSecrets secrets[MAX_SEATS]; // empty for the seats of others
} Position;

typedef struct {
    SeatSet ordered;     // the awaited seats whose orders the host has stored
    int64_t deadline_ms; // on the clock that the client is fed; 0 for no timer
} Waiting;

typedef struct {
    Seat seat;
    PieceId piece; // NO_PIECE if the order named none
    Square at;     // where the piece truly is, or NO_SQUARE
    Problem why;   // empty when the order was merely overtaken, and nothing need be said
} Rejection;

// Each lists the members that it uses.
typedef enum {
    UPDATE_STATUS,   // status
    UPDATE_RULES,    // rules: before the first lobby, and whenever they change
    UPDATE_LOBBY,    // lobby, role. Its stage leaves STAGE_LOBBY only once there is a position
    UPDATE_SNAPSHOT, // position, missed_from: show it as it is, dropping any prediction
    UPDATE_STEP,     // position (afterwards), events, of which the first `predicted` were shown
    UPDATE_WAITING,  // waiting: follows every snapshot and step too
    UPDATE_ORDERED,  // order, events: one of our seats' pending order, and its prediction if any
    UPDATE_REJECTED, // rejection: the seat's last order is void, so undo its prediction
    UPDATE_CHAT,     // chat
    UPDATE_NOTICE,   // notice: a refused command, a repair, a full disk
    UPDATE_HISTORY,  // the client's file now holds all the steps that can be had
    UPDATE_RESULT,   // repairs: the match is over, and a client may leave
} UpdateKind;

// One allocation, released with free().
typedef struct Update {
    struct Update *next; // for whoever queues it
    UpdateKind kind;
    union {
        Status status;
        const Rules *rules;
        struct {
            Lobby lobby;
            Role role;
        };
        struct {
            Position position;
            int32_t missed_from; // the first step not seen, or -1 if none was missed
            int32_t predicted;
        };
        Waiting waiting;
        Order order;
        Rejection rejection;
        ChatLine chat;
        Problem notice;
        int32_t repairs;
    };
    int32_t event_count;
    Event events[];
} Update;

enum { MIRROR_CHAT_LINES = 100 };

// About 500 kB, mostly untouched: allocate it with calloc, which also makes it ready for use.
typedef struct {
    Status status;
    bool has_lobby, has_position, has_result;
    Lobby lobby;
    Role role;
    Position position; // the host's, never a prediction
    int32_t missed_from;
    Waiting waiting;
    SeatSet pending; // our seats that have an order in `orders`
    Order orders[MAX_SEATS];
    int32_t repairs;
    int32_t chat_count; // ever received
    ChatLine chat[MIRROR_CHAT_LINES];
    Rules rules;
} Mirror;

void mirror_apply(Mirror *mirror, const Update *update);

// NO_SEAT gives a spectator's.
void mirror_view(const Mirror *mirror, Seat seat, View *view);

// 0 is the newest line. NULL past the oldest that is kept.
const ChatLine *mirror_chat(const Mirror *mirror, int age);
