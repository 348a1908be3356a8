// Each command is a row: when it may be given, by whom, and the change that it makes.
#include <string.h>

#include "net/host/parts.h"

typedef struct {
    Host *host;
    Roster *roster;
    Peer *peer;
    const Command *command;
    Seat seat;
    Player *player; // at that seat, for commands that name one
    Problem announcement;
} Request;

// Returns NULL, or why the change is refused.
typedef const char *Change(Request *request);

static const char NO_ROOM[] = "There is no room for another wizard.";
static const char LONG_NAME[] = "A name may have 24 characters at most.";

static void unready_people(Lobby *lobby) {
    for (Seat seat = 0; seat < lobby->seat_count; seat++)
        lobby->seats[seat].ready = lobby->seats[seat].kind == SEAT_COMPUTER;
}

static const char *set_ready(Request *request) {
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (seats_have(request->peer->role.seats, seat))
            request->roster->lobby.seats[seat].ready = request->command->on;
    return NULL;
}

static const char *set_name(Request *request) {
    if (request->player->kind == SEAT_OPEN) return "Nobody sits there.";
    if (text_length(request->command->text) > MAX_NAME) return LONG_NAME;
    seats_name(request->roster, request->seat, request->command->text);
    return NULL;
}

static const char *set_colour(Request *request) {
    int colour = request->command->number;
    if (colour >= COLOUR_COUNT) return "There is no such colour.";
    Lobby *lobby = &request->roster->lobby;
    for (Seat seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].colour == colour)
            lobby->seats[seat].colour = request->player->colour;
    request->player->colour = colour;
    return NULL;
}

static const char *set_team(Request *request) {
    if (request->command->number > MAX_TEAM) return "There is no such team.";
    request->player->team = request->command->number;
    return NULL;
}

static const char *set_level(Request *request) {
    if (request->player->kind != SEAT_COMPUTER) return "That is not a computer wizard.";
    request->player->level = request->command->level;
    return NULL;
}

static const char *add_person(Request *request) {
    const Peer *peer = request->peer;
    if (text_length(request->command->text) > MAX_NAME) return LONG_NAME;
    Seat seat = seats_find_room(request->roster, request->roster->grows || peer->role.leader);
    if (seat == NO_SEAT) return NO_ROOM;
    seats_give(request->roster, seat, peer, request->command->text);
    return NULL;
}

static const char *add_computer(Request *request) {
    Seat seat = seats_add(request->roster);
    if (seat == NO_SEAT) seat = seats_find_room(request->roster, false);
    if (seat == NO_SEAT) return NO_ROOM;
    seats_give_computer(request->roster, seat, request->command->level);
    return NULL;
}

static const char *add_open(Request *request) {
    return seats_add(request->roster) == NO_SEAT ? NO_ROOM : NULL;
}

static const char *remove_from_match(Request *request) {
    Claim *claim = &request->roster->claims[request->seat];
    if (claim->removed) return "That wizard has already been removed.";
    if (!seats_have(request->peer->role.seats, request->seat))
        seats_revoke(request->roster, request->seat);
    claim->removed = true;
    request->player->lent = false;
    if (request->player->kind == SEAT_OPEN) {
        request->player->kind = SEAT_PERSON; // so that nobody is given a dead wizard
        seats_name(request->roster, request->seat, "");
    }
    problem_set(&request->announcement, "%s was removed from the match.", request->player->name);
    return NULL;
}

static const char *remove_seat(Request *request) {
    if (request->roster->lobby.stage == STAGE_PLAYING) return remove_from_match(request);
    if (request->player->kind == SEAT_PERSON)
        seats_release(request->roster, request->seat);
    else
        seats_delete(request->roster, request->seat);
    return NULL;
}

static const char *leave(Request *request) {
    for (Seat seat = MAX_SEATS - 1; seat >= 0; seat--)
        if (seats_have(request->peer->role.seats, seat)) seats_release(request->roster, seat);
    return NULL;
}

// Whether spectators may watch is not a term of the match, so it can change at any time.
static const char *set_options(Request *request) {
    Lobby *lobby = &request->roster->lobby;
    const LobbyOptions *now = &lobby->options;
    const LobbyOptions *wanted = &request->command->options;
    if (wanted->turns != now->turns || wanted->round_limit != now->round_limit ||
        wanted->turn_seconds != now->turn_seconds || wanted->shuffle != now->shuffle) {
        if (lobby->stage != STAGE_LOBBY) return "The match has already started.";
        unready_people(lobby);
    }
    lobby->options = *wanted;
    return NULL;
}

