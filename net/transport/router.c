#include "net/transport/router.h"

#include <SDL.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>

#include "sim/base/memory.h"

// The lease is short so that a crashed host's mapping soon goes by itself.
#define LEASE_SECONDS "1200"
enum { RENEW_MS = 10 * 60 * 1000, RETRY_MS = 60 * 1000, SEARCH_MS = 2000, EXIT_WAIT_MS = 3000 };
enum { PORTS_TRIED = 8, PORT_TAKEN = 718, ONLY_PERMANENT_LEASES = 725 };

struct Router {
    uint16_t port;
    void (*wake)(void *context);
    void *context;
    SDL_mutex *lock;
    SDL_cond *closing;
    bool closed;
    RouterReport report;
};

// The thread's own.
typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas data;
    char our_address[64];
    char outer_port[8]; // empty until it is mapped
    bool counted;       // in mappings_held
} Gateway;

// Counted from before they are asked for, so that an exit waits for one that is on its way.
static SDL_atomic_t mappings_held;

static bool find_gateway(Gateway *gateway) {
    int error = 0;
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, NULL, NULL, UPNP_LOCAL_PORT_ANY, 0, 2, &error);
#if MINIUPNPC_API_VERSION >= 18
    const int not_a_gateway = 4;
    int found = UPNP_GetValidIGD(devices, &gateway->urls, &gateway->data, gateway->our_address,
                                 sizeof gateway->our_address, NULL, 0);
#else
    const int not_a_gateway = 3;
    int found = UPNP_GetValidIGD(devices, &gateway->urls, &gateway->data, gateway->our_address,
                                 sizeof gateway->our_address);
#endif
    freeUPNPDevlist(devices);
    return found > 0 && found < not_a_gateway;
}

static int add_mapping(const Gateway *gateway, const char *outer, const char *inner) {
    int status = ONLY_PERMANENT_LEASES;
    for (int permanent = 0; permanent < 2 && status == ONLY_PERMANENT_LEASES; permanent++)
        status = UPNP_AddPortMapping(gateway->urls.controlURL, gateway->data.first.servicetype,
                                     outer, inner, gateway->our_address, "Spellmoot", "TCP", NULL,
                                     permanent ? "0" : LEASE_SECONDS);
    return status;
}

// Renews the port that friends were given, or else takes the first free one from ours on.
static bool map_port(Gateway *gateway, uint16_t port) {
    char inner[8];
    snprintf(inner, sizeof inner, "%d", port);
    if (gateway->outer_port[0]) return add_mapping(gateway, gateway->outer_port, inner) == 0;

    int status = PORT_TAKEN;
    for (int i = 0; i < PORTS_TRIED && port + i <= UINT16_MAX && status == PORT_TAKEN; i++) {
        snprintf(gateway->outer_port, sizeof gateway->outer_port, "%d", port + i);
        status = add_mapping(gateway, gateway->outer_port, inner);
    }
    if (status != 0) gateway->outer_port[0] = '\0';
    return status == 0;
}

static void let_go(Gateway *gateway) {
    if (gateway->outer_port[0])
        UPNP_DeletePortMapping(gateway->urls.controlURL, gateway->data.first.servicetype,
                               gateway->outer_port, "TCP", NULL);
    if (gateway->counted) SDL_AtomicAdd(&mappings_held, -1);
    FreeUPNPUrls(&gateway->urls);
    *gateway = (Gateway){0};
}

// One that was closed during its search must map nothing: removing that again could take away the
// mapping of its successor.
static bool may_map(Router *router, Gateway *gateway) {
    SDL_LockMutex(router->lock);
    bool open = !router->closed;
    if (open && !gateway->counted) SDL_AtomicAdd(&mappings_held, 1);
    gateway->counted |= open;
    SDL_UnlockMutex(router->lock);
    return open;
}

