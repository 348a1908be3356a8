#include "net/transport/bell.h"

#include "sim/base/memory.h"

enum { LONGEST_WAIT_MS = 60000, MAX_RINGS_READ = 16 };

// A wait on sockets ends only when one can be read, so a ring is a datagram to ourselves.
struct Bell {
    SDL_sem *rung; // without sockets
    SDLNet_SocketSet set;
    UDPsocket socket;
    IPaddress self;
};

static bool open_sockets(Bell *bell) {
    // Never quit: that would restore SIGPIPE, and pull Winsock from under an abandoned connect.
    if (SDLNet_Init() < 0) return false;
    bell->set = SDLNet_AllocSocketSet(BELL_MAX_SOCKETS + 1);
    bell->socket = SDLNet_UDP_Open(0);
    if (!bell->set || !bell->socket) return false;
    bell->self.port = SDLNet_UDP_GetPeerAddress(bell->socket, -1)->port;
    SDLNet_Write32(INADDR_LOOPBACK, &bell->self.host);
    SDLNet_UDP_AddSocket(bell->set, bell->socket);
    return true;
}

Bell *bell_open(bool sockets, Problem *problem) {
    Bell *bell = memory_new(sizeof *bell);
    if (!sockets) bell->rung = SDL_CreateSemaphore(0);
    if (sockets ? open_sockets(bell) : bell->rung != NULL) return bell;
    problem_set(problem, "The network cannot be used: %s.", SDL_GetError());
    bell_close(bell);
    return NULL;
}

void bell_close(Bell *bell) {
    if (!bell) return;
    if (bell->rung) SDL_DestroySemaphore(bell->rung); // on Windows, NULL can crash SDL
    SDLNet_UDP_Close(bell->socket);
    SDLNet_FreeSocketSet(bell->set);
    free(bell);
}

void bell_watch(Bell *bell, TCPsocket socket) {
    SDLNet_TCP_AddSocket(bell->set, socket);
}

void bell_forget(Bell *bell, TCPsocket socket) {
    SDLNet_TCP_DelSocket(bell->set, socket);
}

void bell_ring(Bell *bell) {
    if (bell->rung) {
        SDL_SemPost(bell->rung);
        return;
    }
    Uint8 byte = 0;
    UDPpacket ring = {.channel = -1, .data = &byte, .len = 1, .maxlen = 1, .address = bell->self};
    SDLNet_UDP_Send(bell->socket, -1, &ring);
}

void bell_wait(Bell *bell, int64_t patience_ms) {
    Uint32 ms = (Uint32)SDL_clamp(patience_ms, 0, LONGEST_WAIT_MS);
    if (bell->rung) {
        SDL_SemWaitTimeout(bell->rung, ms);
        return;
    }
    SDLNet_CheckSockets(bell->set, ms);
    if (!SDLNet_SocketReady(bell->socket)) return;
    Uint8 ignored[64]; // anyone can send to this port
    UDPpacket ring = {.data = ignored, .maxlen = sizeof ignored};
    for (int i = 0; i < MAX_RINGS_READ; i++) {
        if (SDLNet_UDP_Recv(bell->socket, &ring) <= 0) break;
    }
}
