// The client's side of a session: it gives net/client.h a connection, and a new one whenever that
// is lost, with a token, a file and a thinker.
#pragma once

#include "net/transport/session/shared.h"

typedef struct Joining Joining;

typedef struct {
    void (*deliver)(void *context, Update *update); // the callee frees it
    void *context;
} UpdateSink;

// SESSION_JOIN dials the address; any other kind uses the local link.
Joining *joining_open(const SessionOptions *options, Shared *shared, UpdateSink sink,
                      Problem *problem);

// NULL is allowed.
void joining_close(Joining *joining);

// Does all that is due, and returns when to call it again. While `swamped`, because nobody takes
// the updates, it stays off the network.
int64_t joining_work(Joining *joining, bool swamped, int64_t now);

void joining_command(Joining *joining, const Command *command);

Client *joining_client(const Joining *joining);
Store *joining_store(const Joining *joining); // or NULL
bool joining_is_drained(const Joining *joining);
