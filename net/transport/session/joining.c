#include "net/transport/session/joining.h"

#include <string.h>

#include "net/transport/connection.h"
#include "net/transport/dial.h"
#include "net/transport/session/keyring.h"
#include "net/transport/session/thinker.h"
#include "sim/base/memory.h"

enum {
    FIRST_RETRY_MS = 100,
    SLOWEST_RETRY_MS = 5000,
    ADMISSION_MS = 30000,
    BOT_PATIENCE_MS = 10 * 60 * 1000,
    MAX_REPORTS = 100,
};

struct Joining {
    Shared *shared;
    UpdateSink sink;
    Client *client;
    Thinker *thinker;
    bool local, alone, bot;

    Address address;
    Dial *dial;
    Connection connection;
    bool connected; // as far as the client knows
    bool hang_up;
    int64_t connected_at, online_at;
    int64_t retry_at; // NEVER while trying, connected, or given up

    KeyWish wish;
    SeatKey key;
    Store *store;
    FilePath path;
    bool seated; // it has been let in, and has not given its seats up
    int reports;
};

static void on_send(void *context, const char *line, size_t size) {
    Joining *joining = context;
    if (joining->local) bytes_add_line(&joining->shared->link.to_host, line, size);
    if (joining->connection.socket) channel_send(&joining->connection.channel, line, size);
}

static void on_close(void *context) {
    ((Joining *)context)->hang_up = true;
}

static void on_update(void *context, Update *update) {
    Joining *joining = context;
    if (update->kind == UPDATE_LOBBY) joining->seated = update->role.seats;
    if (update->kind == UPDATE_STATUS && update->status.refusal == REFUSAL_REMOVED) {
        joining->seated = false;
    }
    joining->sink.deliver(joining->sink.context, update);
}

static void on_think(void *context, Thought *thought) {
    thinker_add(((Joining *)context)->thinker, thought);
}

// A host knows its own window by the link. A saved token serves only to join the match from
// outside, should it later be hosted without a window.
static bool on_token(void *context, const char *match_id, uint8_t token[TOKEN_SIZE],
                     Problem *problem) {
    Joining *joining = context;
    if (!joining->alone &&
        keyring_take(&joining->shared->folder, match_id, &joining->wish, &joining->key, problem)) {
        memcpy(token, joining->key.token, TOKEN_SIZE);
        return true;
    }
    digest_random(token, TOKEN_SIZE);
    return joining->local;
}

static void close_store(Joining *joining) {
    store_close(joining->store);
    if (joining->store && !joining->seated) folder_discard_lobby(&joining->path, true);
    joining->store = NULL;
}

static Store *on_store(void *context, const char *match_id, int32_t rematches, Problem *problem) {
    Joining *joining = context;
    close_store(joining);
    if (folder_joined_match(&joining->shared->folder, match_id, rematches, joining->key.slot,
                            &joining->path, problem)) {
        joining->store = store_open(joining->path.text, STORE_CLIENT, problem);
    }
    return joining->store;
}

static void on_report(void *context, const char *match_id, int32_t step, const char *text) {
    Joining *joining = context;
    if (joining->reports == MAX_REPORTS) return; // a host must not be able to fill the disk
    joining->reports++;
    FilePath path = {""};
    Problem problem;
    if (folder_write_report(&joining->shared->folder, match_id, step, text, &path, &problem)) {
        shared_log(joining->shared, "What differed is in %s", path.text);
    } else {
        shared_log(joining->shared, "%s", problem.text);
    }
}

static Client *open_client(Joining *joining, ClientOptions options) {
    char address[FULL_ADDRESS_SIZE];
    address_format(&joining->address, address);
    options.address = joining->local ? NULL : address;
    if (!options.seed) digest_random(&options.seed, sizeof options.seed);
    return client_open(&options, (ClientIo){.context = joining,
                                            .send = on_send,
                                            .close = on_close,
                                            .update = on_update,
                                            .think = on_think,
                                            .token = on_token,
                                            .store = joining->local ? NULL : on_store,
                                            .report = on_report});
}

Joining *joining_open(const SessionOptions *options, Shared *shared, UpdateSink sink,
                      Problem *problem) {
    const ClientOptions *client = &options->client;
    bool local = options->kind != SESSION_JOIN;
    Address address = {0};
    if (!local && !address_parse(client->address ? client->address : "", &address, problem)) {
        return NULL;
    }
    Joining *joining = memory_new(sizeof *joining);
    *joining = (Joining){
        .shared = shared, .sink = sink, .local = local, .bot = client->bot, .address = address};
    joining->alone = options->kind == SESSION_ALONE;
    joining->wish.spectate = client->spectate;
    joining->wish.slot = options->file && !local ? folder_slot_of(options->file) : 0;
    text_tidy(joining->wish.name, sizeof joining->wish.name, client->name ? client->name : "");
    joining->thinker = thinker_open(shared->bell);
    joining->client = open_client(joining, *client);
    return joining;
}

