#include <string.h>

#include "net/host/parts.h"
#include "net/protocol/password.h"
#include "sim/base/memory.h"
#include "sim/json/rule_set.h"

enum { LINGER_MS = 60000, MAX_INTRODUCTION = 2048 };

static bool check_options(const HostOptions *options, Problem *problem) {
    int seats = int_max(options->players, !options->headless) + options->computers;
    if (options->players < 0 || options->computers < 0 || seats > MAX_SEATS)
        return problem_set(problem, "A match has %d seats at most.", MAX_SEATS);
    if (!options->headless) return true;
    if (seats < MIN_SEATS) return problem_set(problem, "A match needs at least two wizards.");
    MatchOptions match = {.seat_count = seats};
    memcpy(match.teams, options->teams, sizeof match.teams);
    return match_has_rivals(&match) || problem_set(problem, "Everyone is on the same team.");
}

static bool begin(Host *host, const HostOptions *options, Problem *problem) {
    if (!check_options(options, problem)) return false;
    Roster *roster = &host->roster;
    uint8_t id[MATCH_ID_LENGTH / 2];
    host_random(host, id, sizeof id);
    text_from_bytes(roster->lobby.id, id, sizeof id);
    roster->lobby.options = options->options;
    roster->grows = options->players == 0 && !options->headless;
    for (int i = 0; i < options->players + roster->grows; i++) seats_add(roster);
    for (int i = 0; i < options->computers; i++)
        seats_give_computer(roster, seats_add(roster), options->levels[i]);
    for (Seat seat = 0; seat < roster->lobby.seat_count; seat++)
        roster->lobby.seats[seat].team = options->teams[seat];

    if (options->rules)
        rules_copy(&host->rules, options->rules);
    else
        rule_set_builtin(&host->rules);
    store_put_rules(host->store, &host->rules);
    return true;
}

static bool resume(Host *host, const json_t *roster, Problem *problem) {
    if (!roster_load(host, roster, problem) || !store_get_rules(host->store, &host->rules, problem))
        return false;
    host->roster.lobby.stage = STAGE_LOBBY;
    return !store_has_started(host->store) || turns_resume(host, problem);
}

// A continued match keeps its password unless it is told otherwise.
static bool set_access(Host *host, const HostOptions *options, Problem *problem) {
    Roster *roster = &host->roster;
    roster->lobby.headless = options->headless;
    if (password_given(options->password)) {
        if (text_length(options->password) > MAX_PASSWORD)
            return problem_set(problem, "A password may have %d characters at most.", MAX_PASSWORD);
        admission_set_password(host, options->password);
        roster->open = false;
    } else if (options->open) {
        admission_set_password(host, "");
        roster->open = true;
    } else if (options->headless && !roster->open && !roster->lobby.has_password) {
        admission_make_up_password(host);
    }
    return true;
}

static bool load(Host *host, const HostOptions *options, Problem *problem) {
    Heading heading;
    json_t *roster = NULL;
    if (!store_get_lobby(host->store, &heading, &roster, problem)) return false;
    bool blank = !roster;
    bool ok = blank ? begin(host, options, problem) : resume(host, roster, problem);
    json_decref(roster);
    if (!ok || !set_access(host, options, problem)) return false;

    // A match that is continued can wait for the disk; a new one would have nothing to wait with.
    roster_save(host);
    return !blank || !host->disk_failed || problem_set(problem, "%s", host->disk_cause.text);
}

Host *host_open(const HostOptions *options, Store *store, HostIo io, int64_t now,
                Problem *problem) {
    Host *host = memory_new(sizeof *host);
    host->io = io;
    host->store = store;
    host->port = options->port;
    host->stage = options->stage;
    host->now = now;
    host->save_at = host->founder_left_at = host->deadline = NEVER;
    if (!load(host, options, problem)) {
        free(host);
        return NULL;
    }
    host->changed = true;
    roster_publish(host);
    return host;
}

void host_close(Host *host, int64_t now) {
    if (!host) return;
    host->now = now;
    host->io.log = NULL;
    memset(host->peers, 0, sizeof host->peers);
    roster_save(host);
    free(host);
}

static void start_when_ready(Host *host) {
    const Lobby *lobby = &host->roster.lobby;
    if (!lobby->headless || host->disk_failed || lobby_start_obstacle(lobby, 0)) return;
    if (lobby_seats_of_kind(lobby, SEAT_OPEN)) return;
    roster_begin(host);
    turns_start(host);
}

// Peers learn of their seats before any step that they will need them for.
static void settle(Host *host) {
    roster_publish(host);
    start_when_ready(host);
    roster_publish(host);
    turns_advance(host);
    roster_publish(host);
}

void host_connect(Host *host, void *link, uint32_t address, bool local, int64_t now) {
    host->now = now;
    peer_add(host, link, address, local);
}

