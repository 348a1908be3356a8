// Finding matches on the local network. A Finder broadcasts a question every second, and each
// host's Beacon answers with an Advert. Each has a thread of its own, and calls SDLNet_Init itself.
#pragma once

#include "net/lobby.h"
#include "net/transport/interfaces.h"

// A beacon takes the first free one of these UDP ports, and a finder asks them all.
enum { DISCOVERY_FIRST_PORT = 19850, DISCOVERY_PORT_COUNT = 8 };
enum { MAX_FOUND = 32 };

// All that a host tells its network. It holds no secret.
typedef struct {
    char name[TEXT_SIZE(MAX_NAME)]; // the hosting player's
    int32_t port;                   // TCP
    int32_t protocol;               // its version
    int8_t seats, open_seats;
    bool password;
    bool started;
    bool spectators; // are let in
} Advert;

typedef struct Beacon Beacon;

// NULL if every discovery port is taken: the match can still be joined by its address.
Beacon *beacon_start(const Advert *advert);

// Cheap, and for any thread. Both allow NULL.
void beacon_update(Beacon *beacon, const Advert *advert);
void beacon_stop(Beacon *beacon);

typedef struct {
    Advert advert;
    char address[IPV4_TEXT_SIZE + sizeof ":65535"]; // with its port, as `join` reads it
} FoundMatch;

typedef struct Finder Finder;

// `wake` is called on the finder's thread whenever the list changes. NULL on failure.
Finder *finder_start(void (*wake)(void *context), void *context);

// The matches that answered lately, in the order of finding. Returns how many. Both allow NULL.
int finder_list(Finder *finder, FoundMatch matches[MAX_FOUND]);
void finder_stop(Finder *finder);
