#include "tests/net/protocol/rig.h"

#include <stdio.h>
#include <string.h>

#include "sim/base/memory.h"

// Fuzzers use the rig too, so it does not report through cmocka.
static void require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "rig: %s\n", what);
    abort();
}

static void queue_thought(Thought **queue, Thought *thought) {
    while (*queue) queue = &(*queue)->next;
    thought->next = NULL;
    *queue = thought;
}

static Thought *decide_next(Thought **queue) {
    Thought *thought = *queue;
    if (!thought) return NULL;
    *queue = thought->next;
    thought_decide(thought);
    return thought;
}

void rig_forget_thoughts(Thought **queue) {
    while (*queue) {
        Thought *thought = *queue;
        *queue = thought->next;
        free(thought);
    }
}

static void host_sends(void *rig, void *link, const char *line, size_t size) {
    (void)rig;
    require(!((RigLink *)link)->closed_by_host, "the host wrote to a link that it had closed");
    bytes_add_line(&((RigLink *)link)->down, line, size);
}

static void host_closes(void *rig, void *link) {
    (void)rig;
    ((RigLink *)link)->closed_by_host = true;
}

static void host_thinks(void *rig, Thought *thought) {
    queue_thought(&((Rig *)rig)->thoughts, thought);
}

static Store *host_wants_store(void *context, Problem *problem) {
    Rig *rig = context;
    (void)problem;
    store_close(rig->old_store);
    rig->old_store = rig->store;
    return rig->store = store_open_memory(STORE_HOST);
}

static void host_logs(void *rig, const char *text) {
    (void)rig;
    require(text_length(text) >= 0, "the host logged unclean text");
}

static void host_draws(void *rig, void *out, size_t size) {
    for (size_t i = 0; i < size; i++) ((uint8_t *)out)[i] = rng_next(&((Rig *)rig)->rng);
}

void rig_start_host(Rig *rig) {
    HostIo io = {rig,       host_sends, host_closes, host_thinks, host_wants_store,
                 host_logs, host_draws};
    Problem problem = {""};
    rig->host = host_open(&rig->options, rig->store, io, rig->now, &problem);
    require(rig->host, problem.text);
    host_tick(rig->host, rig->now);
}

Rig *rig_open(HostOptions options, uint64_t seed, Store *store) {
    Rig *rig = memory_new(sizeof *rig);
    rig->options = options;
    rig->rng.seed = seed;
    rig->now = 1000;
    rig->store = store ? store : store_open_memory(STORE_HOST);
    rig_start_host(rig);
    return rig;
}

void rig_kill_host(Rig *rig) {
    free(rig->host);
    rig->host = NULL;
    rig_forget_thoughts(&rig->thoughts);
    for (RigLink *link = rig->links; link; link = link->next) link->closed_by_host = true;
    for (int i = 0; i < rig->guest_count; i++) guest_lose_link(&rig->guests[i]);
}

static void stop_client(Guest *guest) {
    client_close(guest->client);
    free(guest->mirror);
    rig_forget_thoughts(&guest->thoughts);
    guest->link = NULL;
}

void rig_forget_links(Rig *rig, const RigLink *newest_kept) {
    while (rig->links != newest_kept) {
        RigLink *link = rig->links;
        rig->links = link->next;
        bytes_free(&link->up);
        bytes_free(&link->down);
        free(link);
    }
}

void rig_close(Rig *rig) {
    for (Guest *guest = rig->guests; guest < rig->guests + rig->guest_count; guest++) {
        stop_client(guest);
        store_close(guest->store);
        bytes_free(&guest->transcript);
        free(guest->report);
    }
    rig_forget_links(rig, NULL);
    rig_forget_thoughts(&rig->thoughts);
    free(rig->host);
    store_close(rig->store);
    store_close(rig->old_store);
    free(rig);
}

static void client_sends(void *guest, const char *line, size_t size) {
    bytes_add_line(&((Guest *)guest)->link->up, line, size);
}

static void client_closes(void *guest) {
    ((Guest *)guest)->link->closed_by_client = true;
}

static void client_updates(void *context, Update *update) {
    Guest *guest = context;
    mirror_apply(guest->mirror, update);
    guest->seen[update->kind]++;
    if (update->kind == UPDATE_REJECTED) guest->rejection = update->rejection;
    if (update->kind == UPDATE_NOTICE) guest->notice = update->notice;
    if (update->kind == UPDATE_ORDERED) guest->prediction_events = update->event_count;
    if (update->kind == UPDATE_STEP) guest->predicted = update->predicted;
    free(update);
    require(!guest->mirror->has_lobby || guest->mirror->lobby.stage == STAGE_LOBBY ||
                guest->mirror->has_position,
            "a screen was told of a match without its position");
}