static bool dispatch_admitted(Host *host, Peer *peer, const Message *message) {
    switch (message->type) {
    case MESSAGE_COMMAND: commands_run(host, peer, &message->command); return true;
    case MESSAGE_ORDER: orders_receive(host, peer, &message->order); return true;
    case MESSAGE_MISMATCH: orders_repair(host, peer, message->mismatch.step); return true;
    case MESSAGE_RECALL: orders_send_history(host, peer, &message->recall); return true;
    case MESSAGE_FINISHED: orders_note_result(host, peer); return true;
    default: return false;
    }
}

static bool dispatch(Host *host, Peer *peer, const Message *message) {
    if (peer->stage == PEER_ADMITTED) return dispatch_admitted(host, peer, message);
    if (peer->stage == PEER_SILENT && message->type == MESSAGE_HELLO)
        admission_hello(host, peer, &message->hello);
    else if (peer->stage == PEER_CHALLENGED && message->type == MESSAGE_JOIN)
        admission_join(host, peer, &message->join);
    else
        return false;
    return true;
}

static bool take_line(Host *host, Peer *peer, const char *line, size_t size, Problem *problem) {
    if (size > (peer->stage == PEER_ADMITTED ? MAX_CLIENT_MESSAGE : MAX_INTRODUCTION))
        return problem_set(problem, "it is too long");
    if (!message_decode(line, size, &host->rules, &host->received, problem)) return false;
    bool expected = dispatch(host, peer, &host->received);
    message_release(&host->received);
    return expected || problem_set(problem, "it was not expected now");
}

void host_receive(Host *host, void *link, const char *line, size_t size, int64_t now) {
    host->now = now;
    Peer *peer = peer_find(host, link);
    Problem problem;
    if (peer && !take_line(host, peer, line, size, &problem))
        peer_refuse(host, peer, REFUSAL_MALFORMED, "The host refused a message: %s.", problem.text);
    settle(host);
}

void host_disconnect(Host *host, void *link, int64_t now) {
    host->now = now;
    Peer *peer = peer_find(host, link);
    if (peer) peer_forget(host, peer);
    settle(host);
}

void host_expel(Host *host, void *link, const char *why, int64_t now) {
    host->now = now;
    Peer *peer = peer_find(host, link);
    if (peer) peer_refuse(host, peer, REFUSAL_MALFORMED, "%s", why);
    settle(host);
}

void host_decided(Host *host, Thought *thought, int64_t now) {
    host->now = now;
    turns_take_thought(host, thought);
    free(thought);
    settle(host);
}

int64_t host_tick(Host *host, int64_t now) {
    host->now = now;
    int64_t next = peers_expire(host);
    next = earlier(next, roster_tick(host));
    settle(host);
    next = earlier(next, host->save_at);
    if (host->deadline > now) next = earlier(next, host->deadline);
    bool lingering = host->roster.lobby.stage == STAGE_OVER && host->over_at + LINGER_MS > now;
    return lingering ? earlier(next, host->over_at + LINGER_MS) : next;
}

void host_overslept(Host *host, int64_t now) {
    int64_t slept = now - host->now;
    host->now = now;
    if (host->deadline == NEVER) return;
    host->deadline += slept;
    WaitingMessage waiting = turns_waiting(host);
    peers_broadcast(host, MESSAGE_WAITING, &waiting);
}

void host_set_rules(Host *host, const Rules *rules, int64_t now) {
    host->now = now;
    Rules *builtin = rules ? NULL : memory_new(sizeof *builtin);
    if (builtin) rule_set_builtin(builtin);
    commands_set_rules(host, rules ? rules : builtin);
    free(builtin);
    settle(host);
}

// It holds even if it cannot be stored yet, since the port is about to open.
void host_require_password(Host *host, int64_t now) {
    host->now = now;
    if (host->roster.open || host->roster.lobby.has_password) return;
    admission_make_up_password(host);
    roster_save(host);
    host->changed = true;
    settle(host);
}

Store *host_store(const Host *host) {
    return host->store;
}

const Lobby *host_lobby(const Host *host) {
    return &host->roster.lobby;
}

const char *host_password(const Host *host) {
    return host->password;
}

bool host_result(const Host *host, State *state, Checksum *md5) {
    if (host->roster.lobby.stage != STAGE_OVER) return false;
    *state = host->match.state;
    *md5 = host->md5;
    return true;
}

bool host_finished(const Host *host, int64_t now) {
    const Roster *roster = &host->roster;
    if (roster->lobby.stage != STAGE_OVER) return false;
    if (now >= host->over_at + LINGER_MS) return true;
    for (Seat seat = 0; seat < roster->lobby.seat_count; seat++)
        if (roster->claims[seat].arrival != 0 && !roster->claims[seat].has_result) return false;
    for (int i = 0; i < MAX_CONNECTIONS; i++)
        if (host->peers[i].welcomed && !host->peers[i].has_result) return false;
    return true;
}

int host_room(const Host *host) {
    const Lobby *lobby = &host->roster.lobby;
    if (lobby->stage == STAGE_OVER) return 0;
    bool grows = host->roster.grows && lobby->stage == STAGE_LOBBY;
    return __builtin_popcount(lobby_seats_of_kind(lobby, SEAT_OPEN)) +
           (grows ? MAX_SEATS - lobby->seat_count : 0);
}
