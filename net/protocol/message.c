#include "net/protocol/message.h"

#include <string.h>

static const char *const SEAT_KINDS[SEAT_KIND_COUNT] = {"open", "person", "computer"};
static const char *const STAGES[STAGE_COUNT] = {"lobby", "playing", "over"};
static const char *const FAULTS[FAULT_COUNT] = {"seat", "stale", "illegal"};

static const char *const REFUSALS[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = "other",
    [REFUSAL_VERSION] = "version",
    [REFUSAL_PASSWORD] = "password",
    [REFUSAL_SLOW_DOWN] = "slow_down",
    [REFUSAL_FULL] = "full",
    [REFUSAL_STARTED] = "started",
    [REFUSAL_NO_SPECTATORS] = "no_spectators",
    [REFUSAL_UNATTENDED] = "unattended",
    [REFUSAL_REPLACED] = "replaced",
    [REFUSAL_REMOVED] = "removed",
    [REFUSAL_MALFORMED] = "malformed",
    [REFUSAL_SILENT] = "silent",
    [REFUSAL_DESYNC] = "desync",
    [REFUSAL_DISK] = "disk",
};

static const char *const COMMANDS[COMMAND_COUNT] = {
    [COMMAND_CHAT] = "chat",
    [COMMAND_READY] = "ready",
    [COMMAND_NAME] = "name",
    [COMMAND_COLOUR] = "colour",
    [COMMAND_TEAM] = "team",
    [COMMAND_LEVEL] = "level",
    [COMMAND_ADD_PERSON] = "add_person",
    [COMMAND_ADD_COMPUTER] = "add_computer",
    [COMMAND_ADD_OPEN] = "add_open",
    [COMMAND_REMOVE] = "remove",
    [COMMAND_LEAVE] = "leave",
    [COMMAND_OPTIONS] = "options",
    [COMMAND_PASSWORD] = "password",
    [COMMAND_START] = "start",
    [COMMAND_LEND] = "lend",
    [COMMAND_HAND_OVER] = "hand_over",
    [COMMAND_REMATCH] = "rematch",
};

#define AS_SEAT_OR_NONE AS_INT(NO_SEAT, MAX_SEATS - 1)
#define MD5_FIELD(Type) NAMED("md5", Type, md5.hex), AS_TEXT(2 * MD5_SIZE)

static const Field PLAYER_FIELDS[] = {
    {FIELD(Player, kind), AS_ENUM(SEAT_KINDS)},
    {FIELD(Player, name), AS_TEXT(MAX_NAME)},
    {FIELD(Player, colour), AS_INT(0, COLOUR_COUNT - 1)},
    {FIELD(Player, team), AS_INT(NO_TEAM, MAX_TEAM), IF_SET},
    {FIELD(Player, level), AS_ENUM(AI_LEVEL_NAMES), IF_SET},
    {FIELD(Player, ready), AS_BOOL, IF_SET},
    {FIELD(Player, away), AS_BOOL, IF_SET},
    {FIELD(Player, lent), AS_BOOL, IF_SET},
};
static const Table PLAYER = TABLE(Player, PLAYER_FIELDS);

static const Field SPECTATOR_FIELDS[] = {
    {FIELD(Spectator, id), AS_SERIAL},
    {FIELD(Spectator, name), AS_TEXT(MAX_NAME)},
};
static const Table SPECTATOR = TABLE(Spectator, SPECTATOR_FIELDS);

static const Field OPTIONS_FIELDS[] = {
    {FIELD(LobbyOptions, turns), AS_ENUM(TURN_STYLE_NAMES)},
    {FIELD(LobbyOptions, round_limit), AS_INT(ROUND_LIMIT_NONE, MAX_ROUND_LIMIT)},
    {FIELD(LobbyOptions, turn_seconds), AS_INT(0, MAX_TURN_SECONDS)},
    {FIELD(LobbyOptions, shuffle), AS_BOOL},
    {FIELD(LobbyOptions, spectators), AS_BOOL},
};
static const Table OPTIONS = TABLE(LobbyOptions, OPTIONS_FIELDS);

static const Field LOBBY_FIELDS[] = {
    {FIELD(Lobby, id), AS_TEXT(MATCH_ID_LENGTH)},
    {FIELD(Lobby, rematches), AS_SERIAL},
    {FIELD(Lobby, stage), AS_ENUM(STAGES)},
    {FIELD(Lobby, options), AS_RECORD(OPTIONS)},
    {FIELD(Lobby, headless), AS_BOOL},
    {FIELD(Lobby, has_password), AS_BOOL},
    {LIST(Lobby, seats, seat_count), AS_RECORD(PLAYER)},
    {LIST(Lobby, spectators, spectator_count), AS_RECORD(SPECTATOR)},
};
const Table LOBBY_TABLE = TABLE(Lobby, LOBBY_FIELDS);