static void client_thinks(void *guest, Thought *thought) {
    queue_thought(&((Guest *)guest)->thoughts, thought);
}

static bool client_wants_token(void *guest, const char *match_id, uint8_t token[TOKEN_SIZE],
                               Problem *problem) {
    (void)problem;
    require(lobby_is_id(match_id), "a token was wanted for an improper id");
    memcpy(token, ((Guest *)guest)->token, TOKEN_SIZE);
    return true;
}

static Store *client_wants_store(void *context, const char *match_id, int32_t rematches,
                                 Problem *problem) {
    Guest *guest = context;
    (void)problem;
    require(lobby_is_id(match_id), "a file was wanted for an improper id");
    if (guest->keeps_file && (!guest->store || rematches > 0)) {
        store_close(guest->store);
        guest->store = store_open_memory(STORE_CLIENT);
    }
    return guest->store;
}

static void client_reports(void *context, const char *match_id, int32_t step, const char *text) {
    Guest *guest = context;
    (void)match_id;
    (void)step;
    free(guest->report);
    guest->report = memcpy(memory_new(strlen(text) + 1), text, strlen(text) + 1);
}

static void start_client(Guest *guest) {
    ClientIo io = {guest,         client_sends,       client_closes,      client_updates,
                   client_thinks, client_wants_token, client_wants_store, client_reports};
    guest->mirror = memory_new(sizeof *guest->mirror);
    guest->client = client_open(&guest->options, io);
}

Guest *rig_guest(Rig *rig, ClientOptions options) {
    require(rig->guest_count < RIG_MAX_GUESTS, "too many guests");
    Guest *guest = &rig->guests[rig->guest_count++];
    *guest = (Guest){.rig = rig, .options = options, .address = rig->guest_count};
    memset(guest->token, 0xa0 + rig->guest_count, sizeof guest->token);
    start_client(guest);
    return guest;
}

RigLink *rig_connect(Rig *rig, uint32_t address, bool local) {
    RigLink *link = memory_new(sizeof *link);
    link->next = rig->links;
    rig->links = link;
    host_connect(rig->host, link, address, local, rig->now);
    return link;
}

void rig_send(Rig *rig, RigLink *link, const char *line) {
    host_receive(rig->host, link, line, strlen(line), rig->now);
}

void guest_connect(Guest *guest) {
    guest->link = rig_connect(guest->rig, guest->address, guest->local);
    client_connected(guest->client);
}

void guest_lose_link(Guest *guest) {
    if (!guest->link) return;
    guest->link = NULL;
    guest->retrying = client_disconnected(guest->client, "The line was cut.");
}

void guest_restart(Guest *guest) {
    stop_client(guest);
    start_client(guest);
}

static void close_link(Guest *guest) {
    host_disconnect(guest->rig->host, guest->link, guest->rig->now);
    guest_lose_link(guest);
}

static bool pump_guest(Guest *guest) {
    Rig *rig = guest->rig;
    RigLink *link = guest->link;
    if (!link || !(link->up.size || link->down.size || link->closed_by_host)) return false;
    size_t size = 0;
    for (const char *line; (line = bytes_take_line(&link->up, 0, &size));)
        host_receive(rig->host, link, line, size, rig->now);
    for (const char *line; (line = bytes_take_line(&link->down, 0, &size));) {
        bytes_add_line(&guest->transcript, line, size);
        client_receive(guest->client, line, size, rig->now);
    }
    if (link->closed_by_host || link->closed_by_client) close_link(guest);
    return true;
}

void rig_pump(Rig *rig) {
    for (bool moved = true; moved;) {
        moved = false;
        for (int i = 0; i < rig->guest_count; i++) moved |= pump_guest(&rig->guests[i]);
    }
}

bool rig_think(Rig *rig) {
    Thought *thought = decide_next(&rig->thoughts);
    if (!thought) return false;
    host_decided(rig->host, thought, rig->now);
    return true;
}

bool guest_think(Guest *guest) {
    Thought *thought = decide_next(&guest->thoughts);
    if (!thought) return false;
    client_decided(guest->client, thought);
    return true;
}

void rig_run(Rig *rig) {
    for (bool thought = true; thought;) {
        rig_pump(rig);
        thought = rig_think(rig);
        for (int i = 0; i < rig->guest_count; i++) thought |= guest_think(&rig->guests[i]);
    }
}

