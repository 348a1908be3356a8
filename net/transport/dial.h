// An attempt to connect. Looking up a name and connecting both block and cannot be interrupted, so
// they run on a thread that is left to finish alone when the attempt is given up.
#pragma once

#include "net/transport/address.h"
#include "net/transport/bell.h"

typedef struct Dial Dial;

// Rings the bell when it is over, unless it has been closed.
Dial *dial_open(const Address *address, Bell *bell, int64_t now);

// Whether it is over. The socket is then the caller's, or NULL with the reason.
bool dial_poll(Dial *dial, int64_t now, TCPsocket *socket, Problem *problem);

int64_t dial_deadline(const Dial *dial);

// Returns at once. NULL is allowed.
void dial_close(Dial *dial);
