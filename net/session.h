// A match as the window and the command line see it, whether alone, hosting or joined. Host, client
// and computer wizards run on threads of the session's own; no call here waits for them or for the
// network, except session_stop. Use a session from one thread.
#pragma once

#include "net/client.h"

typedef enum {
    SESSION_ALONE, // a host and its own client, with no port
    SESSION_HOST,  // the same with a port
    SESSION_JOIN,
    SESSION_FILE, // `host.file`: a host's is continued as it was begun, a client's rejoins
} SessionKind;

// Everything is copied.
typedef struct {
    SessionKind kind;
    const char *folder;       // the player's, ending in a separator: matches, tokens and reports
    HostOptions host;         // its folder is filled in
    int port;                 // to host on; 0 for DEFAULT_PORT
    ClientOptions client;     // `address` as it was typed; its folders are filled in
    void (*wake)(void *data); // called from any thread when there is something to poll
    void *wake_data;
} SessionOptions;

typedef struct Session Session;

// NULL with the reason for what is known at once: a bad address, a port in use, a bad file. Later
// failures come as UPDATE_STATUS.
Session *session_start(const SessionOptions *options, Problem *problem);

// Leaves the match as it stands, to be continued or rejoined, and frees the session.
void session_stop(Session *session);

// The next update, already applied to the mirror and valid until the next call, or NULL.
const Update *session_poll(Session *session);

// All that has been polled so far. The pointer lasts as long as the session.
const Mirror *session_mirror(const Session *session);

// An order for the mirror's position: see client_order. A later one for the same step replaces it.
void session_order(Session *session, const Order *order);

void session_command(Session *session, const Command *command);

// See client_history.
void session_history(Session *session);

// The host's own window, before the start. The rules are copied; NULL is the built-in set.
void session_set_rules(Session *session, const Rules *rules);

// The port that it hosts on, or 0.
int session_port(const Session *session);

// The clock of Waiting.deadline_ms.
int64_t session_now(void);
