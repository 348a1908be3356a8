// A match as the window and the command line see it, whether alone, hosting or joined. Host, client
// and computer wizards run on threads of the session's own, and no call here waits for them or for
// the network unless it says so. Use a session from one thread.
#pragma once

#include "net/client.h"
#include "net/transport/router.h"

// Under the player's folder: every match that was not given a file of its own.
#define SESSION_MATCHES_FOLDER "matches"

typedef enum {
    SESSION_ALONE, // a host and its own client, with no port
    SESSION_HOST,  // the same with a port; with `host.headless`, no client
    SESSION_JOIN,
    SESSION_FILE, // a host's `file` is continued as it was begun, a client's rejoins
} SessionKind;

// Nothing here need outlive session_start, except the callbacks' data.
typedef struct {
    SessionKind kind;
    const char *folder;   // the player's, ending in a separator: matches, tokens and reports
    const char *file;     // the host's match file, continued if it exists; NULL for a new one
    HostOptions host;     // a `port` of 0 means the file's, or else DEFAULT_PORT
    bool discovery;       // answer those who look for a match on the local network
    bool internet;        // ask the router for the port
    ClientOptions client; // `address` as it was typed

    // Both may be NULL, and are called from any thread.
    void (*wake)(void *data); // there is something to poll, or the HostingReport has changed
    void (*log)(void *data, const char *text);
    void *wake_data;
} SessionOptions;

// All zeros unless the session hosts.
typedef struct {
    int port;
    bool finished;                          // see host_finished
    char password[TEXT_SIZE(MAX_PASSWORD)]; // see host_password
    RouterReport router;
} HostingReport;

typedef struct Session Session;

// NULL with the reason for what is known at once: a bad address, a port in use, a bad file. Later
// failures come as UPDATE_STATUS.
Session *session_start(const SessionOptions *options, Problem *problem);

// Leaves the match as it stands, to be continued or rejoined, and frees the session. It waits a
// moment for the last messages to arrive. A new lobby that nobody else came to leaves no file.
// NULL is allowed.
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

// Asks the router for the port, or gives it back. Asking brings a password unless `host.open`.
void session_set_internet(Session *session, bool on);

HostingReport session_hosting(const Session *session);

// The port that it hosts on, or 0.
int session_port(const Session *session);

// The match so far, to replay; the caller closes it. Waits for the network thread's pass to end.
Store *session_copy_store(Session *session, Problem *problem);

// See host_result. Waits likewise.
bool session_host_result(Session *session, State *state, Checksum *md5);

// The clock of Waiting.deadline_ms.
int64_t session_now(void);
