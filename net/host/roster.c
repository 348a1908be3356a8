#include <string.h>

#include "net/host/parts.h"

enum { DISK_RETRY_MS = 1000, IDLE_SAVE_MS = 10 * 60 * 1000 };
enum { FOUNDER_PATIENCE_MS = 24 * 60 * 60 * 1000, UNREADY_PATIENCE_MS = 2 * 60 * 1000 };

static const Field CLAIM_FIELDS[] = {
    {NAMED("token_hash", Claim, token.bytes), AS_HEX},
    {FIELD(Claim, arrival), AS_SERIAL},
    {FIELD(Claim, local), AS_BOOL},
    {FIELD(Claim, removed), AS_BOOL},
    {FIELD(Claim, has_result), AS_BOOL},
};
static const Table CLAIM = TABLE(Claim, CLAIM_FIELDS);

static const Field ROSTER_FIELDS[] = {
    {FIELD(Roster, lobby), AS_RECORD(LOBBY_TABLE)},
    {LIST(Roster, claims, claim_count), AS_RECORD(CLAIM)},
    {FIELD(Roster, arrivals), AS_SERIAL},
    {FIELD(Roster, grows), AS_BOOL},
    {FIELD(Roster, open), AS_BOOL},
    {NAMED("password_key", Roster, password_key.bytes), AS_HEX},
    {FIELD(Roster, made_up_password), AS_TEXT(MAX_PASSWORD)},
    {FIELD(Roster, ai_seed), AS_HEX},
    {FIELD(Roster, founder_away_ms), AS_INT(0, FOUNDER_PATIENCE_MS)},
    {LIST(Roster, revoked, revoked_count), AS_HEX},
    {LIST(Roster, chat, chat_count), AS_RECORD(CHAT_LINE_TABLE)},
};
static const Table ROSTER = TABLE(Roster, ROSTER_FIELDS);

bool roster_load(Host *host, const json_t *json, Problem *problem) {
    Roster *roster = &host->roster;
    if (!fields_read(&ROSTER, json, roster, NULL, problem))
        return problem_set(problem, "The match file is damaged: %s", problem->text);
    if (roster->claim_count != roster->lobby.seat_count || !lobby_is_sound(&roster->lobby))
        return problem_set(problem, "The match file is damaged: its seats make no sense.");
    host->founder_left_at = host->now - roster->founder_away_ms;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) host->left_at[colour] = host->now;
    memcpy(host->password, roster->made_up_password, sizeof host->password);
    return true;
}

static void put_roster(Host *host) {
    Roster *roster = &host->roster;
    roster->founder_away_ms = host->founder_left_at == NEVER
                                  ? 0
                                  : earlier(host->now - host->founder_left_at, FOUNDER_PATIENCE_MS);
    SeatSet local = 0;
    for (Seat seat = 0; seat < roster->lobby.seat_count; seat++)
        if (roster->claims[seat].local) local |= seat_bit(seat);
    Heading heading = lobby_heading(&roster->lobby, local);
    heading.port = host->port;
    json_t *json = fields_write(&ROSTER, roster, NULL);
    store_put_lobby(host->store, &heading, json);
    json_decref(json);
}

static void tell_everyone(Host *host, const Problem *notice) {
    host_log(host, "%s", notice->text);
    peers_broadcast(host, MESSAGE_NOTICE, notice);
}

bool roster_commit_store(Host *host) {
    bool stored = store_commit(host->store, &host->disk_cause);
    if (!stored) {
        problem_set(&host->disk_problem,
                    "The host cannot save the match, and waits until it can. %s",
                    host->disk_cause.text);
        if (!host->disk_failed) tell_everyone(host, &host->disk_problem);
        roster_save_within(host, DISK_RETRY_MS);
    } else if (host->disk_failed) {
        tell_everyone(host, &(Problem){"The host can save the match again."});
        host->changed = true;
    }
    host->disk_failed = !stored;
    return stored;
}

void roster_begin(Host *host) {
    host->undo = host->roster;
}

void roster_undo(Host *host) {
    host->roster = host->undo;
}

bool roster_commit(Host *host) {
    put_roster(host);
    bool stored = roster_commit_store(host);
    if (stored)
        host->changed = true;
    else
        roster_undo(host);
    return stored;
}

void roster_save_within(Host *host, int64_t ms) {
    host->save_at = earlier(host->save_at, host->now + ms);
}

void roster_save(Host *host) {
    host->save_at = NEVER;
    put_roster(host);
    if (host->deadline != NEVER) store_put_time_left(host->store, turns_time_left(host));
    roster_commit_store(host);
}

// The longest-seated person among these seats, or NO_SEAT.
static Seat senior_seat(const Roster *roster, SeatSet seats) {
    Seat senior = NO_SEAT;
    for (Seat seat = 0; seat < roster->lobby.seat_count; seat++) {
        int32_t arrival = roster->claims[seat].arrival;
        if (!seats_have(seats, seat) || arrival == 0) continue;
        if (senior == NO_SEAT || arrival < roster->claims[senior].arrival) senior = seat;
    }
    return senior;
}

