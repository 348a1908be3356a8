// A host and its clients joined by queues of lines, on a clock that the test winds. Nothing moves
// until the test says so, and a seed fixes all that the host draws at random.
#pragma once

#include "net/protocol/message.h"
#include "net/transport/bytes.h"

// The first line of a client, for a link that has none behind it.
#define RIG_HELLO "{\"type\":\"hello\",\"protocol\":1,\"rules\":1,\"version\":\"bot\"}"

typedef struct Rig Rig;
typedef struct Guest Guest;

typedef struct RigLink {
    struct RigLink *next;
    Bytes up, down; // lines on their way to the host, and from it
    bool closed_by_host, closed_by_client;
} RigLink;

// A client with its screen, its token and its file.
struct Guest {
    Rig *rig;
    ClientOptions options;
    bool local, keeps_file;
    uint32_t address;
    uint8_t token[TOKEN_SIZE];
    Client *client;
    Store *store;
    RigLink *link; // NULL while it is not connected
    bool retrying;
    Thought *thoughts;

    Mirror *mirror;
    int seen[UPDATE_RESULT + 1]; // updates of each kind
    Rejection rejection;         // the latest of each
    Problem notice;
    int32_t prediction_events, predicted;
    char *report;
    Bytes transcript; // every line that rig_pump has given it
};

enum { RIG_MAX_GUESTS = 64 };

struct Rig {
    HostOptions options;
    Host *host;
    Store *store, *old_store;
    Rng rng;
    int64_t now;
    Thought *thoughts;
    RigLink *links;
    int guest_count;
    Guest guests[RIG_MAX_GUESTS];
};

// The rig takes over the store; NULL makes one in memory.
Rig *rig_open(HostOptions options, uint64_t seed, Store *store);
void rig_close(Rig *rig);

// Parts of closing, for a fuzzer that keeps its rig.
void rig_forget_thoughts(Thought **queue);
void rig_forget_links(Rig *rig, const RigLink *newest_kept);

// As by kill -9: nothing more is stored, and the clients lose their connections.
void rig_kill_host(Rig *rig);
void rig_start_host(Rig *rig);

// Delivers lines until none is left. Nobody thinks.
void rig_pump(Rig *rig);

// Lets the host's computer wizards decide once; false if none was asked to.
bool rig_think(Rig *rig);

// Pumps, with all computer wizards and bots thinking, until nothing more happens.
void rig_run(Rig *rig);

// Lets time pass, waking the host only when it asks to be woken.
void rig_wait(Rig *rig, int64_t ms);

// A connection with no client behind it.
RigLink *rig_connect(Rig *rig, uint32_t address, bool local);
void rig_send(Rig *rig, RigLink *link, const char *line);

Guest *rig_guest(Rig *rig, ClientOptions options); // not yet connected
Guest *rig_join(Rig *rig, ClientOptions options);  // connected and pumped
Guest *rig_join_local(Rig *rig);                   // the host's own window

// An open headless match that has started, with a guest in each seat. Spectators are allowed.
Rig *rig_started(int players, LobbyOptions options, uint64_t seed);

// Every awaited guest passes, until the match is in that phase.
void rig_pass_until(Rig *rig, Phase phase);

// A classic match in its first move phase, which awaits the first guest.
Rig *rig_at_move(int players);

// These four do not pump.
void guest_connect(Guest *guest);
void guest_lose_link(Guest *guest); // without the host noticing
void guest_restart(Guest *guest);   // as by kill -9, keeping its token and file
bool guest_think(Guest *guest);

// These do.
void guest_cut(Guest *guest);
void guest_return(Guest *guest);
void guest_command(Guest *guest, Command command);
void guest_order(Guest *guest, const Order *order);
void guest_pass(Guest *guest);
void guest_send(Guest *guest, MessageType type, const void *body); // behind its client's back

Seat guest_seat(const Guest *guest);
const State *guest_state(const Guest *guest);
const Lobby *guest_lobby(const Guest *guest);
bool guest_heard(const Guest *guest, const char *text); // anywhere in its transcript

// What an easy computer wizard would order in the guest's seat.
Order guest_decide(const Guest *guest, uint64_t seed);

// The order to choose the nth spell of its hand that can be chosen without a target.
Order guest_choice(const Guest *guest, int nth);

// The order to walk its wizard one square.
Order guest_walk(const Guest *guest);
