// What the parts of the host share. An input goes to one part; then turns_advance does whatever has
// become possible, and roster_publish tells the peers. Nothing is confirmed until it is committed.
#pragma once

#include "net/protocol/message.h"

enum { MAX_REVOKED = 16, MAX_GUESSERS = 64 };

typedef struct {
    uint8_t bytes[SHA256_SIZE];
} Hash;

// Whose a seat is.
typedef struct {
    Hash token;
    int32_t arrival; // rises with each person seated
    bool local;      // the host's own window, whatever its token
    bool removed;    // its wizard is to die, or has
    bool has_result;
} Claim;

// All that the host stores besides the match itself.
typedef struct {
    Lobby lobby;
    int16_t claim_count; // as many as there are seats
    Claim claims[MAX_SEATS];
    int32_t arrivals;
    bool grows; // a seat is added for each person who comes
    bool open;
    Hash password_key;
    char made_up_password[TEXT_SIZE(MAX_PASSWORD)]; // a chosen one is never stored
    uint8_t ai_seed[sizeof(uint64_t)];
    int64_t founder_away_ms;
    int16_t revoked_count;
    Hash revoked[MAX_REVOKED];
    int16_t chat_count;
    ChatLine chat[KEPT_CHAT_LINES];
} Roster;

// Allows a burst, and then one event for each interval.
typedef struct {
    int64_t full_at;
} Allowance;

typedef enum { PEER_FREE, PEER_SILENT, PEER_CHALLENGED, PEER_ADMITTED } PeerStage;

typedef struct {
    PeerStage stage;
    void *link;
    int32_t id;
    uint32_t address;
    bool local;
    int64_t connected_at;
    uint8_t nonce[NONCE_SIZE];
    Hash token;
    char name[TEXT_SIZE(MAX_NAME)];
    bool wants_snapshots;
    Allowance allowance; // a spectator's
    bool welcomed;       // it has been told its role, and gets all that is broadcast
    bool arriving;       // it was welcomed by the latest roster_publish
    bool shown;          // it has had a snapshot for its present seats
    Role role;
    int32_t repaired_at; // the step of its last repair
    int failed_repairs;
    int32_t recalled_to; // history from here on is new to it
    bool has_result;
} Peer;

typedef struct {
    uint32_t address;
    Allowance guesses;
} Guesser;

// The orders for the coming step.
typedef struct {
    SeatSet given;
    SeatSet unstored; // people's, waiting for a commit
    SeatSet stand_in; // the host's own, which need no commit because it can make them again
    SeatSet conceding;
    SeatSet thinking;
    int32_t ticket;
    PendingOrder orders[MAX_SEATS];
} Ballot;

struct Host {
    HostIo io;
    Store *store;
    void (*stage)(const Rules *rules, Match *match);
    int port;
    int64_t now;
    char password[TEXT_SIZE(MAX_PASSWORD)];

    Roster roster;
    Roster undo;  // the roster before the change in hand
    bool changed; // the peers have yet to see the lobby as it is
    int64_t save_at;
    int64_t founder_left_at;
    int64_t left_at[MAX_SEATS]; // by colour, which unlike a seat's number survives a removal
    bool disk_failed;
    Problem disk_cause;   // as the store gave it
    Problem disk_problem; // as the players are told

    Peer peers[MAX_CONNECTIONS];
    int32_t peers_made;
    Guesser guessers[MAX_GUESSERS];
    Allowance newcomers, spectator_chat;
    Allowance seat_allowances[MAX_SEATS]; // so that reconnecting does not renew one

    Match match;
    Checksum md5;
    SeatSet announced; // as having ordered
    int64_t deadline;
    int64_t over_at;
    Ballot ballot;

    Message received, outgoing; // scratch space, as are the next two
    Match next;
    Events events;
    Rules rules;
};

static inline int64_t earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

// peers.c: the connections, and writing to them.

#define EACH_PEER(peer, host)                                                                      \
    for (Peer * (peer) = (host)->peers; (peer) < (host)->peers + MAX_CONNECTIONS; (peer)++)

