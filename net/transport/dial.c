#include "net/transport/dial.h"

#include <stdatomic.h>

#include "net/transport/ipv4.h"
#include "sim/base/memory.h"

enum { PATIENCE_MS = 12000, MAX_THREADS = 64, LOOKUP_RETRY_MS = 20 };

typedef enum { LOOKING_UP, CONNECTING, CONNECTED, UNKNOWN_NAME, REFUSED, NO_THREAD } DialState;

struct Dial {
    Address address;
    int64_t deadline;
    atomic_int owners;
    SDL_mutex *lock; // for the rest
    Bell *bell;      // NULL once it is given up
    DialState state;
    TCPsocket socket;
};

static atomic_int thread_count;
static SDL_SpinLock lookup_lock; // gethostbyname answers in a static buffer

static void release(Dial *dial) {
    if (--dial->owners) return;
    SDLNet_TCP_Close(dial->socket);
    SDL_DestroyMutex(dial->lock);
    free(dial);
}

// Returns whether the attempt is still wanted.
static bool advance(Dial *dial, DialState state, TCPsocket socket) {
    SDL_LockMutex(dial->lock);
    dial->state = state;
    dial->socket = socket;
    bool wanted = dial->bell != NULL;
    if (wanted && state >= CONNECTED) bell_ring(dial->bell);
    SDL_UnlockMutex(dial->lock);
    return wanted;
}

static bool look_up(Dial *dial, IPaddress *ip) {
    if (dial->address.ip) {
        SDLNet_Write32(dial->address.ip, &ip->host);
        SDLNet_Write16(dial->address.port, &ip->port);
        return true;
    }
    while (!SDL_AtomicTryLock(&lookup_lock)) {
        if (!advance(dial, LOOKING_UP, NULL)) return false;
        SDL_Delay(LOOKUP_RETRY_MS);
    }
    bool found = SDLNet_ResolveHost(ip, dial->address.host, dial->address.port) == 0;
    SDL_AtomicUnlock(&lookup_lock);
    // A blocked name may stand for 0.0.0.0, on which SDL2_net would listen instead.
    return found && ipv4_scope(SDLNet_Read32(&ip->host)) != SCOPE_NOBODY;
}

static int run(void *data) {
    Dial *dial = data;
    IPaddress ip = {0};
    if (!look_up(dial, &ip)) {
        advance(dial, UNKNOWN_NAME, NULL);
    } else if (advance(dial, CONNECTING, NULL)) {
        TCPsocket socket = SDLNet_TCP_Open(&ip);
        advance(dial, socket ? CONNECTED : REFUSED, socket);
    }
    release(dial);
    thread_count--;
    return 0;
}

Dial *dial_open(const Address *address, Bell *bell, int64_t now) {
    Dial *dial = memory_new(sizeof *dial);
    *dial = (Dial){.address = *address, .deadline = now + PATIENCE_MS, .bell = bell, .owners = 2};
    dial->lock = SDL_CreateMutex();
    bool room = thread_count++ < MAX_THREADS;
    SDL_Thread *thread = room && dial->lock ? SDL_CreateThread(run, "dial", dial) : NULL;
    SDL_DetachThread(thread);
    if (!thread) {
        thread_count--;
        dial->owners--;
        advance(dial, NO_THREAD, NULL);
    }
    return dial;
}

static void explain(const Address *address, DialState state, Problem *problem) {
    const char *host = address->host;
    switch (state) {
    case LOOKING_UP:
    case UNKNOWN_NAME:
        problem_set(problem,
                    "No computer named \"%s\" can be found. Check the spelling, and that you are "
                    "online.",
                    host);
        break;
    case CONNECTING:
        problem_set(problem,
                    "%s does not answer. Check the address, and that the host's firewall and "
                    "router let port %d through.",
                    host, address->port);
        break;
    case REFUSED:
        problem_set(problem,
                    "Nobody is listening at %s, port %d. Check the address, and that the host has "
                    "opened the lobby.",
                    host, address->port);
        break;
    case NO_THREAD:
        problem_set(problem, "Too many earlier attempts are still waiting. Try again in a minute.");
        break;
    case CONNECTED: break;
    }
}

bool dial_poll(Dial *dial, int64_t now, TCPsocket *socket, Problem *problem) {
    SDL_LockMutex(dial->lock);
    DialState state = dial->state;
    *socket = dial->socket;
    dial->socket = NULL;
    SDL_UnlockMutex(dial->lock);
    if (state < CONNECTED && now < dial->deadline) return false;
    explain(&dial->address, state, problem);
    return true;
}

int64_t dial_deadline(const Dial *dial) {
    return dial->deadline;
}

void dial_close(Dial *dial) {
    if (!dial) return;
    SDL_LockMutex(dial->lock);
    dial->bell = NULL;
    SDL_UnlockMutex(dial->lock);
    release(dial);
}