static const Field CHAT_FIELDS[] = {
    {FIELD(ChatLine, number), AS_SERIAL},
    {FIELD(ChatLine, seat), AS_SEAT_OR_NONE},
    {FIELD(ChatLine, name), AS_TEXT(MAX_NAME)},
    {FIELD(ChatLine, text), AS_TEXT(MAX_CHAT)},
};
const Table CHAT_LINE_TABLE = TABLE(ChatLine, CHAT_FIELDS);

static const Field HELLO_FIELDS[] = {
    {FIELD(HelloMessage, protocol), AS_SERIAL},
    {FIELD(HelloMessage, rules), AS_SERIAL},
    {FIELD(HelloMessage, version), AS_TEXT(MAX_VERSION_TEXT)},
};
static const Table HELLO = TABLE(HelloMessage, HELLO_FIELDS);

static const Field JOIN_FIELDS[] = {
    {FIELD(JoinMessage, token), AS_HEX},
    {FIELD(JoinMessage, proof), AS_HEX, IF_SET},
    {FIELD(JoinMessage, name), AS_TEXT(MAX_NAME), IF_SET},
    {FIELD(JoinMessage, spectate), AS_BOOL, IF_SET},
    {FIELD(JoinMessage, snapshots), AS_BOOL, IF_SET},
};
static const Table JOIN = TABLE(JoinMessage, JOIN_FIELDS);

static const Field COMMAND_FIELDS[] = {
    {FIELD(Command, kind), AS_ENUM(COMMANDS)},
    {FIELD(Command, seat), AS_SEAT_OR_NONE, IF_SET},
    {FIELD(Command, on), AS_BOOL, IF_SET},
    {FIELD(Command, number), AS_SERIAL, IF_SET},
    {FIELD(Command, level), AS_ENUM(AI_LEVEL_NAMES), IF_SET},
    {FIELD(Command, options), AS_RECORD(OPTIONS), IF_SET},
    {FIELD(Command, text), AS_TEXT(MAX_CHAT), IF_SET},
};
static const Table COMMAND = TABLE(Command, COMMAND_FIELDS);

static const Field ORDER_FIELDS[] = {
    {FIELD(OrderMessage, step), AS_SERIAL},
    {FIELD(OrderMessage, revision), AS_INT(1, MAX_SERIAL)},
    {MD5_FIELD(OrderMessage)},
    {FIELD(OrderMessage, order), AS_RECORD(ORDER_TABLE)},
};
static const Table ORDER = TABLE(OrderMessage, ORDER_FIELDS);

static const Field MISMATCH_FIELDS[] = {{FIELD(MismatchMessage, step), AS_SERIAL}};
static const Table MISMATCH = TABLE(MismatchMessage, MISMATCH_FIELDS);

static const Field RECALL_FIELDS[] = {
    {FIELD(RecallMessage, first), AS_SERIAL},
    {FIELD(RecallMessage, end), AS_SERIAL},
};
static const Table RECALL = TABLE(RecallMessage, RECALL_FIELDS);

static const Field CHALLENGE_FIELDS[] = {
    {FIELD(ChallengeMessage, match), AS_TEXT(MATCH_ID_LENGTH)},
    {FIELD(ChallengeMessage, nonce), AS_HEX},
    {FIELD(ChallengeMessage, password), AS_BOOL},
};
static const Table CHALLENGE = TABLE(ChallengeMessage, CHALLENGE_FIELDS);

static const Field REFUSED_FIELDS[] = {
    {FIELD(RefusedMessage, reason), AS_ENUM(REFUSALS)},
    {FIELD(RefusedMessage, retry), AS_BOOL},
    {FIELD(RefusedMessage, may_watch), AS_BOOL, IF_SET},
    {NAMED("text", RefusedMessage, why.text), AS_TEXT(MAX_REASON_TEXT)},
};
static const Table REFUSED = TABLE(RefusedMessage, REFUSED_FIELDS);

static const Field ROLE_FIELDS[] = {
    {FIELD(Role, seats), AS_SEATS},
    {FIELD(Role, leader), AS_BOOL},
    {FIELD(Role, password), AS_TEXT(MAX_PASSWORD), IF_SET},
};
static const Table ROLE = TABLE(Role, ROLE_FIELDS);