Peer *peer_find(Host *host, const void *link);
void peer_add(Host *host, void *link, uint32_t address, bool local);
void peer_forget(Host *host, Peer *peer);
void peer_send(Host *host, const Peer *peer, MessageType type, const void *body);
void peer_refuse(Host *host, Peer *peer, Refusal reason, const char *format, ...) PRINTF_LIKE(4, 5);
void peers_broadcast(Host *host, MessageType type, const void *body);
void peers_send_rules(Host *host, const Peer *only); // NULL for all
Peer *peer_at_seat(Host *host, Seat seat);
int64_t peers_expire(Host *host); // returns when to call it again

// For a message that the host did not ask for. False if the peer has been dropped for it.
bool peer_charge(Host *host, Peer *peer);

bool allowance_left(const Allowance *allowance, int64_t now, int burst, int interval_ms);
void allowance_spend(Allowance *allowance, int64_t now, int interval_ms);
bool allowance_take(Allowance *allowance, int64_t now, int burst, int interval_ms); // both

void host_log(const Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
void host_random(const Host *host, void *out, size_t size);

// admission.c: who gets in.

void admission_hello(Host *host, Peer *peer, const HelloMessage *hello);
void admission_join(Host *host, Peer *peer, const JoinMessage *join);
void admission_set_password(Host *host, const char *password); // empty for none
void admission_make_up_password(Host *host);

// seats.c: changes to a roster's seats.

Seat seats_add(Roster *roster); // an open one; NO_SEAT if there are eight
void seats_delete(Roster *roster, Seat seat);
void seats_swap(Roster *roster, Seat a, Seat b);
void seats_vacate(Roster *roster, Seat seat);
void seats_release(Roster *roster, Seat seat); // before the start: vacated or deleted
void seats_revoke(Roster *roster, Seat seat);
void seats_name(Roster *roster, Seat seat, const char *name);
void seats_give(Roster *roster, Seat seat, const Peer *peer, const char *name);
void seats_give_computer(Roster *roster, Seat seat, AiLevel level);
SeatSet seats_of_token(const Roster *roster, const Hash *token);

// An open seat, or a new one if `may_add`; NO_SEAT if there is neither.
Seat seats_find_room(Roster *roster, bool may_add);

// roster.c: storing the roster, and telling the peers.

bool roster_load(Host *host, const json_t *json, Problem *problem);

// A change is begun, made to host->roster, and then committed or undone. A failed commit undoes it.
void roster_begin(Host *host);
bool roster_commit(Host *host);
void roster_undo(Host *host);

// Commits what has been put. A failure is announced once, and tried again by roster_tick.
bool roster_commit_store(Host *host);
void roster_save(Host *host); // as it is, with the time left
void roster_save_within(Host *host, int64_t ms);

void roster_publish(Host *host);
int64_t roster_tick(Host *host);

// chat.c

void chat_from(Host *host, const Peer *peer, const Command *command);
void chat_announce(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
void chat_send_recent(Host *host, const Peer *peer);

// commands.c

void commands_run(Host *host, Peer *peer, const Command *command);
void commands_set_rules(Host *host, const Rules *rules);

// orders.c: what peers ask during a match.

void orders_receive(Host *host, Peer *peer, const OrderMessage *message);
void orders_repair(Host *host, Peer *peer, int32_t step);
void orders_send_snapshot(Host *host, Peer *peer, bool repair);
void orders_send_history(Host *host, Peer *peer, const RecallMessage *recall);
void orders_note_result(Host *host, Peer *peer);

// turns.c: the match, from its start through each step.

bool turns_start(Host *host); // within a change to the roster, which it commits
bool turns_resume(Host *host, Problem *problem);
void turns_advance(Host *host);
void turns_take_thought(Host *host, const Thought *thought);
bool turns_commit(Host *host); // runs and stores what it can; false if the disk failed
WaitingMessage turns_waiting(const Host *host);
int64_t turns_time_left(const Host *host); // -1 without a timer