static RouterState ask(Router *router, Gateway *gateway, RouterReport *report) {
    if (!gateway->outer_port[0] && !find_gateway(gateway)) return ROUTER_NO_UPNP;
    char outside[64] = "";
    UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->data.first.servicetype, outside);
    uint32_t ip = 0;
    if (!ipv4_parse(outside, &ip) || ipv4_scope(ip) != SCOPE_INTERNET)
        return UPNPIGD_IsConnected(&gateway->urls, &gateway->data) ? ROUTER_BEHIND_NAT
                                                                   : ROUTER_OFFLINE;
    if (!may_map(router, gateway)) return ROUTER_OFF;
    if (!map_port(gateway, router->port)) return ROUTER_REFUSED;
    ipv4_format(ip, outside);
    snprintf(report->address, sizeof report->address, "%s:%s", outside, gateway->outer_port);
    return ROUTER_OPEN;
}

static void explain(RouterReport *report, uint16_t port) {
    char *text = report->text;
    size_t size = sizeof report->text;
    switch (report->state) {
    case ROUTER_OFF: break;
    case ROUTER_ASKING: snprintf(text, size, "Asking your router…"); break;
    case ROUTER_OPEN:
        snprintf(text, size, "Friends anywhere can join at %s.", report->address);
        break;
    case ROUTER_NO_UPNP:
    case ROUTER_REFUSED:
        snprintf(text, size,
                 "Your router %s. Turn on UPnP in its settings, or forward TCP port %d to this "
                 "computer there, or let a friend host.",
                 report->state == ROUTER_REFUSED ? "would not open the port" : "did not answer",
                 port);
        break;
    case ROUTER_OFFLINE:
        snprintf(text, size,
                 "Your router has no public address: it is offline, or behind another router or "
                 "your provider's. Let a friend host, or all join one VPN and use its address.");
        break;
    case ROUTER_BEHIND_NAT:
        snprintf(text, size,
                 "Your router is behind another one, or your provider's, so the internet cannot "
                 "reach it. Let a friend host, or all join one VPN and use its address.");
        break;
    }
}

// Returns false as soon as the router is closed.
static bool publish_and_wait(Router *router, const RouterReport *report) {
    SDL_LockMutex(router->lock);
    router->report = *report;
    if (!router->closed) {
        router->wake(router->context);
        SDL_CondWaitTimeout(router->closing, router->lock,
                            report->state == ROUTER_OPEN ? RENEW_MS : RETRY_MS);
    }
    bool open = !router->closed;
    SDL_UnlockMutex(router->lock);
    return open;
}

static void free_router(Router *router) {
    SDL_DestroyCond(router->closing);
    SDL_DestroyMutex(router->lock);
    free(router);
}

static int keep_mapped(void *data) {
    Router *router = data;
    Gateway gateway = {0};
    RouterReport report;
    do {
        report = (RouterReport){0};
        bool renewing = gateway.outer_port[0];
        report.state = ask(router, &gateway, &report);
        if (renewing && report.state != ROUTER_OPEN) {
            let_go(&gateway); // a router that has restarted answers at another URL
            report.state = ask(router, &gateway, &report);
        }
        if (report.state != ROUTER_OPEN) let_go(&gateway);
        explain(&report, router->port);
    } while (publish_and_wait(router, &report));
    let_go(&gateway);
    free_router(router);
    return 0;
}

Router *router_open(uint16_t port, void (*wake)(void *context), void *context) {
    Router *router = memory_new(sizeof *router);
    *router = (Router){
        port, wake, context, SDL_CreateMutex(), SDL_CreateCond(), false, {.state = ROUTER_ASKING}};
    explain(&router->report, port);
    SDL_Thread *thread =
        router->lock && router->closing ? SDL_CreateThread(keep_mapped, "router", router) : NULL;
    if (!thread) {
        free_router(router);
        return NULL;
    }
    SDL_DetachThread(thread);
    return router;
}

RouterReport router_report(Router *router) {
    if (!router) return (RouterReport){0};
    SDL_LockMutex(router->lock);
    RouterReport report = router->report;
    SDL_UnlockMutex(router->lock);
    return report;
}

void router_close(Router *router) {
    if (!router) return;
    SDL_LockMutex(router->lock);
    router->closed = true;
    SDL_CondSignal(router->closing);
    SDL_UnlockMutex(router->lock);
}

void router_await_closed(void) {
    uint64_t deadline = SDL_GetTicks64() + EXIT_WAIT_MS;
    while (SDL_AtomicGet(&mappings_held) > 0 && SDL_GetTicks64() < deadline) SDL_Delay(10);
}