static const char *set_password(Request *request) {
    if (text_length(request->command->text) > MAX_PASSWORD)
        return "A password may have 64 characters at most.";
    admission_set_password(request->host, request->command->text);
    return NULL;
}

static const char *check_start(Request *request) {
    return lobby_start_obstacle(&request->roster->lobby, request->peer->role.seats);
}

static const char *check_absent(const Request *request) {
    if (!request->host->match.state.wizards[request->seat].alive) return "That wizard is dead.";
    if (request->player->kind == SEAT_OPEN || request->player->away) return NULL;
    return "That can only be done with the seat of someone who is away.";
}

static const char *lend(Request *request) {
    const char *obstacle = check_absent(request);
    if (obstacle) return obstacle;
    request->player->lent = request->command->on;
    request->player->level = request->command->level;
    problem_set(&request->announcement,
                request->command->on ? "The computer stands in for %s."
                                     : "The computer no longer stands in for %s.",
                request->player->name[0] ? request->player->name : "the open seat");
    return NULL;
}

static const Peer *find_spectator(Host *host, int32_t id) {
    EACH_PEER(peer, host) {
        if (peer->welcomed && peer->id == id && !peer->role.seats) return peer;
    }
    return NULL;
}

static const char *hand_over(Request *request) {
    const char *obstacle = check_absent(request);
    if (obstacle) return obstacle;
    const Peer *heir = find_spectator(request->host, request->command->number);
    if (!heir && request->command->number != 0) return "That spectator has gone.";
    problem_set(&request->announcement, "%s's seat goes to %s.",
                request->player->name[0] ? request->player->name : "Nobody",
                heir ? heir->name : "the next person who joins");
    seats_revoke(request->roster, request->seat);
    seats_vacate(request->roster, request->seat);
    if (heir) seats_give(request->roster, request->seat, heir, heir->name);
    return NULL;
}

static const char *reopen_lobby(Request *request) {
    Roster *roster = request->roster;
    Lobby *lobby = &roster->lobby;
    for (Seat seat = lobby->seat_count - 1; seat >= 0; seat--) {
        Claim *claim = &roster->claims[seat];
        claim->removed = claim->has_result = lobby->seats[seat].lent = false;
        if (lobby->seats[seat].away) seats_release(roster, seat);
    }
    unready_people(lobby);
    roster->revoked_count = 0;
    lobby->stage = STAGE_LOBBY;
    lobby->rematches = int_min(lobby->rematches + 1, MAX_SERIAL);
    return NULL;
}

static bool commit_rematch(Host *host) {
    Store *old = host->store;
    problem_set(&host->disk_problem, "This host cannot begin a rematch.");
    Store *blank =
        host->io.next_store ? host->io.next_store(host->io.context, &host->disk_problem) : NULL;
    if (!blank) {
        roster_undo(host);
        return false;
    }
    host->store = blank;
    store_put_rules(blank, &host->rules);
    if (roster_commit(host)) return true;
    host->store = old;
    return false;
}

typedef enum { BY_ANYONE, BY_PLAYER, BY_OWNER, BY_LEADER, BY_WINDOW } Authority;
enum { BEFORE = 1 << STAGE_LOBBY, DURING = 1 << STAGE_PLAYING, AFTER = 1 << STAGE_OVER };

typedef struct {
    Change *change;
    unsigned stages;
    Authority authority;
    bool names_seat;
    bool (*commit)(Host *host);
} Rule;

