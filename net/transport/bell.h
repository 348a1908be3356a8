// What a network thread sleeps on: its sockets, a deadline, and a ring from any other thread.
#pragma once

#include <SDL_net.h>

#include "sim/base/problem.h"

// Windows watches at most 64 sockets, of which the bell takes one.
enum { BELL_MAX_SOCKETS = 63 };

typedef struct Bell Bell;

// Without `sockets` it opens no port, and can watch none.
Bell *bell_open(bool sockets, Problem *problem);
void bell_close(Bell *bell);

void bell_watch(Bell *bell, TCPsocket socket);
void bell_forget(Bell *bell, TCPsocket socket);

// For any thread. A ring before the wait ends it at once.
void bell_ring(Bell *bell);

// Afterwards SDLNet_SocketReady tells which sockets can be read.
void bell_wait(Bell *bell, int64_t patience_ms);
