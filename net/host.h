// The host of one match: a state machine that is fed connections, messages and the time, and owns
// no socket, thread or clock. A message is one line of JSON without its newline. Times are
// milliseconds on any clock that never goes back. No callback may call the host.
#pragma once

#include "net/lobby.h"
#include "net/store/store.h"
#include "net/thought.h"

// Rises with every change that an older peer would refuse or misread.
enum { PROTOCOL_VERSION = 1 };

enum { MAX_CLIENT_MESSAGE = 64 << 10, MAX_HOST_MESSAGE = 1 << 20, MAX_CONNECTIONS = 48 };

#define NEVER INT64_MAX

// Only the first four count when a match is continued.
typedef struct {
    int port; // noted in the match file; 0 if there is none
    bool headless;
    bool open;            // needs no password even with nobody watching
    const char *password; // NULL or empty for none; a headless host then makes one up unless open
    const Rules *rules;   // copied; NULL for the built-in set
    LobbyOptions options;
    int players;   // seats for people; with 0, a seat is added for each person who comes
    int computers; // they sit after the people
    AiLevel levels[MAX_SEATS]; // of the first computer, the second...
    int8_t teams[MAX_SEATS];   // by seat
    // Rearranges the match once it is dealt, for a lesson, which is kept in no file. May be NULL.
    void (*stage)(const Rules *rules, Match *match);
} HostOptions;

// A `link` is whatever the caller knows a connection by.
typedef struct {
    void *context;
    void (*send)(void *context, void *link, const char *line, size_t size);
    // The host has forgotten the link: deliver what was sent if that is quick, then close it.
    void (*close)(void *context, void *link);
    // Run thought_decide elsewhere, and give the thought back with host_decided.
    void (*think)(void *context, Thought *thought);
    // A blank store for a rematch, or NULL. If the host can write to it, it lets go of the old one.
    Store *(*next_store)(void *context, Problem *problem);
    void (*log)(void *context, const char *text);          // clean text; may be NULL
    void (*random)(void *context, void *out, size_t size); // NULL for digest_random
} HostIo;

typedef struct Host Host;

// Continues the match in the store, which it borrows, or begins one in a blank store. NULL with the
// reason if the options or the store will not do.
Host *host_open(const HostOptions *options, Store *store, HostIo io, int64_t now, Problem *problem);

// Stores the time left. It calls nothing back.
void host_close(Host *host, int64_t now);

// `local` is the host's own window, which needs no password and holds the controls. At
// MAX_CONNECTIONS the host makes room by closing one that has not introduced itself.
void host_connect(Host *host, void *link, uint32_t address, bool local, int64_t now);

// These ignore a link that the host does not know.
void host_receive(Host *host, void *link, const char *line, size_t size, int64_t now);
void host_disconnect(Host *host, void *link, int64_t now);
// Tells a peer that broke the framing why, and closes it.
void host_expel(Host *host, void *link, const char *why, int64_t now);

// Frees the thought.
void host_decided(Host *host, Thought *thought, int64_t now);

// Does what is due, and returns when it next wants to be called, or NEVER. Call it before waiting.
int64_t host_tick(Host *host, int64_t now);

// For a host that was suspended: the time since it was last called does not count against anyone's
// turn. Call it before anything else on waking.
void host_overslept(Host *host, int64_t now);

// Before the start only. NULL is the built-in set.
void host_set_rules(Host *host, const Rules *rules, int64_t now);

// Makes up a password unless there is one or the host is `open`: for opening the router's port.
void host_require_password(Host *host, int64_t now);

Store *host_store(const Host *host); // the one in use
const Lobby *host_lobby(const Host *host);
int host_room(const Host *host);             // how many newcomers could still get a seat
const char *host_password(const Host *host); // empty if there is none or only its hash is known

// False until the match is over.
bool host_result(const Host *host, State *state, Checksum *md5);

// Whether the match is over, and everyone has the result or has had a minute to fetch it.
bool host_finished(const Host *host, int64_t now);
