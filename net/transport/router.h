// "Open to the internet": asks the router by UPnP to forward a TCP port to this machine, renews the
// lease, and removes the mapping at the end. All of it happens on a thread of its own.
#pragma once

#include "net/transport/ipv4.h"

typedef enum {
    ROUTER_OFF,
    ROUTER_ASKING,
    ROUTER_OPEN,
    ROUTER_NO_UPNP,    // no router answered
    ROUTER_OFFLINE,    // it has no connection to the internet
    ROUTER_BEHIND_NAT, // its own address is private
    ROUTER_REFUSED,
} RouterState;

typedef struct {
    RouterState state;
    // ROUTER_OPEN: what friends type. Its port differs from ours if the router had that one taken.
    char address[IPV4_TEXT_SIZE + sizeof ":65535"];
    char text[320]; // for the player: how it stands and, after a failure, what to do next
} RouterReport;

typedef struct Router Router;

// `wake` is called on the router's thread whenever the report changes, and never after
// router_close. After a failure it tries again every minute. NULL if no thread can be started.
Router *router_open(uint16_t port, void (*wake)(void *context), void *context);

// For any thread. NULL gives ROUTER_OFF.
RouterReport router_report(Router *router);

// Returns at once, while the thread removes the mapping and frees the router. NULL is allowed.
void router_close(Router *router);

// Call before the program exits: gives closed routers up to three seconds to remove their mappings.
void router_await_closed(void);