static const Rule RULES[COMMAND_COUNT] = {
    [COMMAND_READY] = {set_ready, BEFORE, BY_PLAYER, false, roster_commit},
    [COMMAND_NAME] = {set_name, BEFORE, BY_OWNER, true, roster_commit},
    [COMMAND_COLOUR] = {set_colour, BEFORE, BY_OWNER, true, roster_commit},
    [COMMAND_TEAM] = {set_team, BEFORE, BY_OWNER, true, roster_commit},
    [COMMAND_LEVEL] = {set_level, BEFORE, BY_LEADER, true, roster_commit},
    [COMMAND_ADD_PERSON] = {add_person, BEFORE, BY_ANYONE, false, roster_commit},
    [COMMAND_ADD_COMPUTER] = {add_computer, BEFORE, BY_LEADER, false, roster_commit},
    [COMMAND_ADD_OPEN] = {add_open, BEFORE, BY_LEADER, false, roster_commit},
    [COMMAND_REMOVE] = {remove_seat, BEFORE | DURING, BY_OWNER, true, roster_commit},
    [COMMAND_LEAVE] = {leave, BEFORE, BY_PLAYER, false, roster_commit},
    [COMMAND_OPTIONS] = {set_options, BEFORE | DURING | AFTER, BY_LEADER, false, roster_commit},
    [COMMAND_PASSWORD] = {set_password, BEFORE | DURING | AFTER, BY_WINDOW, false, roster_commit},
    [COMMAND_START] = {check_start, BEFORE, BY_LEADER, false, turns_start},
    [COMMAND_LEND] = {lend, DURING, BY_LEADER, true, roster_commit},
    [COMMAND_HAND_OVER] = {hand_over, DURING, BY_LEADER, true, roster_commit},
    [COMMAND_REMATCH] = {reopen_lobby, AFTER, BY_WINDOW, false, commit_rematch},
};

static const char *const OUT_OF_STAGE[STAGE_COUNT] = {
    [STAGE_LOBBY] = "The match has not started.",
    [STAGE_PLAYING] = "That cannot be done during the match.",
    [STAGE_OVER] = "The match is over.",
};

static const char *check_rule(const Rule *rule, const Request *request) {
    const Lobby *lobby = &request->roster->lobby;
    const Role *role = &request->peer->role;
    if (!(rule->stages & 1U << lobby->stage)) return OUT_OF_STAGE[lobby->stage];
    if (rule->names_seat && (request->seat < 0 || request->seat >= lobby->seat_count))
        return "There is no such seat.";
    const char *const hosts_alone = "Only the host can do that.";
    switch (rule->authority) {
    case BY_ANYONE: break;
    case BY_PLAYER: return role->seats ? NULL : "You have no seat.";
    case BY_OWNER:
        return role->leader || seats_have(role->seats, request->seat) ? NULL : hosts_alone;
    case BY_LEADER: return role->leader ? NULL : hosts_alone;
    case BY_WINDOW: return request->peer->local ? NULL : hosts_alone;
    }
    return NULL;
}

static const char *apply(const Rule *rule, Request *request) {
    Host *host = request->host;
    const char *obstacle = check_rule(rule, request);
    if (obstacle) return obstacle;
    if (rule->names_seat) request->player = &request->roster->lobby.seats[request->seat];

    char password[sizeof host->password];
    memcpy(password, host->password, sizeof password);
    roster_begin(host);
    obstacle = rule->change(request);
    if (!obstacle && rule->commit(host)) return NULL;
    roster_undo(host);
    memcpy(host->password, password, sizeof password);
    return obstacle ? obstacle : host->disk_problem.text;
}

// The host is waiting for this one, so it is free of the rate limit.
static bool is_awaited(const Lobby *lobby, const Peer *peer, const Command *command) {
    return command->kind == COMMAND_READY && command->on && lobby->stage == STAGE_LOBBY &&
           peer->role.seats && !lobby->seats[seats_first(peer->role.seats)].ready;
}

void commands_run(Host *host, Peer *peer, const Command *command) {
    if (!is_awaited(&host->roster.lobby, peer, command) && !peer_charge(host, peer)) return;
    if (command->kind == COMMAND_READY && host->roster.lobby.stage != STAGE_LOBBY)
        return; // it crossed the start on its way
    Command tidy = *command;
    text_tidy(tidy.text, sizeof tidy.text, tidy.text);
    if (tidy.kind == COMMAND_CHAT) {
        chat_from(host, peer, &tidy);
        return;
    }
    Request request = {host, &host->roster, peer, &tidy, tidy.seat, NULL, {""}};
    const char *obstacle = apply(&RULES[tidy.kind], &request);
    if (obstacle) {
        Problem notice;
        problem_set(&notice, "%s", obstacle);
        peer_send(host, peer, MESSAGE_NOTICE, &notice);
    } else if (request.announcement.text[0]) {
        chat_announce(host, "%s", request.announcement.text);
    }
}

void commands_set_rules(Host *host, const Rules *rules) {
    if (host->roster.lobby.stage != STAGE_LOBBY) return;
    roster_begin(host);
    unready_people(&host->roster.lobby);
    store_put_rules(host->store, rules);
    if (!roster_commit(host)) return;
    rules_copy(&host->rules, rules);
    peers_send_rules(host, NULL);
}