static const Field NOTICE_FIELDS[] = {{FIELD(Problem, text), AS_TEXT(MAX_REASON_TEXT)}};
static const Table NOTICE = TABLE(Problem, NOTICE_FIELDS);

static const Field WAITING_FIELDS[] = {
    {FIELD(WaitingMessage, step), AS_SERIAL},
    {FIELD(WaitingMessage, phase), AS_ENUM(PHASE_NAMES)},
    {FIELD(WaitingMessage, awaited), AS_SEATS},
    {FIELD(WaitingMessage, ordered), AS_SEATS},
    {FIELD(WaitingMessage, ms_left), AS_INT(-1, MAX_TURN_SECONDS *INT64_C(1000))},
};
static const Table WAITING = TABLE(WaitingMessage, WAITING_FIELDS);

static const Field SECRETS_FIELDS[] = {
    {FIELD(SecretsMessage, seat), AS_SEAT},
    {FIELD(SecretsMessage, secrets), AS_RECORD(SEAT_SECRETS_TABLE)},
};
static const Table SECRETS = TABLE(SecretsMessage, SECRETS_FIELDS);

static const Field PENDING_FIELDS[] = {
    {FIELD(PendingOrder, revision), AS_INT(1, MAX_SERIAL)},
    {FIELD(PendingOrder, order), AS_RECORD(ORDER_TABLE)},
};
static const Table PENDING = TABLE(PendingOrder, PENDING_FIELDS);

static const Field SNAPSHOT_FIELDS[] = {
    {FIELD(SnapshotMessage, repair), AS_BOOL},
    {FIELD(SnapshotMessage, state), AS_RECORD(STATE_TABLE)},
    {MD5_FIELD(SnapshotMessage)},
    {LIST(SnapshotMessage, secrets, secret_count), AS_RECORD(SECRETS)},
    {LIST(SnapshotMessage, pending, pending_count), AS_RECORD(PENDING)},
    {FIELD(SnapshotMessage, waiting), AS_RECORD(WAITING)},
};
static const Table SNAPSHOT = TABLE(SnapshotMessage, SNAPSHOT_FIELDS);

static const Field ACCEPTED_FIELDS[] = {
    {FIELD(AcceptedMessage, step), AS_SERIAL},
    {FIELD(AcceptedMessage, seat), AS_SEAT},
    {FIELD(AcceptedMessage, revision), AS_SERIAL},
};
static const Table ACCEPTED = TABLE(AcceptedMessage, ACCEPTED_FIELDS);

static const Field REJECTED_FIELDS[] = {
    {FIELD(RejectedMessage, step), AS_SERIAL},
    {NAMED("seat", RejectedMessage, rejection.seat), AS_SEAT},
    {FIELD(RejectedMessage, revision), AS_SERIAL},
    {NAMED("piece", RejectedMessage, rejection.piece), AS_SERIAL},
    {NAMED("at", RejectedMessage, rejection.at), AS_INT(NO_SQUARE, SQUARE_COUNT - 1)},
    {FIELD(RejectedMessage, reason), AS_ENUM(FAULTS)},
    {NAMED("text", RejectedMessage, rejection.why.text), AS_TEXT(MAX_REASON_TEXT)},
};
static const Table REJECTED = TABLE(RejectedMessage, REJECTED_FIELDS);

static const Field PLACEMENT_FIELDS[] = {
    {FIELD(Placement, piece), AS_SERIAL},
    {FIELD(Placement, at), AS_SQUARE},
};
static const Table PLACEMENT = TABLE(Placement, PLACEMENT_FIELDS);

static const Field STEP_FIELDS[] = {
    {FIELD(StepMessage, number), AS_SERIAL},
    {FIELD(StepMessage, step), AS_RECORD(STEP_TABLE)},
    {LIST(StepMessage, moved, moved_count), AS_RECORD(PLACEMENT)},
    {MD5_FIELD(StepMessage)},
    {FIELD(StepMessage, waiting), AS_RECORD(WAITING)},
};
static const Table STEP = TABLE(StepMessage, STEP_FIELDS);

typedef struct {
    const char *name;
    const Table *table;
    const char *payload; // its key
} Shape;