void rig_wait(Rig *rig, int64_t ms) {
    int64_t end = rig->now + ms;
    for (int64_t next; (next = host_tick(rig->host, rig->now)) <= end;) {
        require(next > rig->now, "the host asked to be woken in the past");
        rig_pump(rig);
        rig->now = next;
    }
    rig_pump(rig);
    rig->now = end;
}

void guest_return(Guest *guest) {
    guest_connect(guest);
    rig_pump(guest->rig);
}

void guest_cut(Guest *guest) {
    close_link(guest);
    rig_pump(guest->rig);
}

Guest *rig_join(Rig *rig, ClientOptions options) {
    Guest *guest = rig_guest(rig, options);
    guest_return(guest);
    return guest;
}

Guest *rig_join_local(Rig *rig) {
    Guest *guest = rig_guest(rig, (ClientOptions){.name = "Host"});
    guest->local = true;
    guest_return(guest);
    return guest;
}

void guest_command(Guest *guest, Command command) {
    client_command(guest->client, &command);
    rig_pump(guest->rig);
}

Rig *rig_started(int players, LobbyOptions options, uint64_t seed) {
    options.spectators = true;
    HostOptions host = {.headless = true, .open = true, .players = players, .options = options};
    Rig *rig = rig_open(host, seed, NULL);
    for (int i = 0; i < players; i++)
        guest_command(rig_join(rig, (ClientOptions){0}),
                      (Command){.kind = COMMAND_READY, .on = true});
    require(host_lobby(rig->host)->stage == STAGE_PLAYING, "the match did not start");
    return rig;
}

Seat guest_seat(const Guest *guest) {
    return seats_first(guest->mirror->role.seats);
}

const State *guest_state(const Guest *guest) {
    return &guest->mirror->position.state;
}

const Lobby *guest_lobby(const Guest *guest) {
    return &guest->mirror->lobby;
}

void guest_order(Guest *guest, const Order *order) {
    client_order(guest->client, guest_state(guest)->step, order);
    rig_pump(guest->rig);
}

void guest_pass(Guest *guest) {
    guest_order(guest, &(Order){.kind = ORDER_PASS, .seat = guest_seat(guest)});
}

void rig_pass_until(Rig *rig, Phase phase) {
    for (int turn = 0; guest_state(rig->guests)->phase != phase; turn++) {
        require(turn < 10000, "the phase never came");
        Guest *guest = &rig->guests[turn % rig->guest_count];
        if (guest_state(guest)->awaited & guest->mirror->role.seats) guest_pass(guest);
    }
}

Rig *rig_at_move(int players) {
    Rig *rig = rig_started(players, (LobbyOptions){0}, 1);
    rig_pass_until(rig, PHASE_MOVE);
    return rig;
}

void guest_send(Guest *guest, MessageType type, const void *body) {
    char *line = message_encode(type, body, &guest->mirror->rules);
    rig_send(guest->rig, guest->link, line);
    free(line);
    rig_pump(guest->rig);
}

bool guest_heard(const Guest *guest, const char *text) {
    const char *transcript = bytes_front(&guest->transcript);
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= guest->transcript.size; at++)
        if (transcript[at] == text[0] && memcmp(transcript + at, text, length) == 0) return true;
    return false;
}

Order guest_decide(const Guest *guest, uint64_t seed) {
    View view;
    Order order;
    mirror_view(guest->mirror, guest_seat(guest), &view);
    ai_decide(&view, AI_EASY, seed, &order);
    return order;
}

Order guest_choice(const Guest *guest, int nth) {
    Order order = {.kind = ORDER_CHOOSE, .seat = guest_seat(guest)};
    require(order.seat != NO_SEAT, "a spectator has no hand");
    const SeatSecrets *secrets = &guest->mirror->position.secrets[order.seat];
    for (int i = 0; i < secrets->hand_size; i++) {
        order.spell = secrets->hand[i];
        if (order_check(&guest->mirror->rules, guest_state(guest), &order) != REASON_OK) continue;
        if (nth-- == 0) return order;
    }
    return (Order){.kind = ORDER_PASS, .seat = order.seat};
}

Order guest_walk(const Guest *guest) {
    Order order = {.kind = ORDER_ACT, .seat = guest_seat(guest), .action_count = 1};
    Action *action = order.actions;
    *action = (Action){.piece = wizard_id(order.seat), .path.length = 1};
    Square from = state_locate(guest_state(guest), action->piece);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        action->path.squares[0] = square_neighbour(from, direction);
        if (order_check(&guest->mirror->rules, guest_state(guest), &order) == REASON_OK) break;
    }
    return order;
}