void joining_close(Joining *joining) {
    if (!joining) return;
    dial_close(joining->dial);
    connection_close(&joining->connection, joining->shared->bell);
    thinker_close(joining->thinker);
    client_close(joining->client);
    close_store(joining);
    keyring_release(&joining->key);
    free(joining);
}

// Soon at first, then ever more slowly, and at random so that clients do not all come at once.
static int64_t retry_delay(int64_t offline_ms) {
    int64_t delay = SDL_clamp(offline_ms / 4, FIRST_RETRY_MS, SLOWEST_RETRY_MS);
    uint16_t random;
    digest_random(&random, sizeof random);
    return delay / 2 + random % delay;
}

static void lose(Joining *joining, const char *why, int64_t now) {
    connection_close(&joining->connection, joining->shared->bell);
    joining->shared->link.open = joining->connected = joining->hang_up = false;
    if (client_online(joining->client)) joining->online_at = now;
    if (!client_disconnected(joining->client, why)) return;
    int64_t offline_ms = now - joining->online_at;
    if (joining->bot && offline_ms >= BOT_PATIENCE_MS) {
        client_give_up(joining->client, "The host has been gone for ten minutes.");
    } else {
        joining->retry_at = now + retry_delay(offline_ms);
    }
}

static void greet(Joining *joining, int64_t now) {
    joining->connected = true;
    joining->connected_at = now;
    client_connected(joining->client);
}

static void try_connecting(Joining *joining, int64_t now) {
    joining->retry_at = NEVER;
    if (joining->local) {
        joining->shared->link.open = true;
        greet(joining, now);
    } else {
        joining->dial = dial_open(&joining->address, joining->shared->bell, now);
    }
}

static void follow_dial(Joining *joining, int64_t now) {
    TCPsocket socket;
    Problem problem;
    if (!dial_poll(joining->dial, now, &socket, &problem)) return;
    dial_close(joining->dial);
    joining->dial = NULL;
    if (socket) {
        connection_open(&joining->connection, socket, CHANNEL_AT_CLIENT, joining->shared->bell,
                        now);
        greet(joining, now);
    } else {
        lose(joining, problem.text, now);
    }
}

static const char *next_line(Joining *joining, size_t *size) {
    return joining->local ? bytes_take_line(&joining->shared->link.to_client, 0, size)
                          : channel_next(&joining->connection.channel, size);
}

static void receive(Joining *joining, int64_t now) {
    connection_read(&joining->connection, now);
    size_t size;
    for (const char *line; (line = next_line(joining, &size));) {
        if (!joining->hang_up) client_receive(joining->client, line, size, now);
        if (client_online(joining->client)) joining->online_at = now;
    }
}

// What the host did that ends this connection, or NULL.
static const char *host_fault(const Joining *joining, bool swamped, int64_t now) {
    if (joining->local && joining->shared->link.open && !joining->hang_up) return NULL;
    if (joining->local || joining->hang_up || connection_is_lost(&joining->connection)) {
        return channel_fault_text(joining->connection.channel.fault);
    }
    if (swamped) return "sends more than this screen can follow";
    bool overdue = !client_online(joining->client) && now >= joining->connected_at + ADMISSION_MS;
    return overdue ? "never let us in" : NULL;
}

static void converse(Joining *joining, bool swamped, int64_t now) {
    receive(joining, now);
    if (joining->connection.socket) connection_write(&joining->connection, now);
    const char *fault = host_fault(joining, swamped, now);
    if (!fault) return;
    Problem why;
    problem_set(&why, "The host %s.", fault);
    lose(joining, why.text, now);
}

int64_t joining_work(Joining *joining, bool swamped, int64_t now) {
    for (Thought *thought; (thought = thinker_take(joining->thinker));) {
        client_decided(joining->client, thought);
    }
    if (now >= joining->retry_at && swamped) joining->retry_at = now + SLOWEST_RETRY_MS / 10;
    if (now >= joining->retry_at) try_connecting(joining, now);
    if (joining->dial) follow_dial(joining, now);
    if (joining->connected) converse(joining, swamped, now);

    if (joining->dial) return dial_deadline(joining->dial);
    return joining->connection.socket ? channel_deadline(&joining->connection.channel)
                                      : joining->retry_at;
}

void joining_command(Joining *joining, const Command *command) {
    if (command->kind == COMMAND_LEAVE) joining->seated = false;
    client_command(joining->client, command);
}

Client *joining_client(const Joining *joining) {
    return joining->client;
}

Store *joining_store(const Joining *joining) {
    return joining->store;
}

bool joining_is_drained(const Joining *joining) {
    return channel_is_drained(&joining->connection.channel);
}