static const Shape SHAPES[MESSAGE_COUNT] = {
    [MESSAGE_HELLO] = {"hello", &HELLO, NULL},
    [MESSAGE_JOIN] = {"join", &JOIN, NULL},
    [MESSAGE_COMMAND] = {"command", &COMMAND, NULL},
    [MESSAGE_ORDER] = {"order", &ORDER, NULL},
    [MESSAGE_MISMATCH] = {"mismatch", &MISMATCH, NULL},
    [MESSAGE_RECALL] = {"recall", &RECALL, NULL},
    [MESSAGE_FINISHED] = {"finished", NULL, NULL},
    [MESSAGE_CHALLENGE] = {"challenge", &CHALLENGE, NULL},
    [MESSAGE_REFUSED] = {"refused", &REFUSED, NULL},
    [MESSAGE_RULES] = {"rules", NULL, "rules"},
    [MESSAGE_ROLE] = {"role", &ROLE, NULL},
    [MESSAGE_LOBBY] = {"lobby", &LOBBY_TABLE, NULL},
    [MESSAGE_CHAT] = {"chat", &CHAT_LINE_TABLE, NULL},
    [MESSAGE_NOTICE] = {"notice", &NOTICE, NULL},
    [MESSAGE_SNAPSHOT] = {"snapshot", &SNAPSHOT, NULL},
    [MESSAGE_WAITING] = {"waiting", &WAITING, NULL},
    [MESSAGE_ACCEPTED] = {"accepted", &ACCEPTED, NULL},
    [MESSAGE_REJECTED] = {"rejected", &REJECTED, NULL},
    [MESSAGE_SECRETS] = {"secrets", &SECRETS, NULL},
    [MESSAGE_STEP] = {"step", &STEP, NULL},
    [MESSAGE_HISTORY] = {"history", NULL, "steps"},
    [MESSAGE_FAREWELL] = {"farewell", NULL, NULL},
};

char *message_encode(MessageType type, const void *body, const Rules *rules) {
    const Shape *shape = &SHAPES[type];
    json_t *json = shape->payload ? json_pack("{sssO}", "type", shape->name, shape->payload, body)
                                  : json_pack("{ss}", "type", shape->name);
    if (shape->table) json_object_update_new(json, fields_write(shape->table, body, rules));
    char *line = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    if (!line) abort();
    return line;
}

static bool read_type(const json_t *json, MessageType *type, Problem *problem) {
    const char *name = json_string_value(json_object_get(json, "type"));
    if (!name) return problem_set(problem, "a message must be an object with a type");
    for (*type = 0; *type < MESSAGE_COUNT; ++*type)
        if (strcmp(name, SHAPES[*type].name) == 0) return true;
    return problem_set(problem, "there is no message of type \"%.40s\"", name);
}

// Later versions may add to these two, and must still be able to refuse and be refused in words.
static void drop_unknown_keys(json_t *json, const Table *table) {
    json_t *known = json_object();
    for (size_t i = 0; i < table->count; i++) {
        const char *key = table->fields[i].key;
        json_object_set(known, key, json_object_get(json, key));
    }
    json_object_clear(json);
    json_object_update_new(json, known);
}

static bool read_body(json_t *json, const Rules *rules, Message *message, Problem *problem) {
    const Shape *shape = &SHAPES[message->type];
    if (shape->payload) {
        message->payload = json_incref(json_object_get(json, shape->payload));
        return message->payload || problem_set(problem, "%s is missing", shape->payload);
    }
    if (!shape->table) return true;
    json_object_del(json, "type");
    if (message->type == MESSAGE_HELLO || message->type == MESSAGE_REFUSED)
        drop_unknown_keys(json, shape->table);
    void *body = (char *)message + offsetof(Message, hello); // where the union starts
    return fields_read(shape->table, json, body, rules, problem) ||
           problem_set(problem, "%s: %s", shape->name, problem->text);
}

bool message_decode(const char *line, size_t size, const Rules *rules, Message *message,
                    Problem *problem) {
    message->payload = NULL;
    json_error_t error;
    json_t *json = json_loadb(line, size, JSON_REJECT_DUPLICATES, &error);
    if (!json) return problem_set(problem, "it is not JSON: %s", error.text);
    bool ok = read_type(json, &message->type, problem) && read_body(json, rules, message, problem);
    json_decref(json);
    return ok;
}

void message_release(Message *message) {
    json_decref(message->payload);
    message->payload = NULL;
}

Rejection rejection_of(const State *state, const Order *order) {
    PieceId piece = order->action_count > 0 ? order->actions[0].piece : NO_PIECE;
    Square at = piece == NO_PIECE ? NO_SQUARE : state_locate(state, piece);
    return (Rejection){.seat = order->seat, .piece = piece, .at = at};
}
