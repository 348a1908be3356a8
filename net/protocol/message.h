// The messages of docs/protocol.md as structs, and as lines of JSON. Decoding checks types and
// ranges; whether a message makes sense is for the host or the client to judge.
#pragma once

#include "net/client.h"

enum { KEPT_CHAT_LINES = 20 }; // the most that a host repeats to whoever joins
enum { NONCE_SIZE = 16, MAX_VERSION_TEXT = 32, MAX_REASON_TEXT = sizeof(Problem) - 1 };

typedef enum {
    MESSAGE_HELLO, // a client's
    MESSAGE_JOIN,
    MESSAGE_COMMAND,
    MESSAGE_ORDER,
    MESSAGE_MISMATCH,
    MESSAGE_RECALL,
    MESSAGE_FINISHED,
    MESSAGE_CHALLENGE, // a host's
    MESSAGE_REFUSED,
    MESSAGE_RULES,
    MESSAGE_ROLE,
    MESSAGE_LOBBY,
    MESSAGE_CHAT,
    MESSAGE_NOTICE,
    MESSAGE_SNAPSHOT,
    MESSAGE_WAITING,
    MESSAGE_ACCEPTED,
    MESSAGE_REJECTED,
    MESSAGE_SECRETS,
    MESSAGE_STEP,
    MESSAGE_HISTORY,
    MESSAGE_FAREWELL,
    MESSAGE_COUNT
} MessageType;

typedef struct {
    int32_t protocol, rules;
    char version[TEXT_SIZE(MAX_VERSION_TEXT)];
} HelloMessage;

typedef struct {
    uint8_t token[TOKEN_SIZE];
    uint8_t proof[SHA256_SIZE]; // all zeros without a password
    char name[TEXT_SIZE(MAX_NAME)];
    bool spectate;
    bool snapshots; // after every step, for a client that does not run the rules
} JoinMessage;

typedef struct {
    int32_t step, revision;
    Checksum md5;
    Order order;
} OrderMessage;

typedef struct {
    int32_t step;
} MismatchMessage;

typedef struct {
    int32_t first, end;
} RecallMessage;

typedef struct {
    char match[MATCH_ID_LENGTH + 1];
    uint8_t nonce[NONCE_SIZE];
    bool password;
} ChallengeMessage;

typedef struct {
    Refusal reason;
    bool retry, may_watch;
    Problem why;
} RefusedMessage;

typedef struct {
    int32_t step;
    Phase phase;
    SeatSet awaited, ordered;
    int64_t ms_left; // -1 without a timer
} WaitingMessage;

typedef struct {
    Seat seat;
    SeatSecrets secrets;
} SecretsMessage;

typedef struct {
    int32_t revision;
    Order order;
} PendingOrder;

typedef struct {
    bool repair;
    Checksum md5;
    WaitingMessage waiting;
    int16_t secret_count, pending_count;
    State state;
    SecretsMessage secrets[MAX_SEATS];
    PendingOrder pending[MAX_SEATS];
} SnapshotMessage;

typedef struct {
    int32_t step, revision;
    Seat seat;
} AcceptedMessage;

typedef enum { FAULT_SEAT, FAULT_STALE, FAULT_ILLEGAL, FAULT_COUNT } OrderFault;

typedef struct {
    int32_t step, revision;
    OrderFault reason;
    Rejection rejection;
} RejectedMessage;

typedef struct {
    PieceId piece;
    Square at;
} Placement;

typedef struct {
    int32_t number;
    Checksum md5;
    WaitingMessage waiting;
    int16_t moved_count;
    Placement moved[2 * SQUARE_COUNT];
    Step step;
} StepMessage;

// About 80 kB.
typedef struct {
    MessageType type;
    json_t *payload; // of `rules` and `history`, which their own modules check
    union {
        HelloMessage hello;
        JoinMessage join;
        Command command;
        OrderMessage order;
        MismatchMessage mismatch;
        RecallMessage recall;
        ChallengeMessage challenge;
        RefusedMessage refused;
        Role role;
        Lobby lobby;
        ChatLine chat;
        Problem notice;
        SnapshotMessage snapshot;
        WaitingMessage waiting;
        AcceptedMessage accepted;
        RejectedMessage rejected;
        SecretsMessage secrets;
        StepMessage step;
    };
} Message;

extern const Table LOBBY_TABLE;
extern const Table CHAT_LINE_TABLE;

// `body` is the type's struct, its payload, or NULL if it has neither. `rules` may be NULL where no
// spell is named. The caller frees the line.
char *message_encode(MessageType type, const void *body, const Rules *rules);

// After success, message_release must follow.
bool message_decode(const char *line, size_t size, const Rules *rules, Message *message,
                    Problem *problem);
void message_release(Message *message);

// The piece that an order is about and where it stands, with no reason yet.
Rejection rejection_of(const State *state, const Order *order);