// With a headless host, the seat that holds the controls. Keeps track of the founder's absence.
static Seat leading_seat(Host *host, SeatSet present) {
    Seat founder = senior_seat(&host->roster, UINT8_MAX);
    if (founder == NO_SEAT || seats_have(present, founder)) {
        if (host->roster.founder_away_ms > 0) roster_save_within(host, 0);
        host->founder_left_at = NEVER;
        return founder;
    }
    host->founder_left_at = earlier(host->founder_left_at, host->now);
    bool given_up = host->now - host->founder_left_at >= FOUNDER_PATIENCE_MS;
    return given_up ? senior_seat(&host->roster, present) : founder;
}

static void dismiss_the_unseated(Host *host) {
    EACH_PEER(peer, host) {
        if (!peer->welcomed || peer->local || seats_of_token(&host->roster, &peer->token)) continue;
        if (peer->role.seats)
            peer_refuse(host, peer, REFUSAL_REMOVED, "You no longer have a seat in this match.");
        else if (!host->roster.lobby.options.spectators)
            peer_refuse(host, peer, REFUSAL_NO_SPECTATORS, "This match allows no spectators.");
    }
}

// Fills in who is away and who is watching, and returns the seats that are here.
static SeatSet take_attendance(Host *host) {
    Lobby *lobby = &host->roster.lobby;
    SeatSet present = 0;
    lobby->spectator_count = 0;
    EACH_PEER(peer, host) {
        if (peer->stage != PEER_ADMITTED) continue;
        SeatSet seats = seats_of_token(&host->roster, &peer->token);
        present |= seats;
        if (seats || lobby->spectator_count == MAX_SPECTATORS) continue;
        Spectator *spectator = &lobby->spectators[lobby->spectator_count++];
        spectator->id = peer->id;
        memcpy(spectator->name, peer->name, sizeof spectator->name);
    }
    for (Seat seat = 0; seat < lobby->seat_count; seat++) {
        Player *player = &lobby->seats[seat];
        bool away = player->kind == SEAT_PERSON && !seats_have(present, seat);
        if (away && !player->away) host->left_at[player->colour] = host->now;
        player->away = away;
    }
    return present;
}

// Returns whether the peer has to be shown the match afresh.
static bool update_role(Host *host, Peer *peer, Seat leader) {
    Role role = {.seats = seats_of_token(&host->roster, &peer->token)};
    role.leader = peer->local || seats_have(role.seats, leader);
    if (peer->local) memcpy(role.password, host->password, sizeof role.password);
    bool reseated = !peer->welcomed || role.seats != peer->role.seats;
    if (reseated || role.leader != peer->role.leader ||
        strcmp(role.password, peer->role.password) != 0)
        peer_send(host, peer, MESSAGE_ROLE, &role);
    peer->role = role;
    return reseated;
}

void roster_publish(Host *host) {
    if (!host->changed) return;
    const Lobby *lobby = &host->roster.lobby;
    dismiss_the_unseated(host);
    SeatSet present = take_attendance(host);
    Seat leader = lobby->headless ? leading_seat(host, present) : NO_SEAT;
    EACH_PEER(peer, host) {
        if (peer->stage != PEER_ADMITTED) continue;
        if (update_role(host, peer, leader) || lobby->stage == STAGE_LOBBY) peer->shown = false;
        peer->arriving = !peer->welcomed;
        peer->welcomed = true;
    }
    peers_broadcast(host, MESSAGE_LOBBY, lobby);
    EACH_PEER(peer, host) {
        // Before the snapshot, so that a window has the old lines before it shows the match.
        if (peer->arriving) chat_send_recent(host, peer);
        if (peer->welcomed && !peer->shown && lobby->stage != STAGE_LOBBY)
            orders_send_snapshot(host, peer, false);
        if (peer->arriving && host->disk_failed)
            peer_send(host, peer, MESSAGE_NOTICE, &host->disk_problem);
    }
    host->changed = false;
}

// Someone who left the lobby without saying that they were ready would hold it up for ever.
static int64_t free_abandoned_seats(Host *host) {
    Roster *roster = &host->roster;
    int64_t next = NEVER;
    if (roster->lobby.stage != STAGE_LOBBY || host->disk_failed) return next;
    for (Seat seat = roster->lobby.seat_count - 1; seat >= 0; seat--) {
        const Player *player = &roster->lobby.seats[seat];
        if (!player->away || player->ready || roster->claims[seat].local) continue;
        int64_t due = host->left_at[player->colour] + UNREADY_PATIENCE_MS;
        if (host->now < due) {
            next = earlier(next, due);
            continue;
        }
        roster_begin(host);
        seats_release(roster, seat);
        roster_commit(host);
    }
    return next;
}

static int64_t watch_founder(Host *host) {
    if (!host->roster.lobby.headless || host->founder_left_at == NEVER) return NEVER;
    if (host->roster.founder_away_ms == FOUNDER_PATIENCE_MS) return NEVER;
    int64_t due = host->founder_left_at + FOUNDER_PATIENCE_MS;
    roster_save_within(host, earlier(due - host->now, IDLE_SAVE_MS));
    host->changed |= host->now >= due;
    return host->now >= due ? NEVER : due;
}

int64_t roster_tick(Host *host) {
    int64_t next = earlier(free_abandoned_seats(host), watch_founder(host));
    if (host->now >= host->save_at) {
        // After a failure the waiting step goes first, since a smaller write proves nothing.
        host->save_at = NEVER;
        if (!host->disk_failed || turns_commit(host)) roster_save(host);
        watch_founder(host);
    }
    return next;
}
