// One screen's end of a match: a state machine like the host (net/host.h), which trusts nothing
// that it receives and outlives any number of connections. No callback may call the client.
#pragma once

#include "net/host.h"
#include "net/update.h"

enum { TOKEN_SIZE = 32 };

// The texts are copied, and any may be NULL.
typedef struct {
    const char *name;
    const char *password;
    bool spectate;
    bool bot; // the computer readies and plays this client's seats
    AiLevel level;
    uint64_t seed;        // for the bot
    const char *match_id; // when rejoining from a file: any other match is refused
    const char *address;  // of the host, kept in the match file for rejoining
} ClientOptions;

typedef struct {
    void *context;
    void (*send)(void *context, const char *line, size_t size);
    // Close the connection, and call client_disconnected as for any other loss.
    void (*close)(void *context);
    void (*update)(void *context, Update *update);  // the callee frees it
    void (*think)(void *context, Thought *thought); // a bot's; see client_decided
    // Finds or makes this client's token for a match, saved and locked. Asked once for each match.
    bool (*token)(void *context, const char *match_id, uint8_t token[TOKEN_SIZE], Problem *problem);
    // Lends the client's own file for a match, in place of any lent before. The callback or its
    // result may be NULL, and nothing is then kept.
    Store *(*store)(void *context, const char *match_id, int32_t rematches, Problem *problem);
    // Keeps a desync report, which is JSON text. May be NULL.
    void (*report)(void *context, const char *match_id, int32_t step, const char *text);
} ClientIo;

typedef struct Client Client;

Client *client_open(const ClientOptions *options, ClientIo io);
void client_close(Client *client);

// A connection is up; the client speaks first.
void client_connected(Client *client);

void client_receive(Client *client, const char *line, size_t size, int64_t now);

// A connection was lost or could not be made, for this reason unless the client knows a better one.
// Returns whether to try again, which is never so if the client has not yet been let in.
bool client_disconnected(Client *client, const char *why);

// Ends with LINE_FAILED.
void client_give_up(Client *client, const char *why);

// `step` is the number of the state that the order was given in. The answer is UPDATE_REJECTED, or
// UPDATE_ORDERED at once; an order given while the line is down is sent when it is back.
void client_order(Client *client, int32_t step, const Order *order);

void client_command(Client *client, const Command *command);

// Fetches the steps that its file lacks; UPDATE_HISTORY says when that is done.
void client_history(Client *client);

// Frees the thought.
void client_decided(Client *client, Thought *thought);

// Whether it has been let in on the present connection.
bool client_online(const Client *client);
