#include <stdio.h>
#include <string.h>

#include "net/host/parts.h"
#include "net/protocol/password.h"

enum { FREE_GUESSES = 5, GUESS_INTERVAL_MS = 10000 };
enum { NEWCOMER_BURST = 64, NEWCOMER_INTERVAL_MS = 250 };

void admission_set_password(Host *host, const char *password) {
    Roster *roster = &host->roster;
    text_tidy(host->password, sizeof host->password, password);
    roster->lobby.has_password = host->password[0] != '\0';
    roster->made_up_password[0] = '\0';
    password_key(roster->lobby.id, host->password, roster->password_key.bytes);
}

// Digits, so that it can be read out and has no letter case to get wrong.
void admission_make_up_password(Host *host) {
    uint32_t groups[3];
    host_random(host, groups, sizeof groups);
    char password[sizeof "0000-0000-0000"];
    snprintf(password, sizeof password, "%04u-%04u-%04u", (unsigned)(groups[0] % 10000),
             (unsigned)(groups[1] % 10000), (unsigned)(groups[2] % 10000));
    admission_set_password(host, password);
    memcpy(host->roster.made_up_password, password, sizeof password);
}

void admission_hello(Host *host, Peer *peer, const HelloMessage *hello) {
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        peer_refuse(host, peer, REFUSAL_VERSION,
                    "The host has Spellmoot %s (protocol %d, rules %d) and you have %s (protocol "
                    "%d, rules %d). You both need the same version.",
                    SPELLMOOT_VERSION, PROTOCOL_VERSION, RULES_VERSION, hello->version,
                    (int)hello->protocol, (int)hello->rules);
        return;
    }
    ChallengeMessage challenge = {.password = host->roster.lobby.has_password};
    memcpy(challenge.match, host->roster.lobby.id, sizeof challenge.match);
    host_random(host, peer->nonce, sizeof peer->nonce);
    memcpy(challenge.nonce, peer->nonce, sizeof challenge.nonce);
    peer->stage = PEER_CHALLENGED;
    peer_send(host, peer, MESSAGE_CHALLENGE, &challenge);
}

// With the table full, a new address shares the debt of the one that has least, so guessing from
// many addresses is slowed too.
static Allowance *guesses_of(Host *host, uint32_t address) {
    Guesser *idlest = host->guessers;
    for (Guesser *guesser = idlest; guesser < host->guessers + MAX_GUESSERS; guesser++) {
        if (guesser->address == address) return &guesser->guesses;
        if (guesser->guesses.full_at < idlest->guesses.full_at) idlest = guesser;
    }
    idlest->address = address;
    return &idlest->guesses;
}

static bool turn_away(Host *host, Peer *peer, Refusal reason, const char *why) {
    peer_refuse(host, peer, reason, "%s", why);
    return false;
}

static bool check_password(Host *host, Peer *peer, const JoinMessage *join) {
    if (!host->roster.lobby.has_password) return true;
    if (password_hashes_equal(join->proof, (Hash){0}.bytes))
        return turn_away(host, peer, REFUSAL_PASSWORD, "This match needs a password.");
    Allowance *guesses = guesses_of(host, peer->address);
    if (!allowance_left(guesses, host->now, FREE_GUESSES, GUESS_INTERVAL_MS))
        return turn_away(host, peer, REFUSAL_SLOW_DOWN,
                         "Too many wrong passwords. Try again in ten seconds.");
    Hash expected;
    digest_hmac(host->roster.password_key.bytes, peer->nonce, sizeof peer->nonce, expected.bytes);
    if (password_hashes_equal(join->proof, expected.bytes)) return true;
    allowance_spend(guesses, host->now, GUESS_INTERVAL_MS);
    return turn_away(host, peer, REFUSAL_PASSWORD, "That is not the password.");
}

static bool is_attended(Host *host) {
    EACH_PEER(peer, host) {
        if (peer->local) return true;
    }
    return false;
}

static bool is_revoked(const Roster *roster, const Hash *token) {
    for (int i = 0; i < roster->revoked_count; i++)
        if (password_hashes_equal(roster->revoked[i].bytes, token->bytes)) return true;
    return false;
}

static bool check_newcomer(Host *host, Peer *peer, const JoinMessage *join) {
    const Roster *roster = &host->roster;
    if (!join->spectate && is_revoked(roster, &peer->token))
        return turn_away(host, peer, REFUSAL_REMOVED, "The host has taken away your seat.");
    if (!roster->lobby.has_password && !roster->open && !is_attended(host))
        return turn_away(host, peer, REFUSAL_UNATTENDED, "Nobody is there to let you in.");
    if (!check_password(host, peer, join)) return false;
    if (!allowance_take(&host->newcomers, host->now, NEWCOMER_BURST, NEWCOMER_INTERVAL_MS))
        return turn_away(host, peer, REFUSAL_SLOW_DOWN, "The host is busy. Try again shortly.");
    return true;
}

static void replace_old_connection(Host *host, const Peer *peer) {
    EACH_PEER(old, host) {
        if (old->stage == PEER_ADMITTED && old != peer &&
            password_hashes_equal(old->token.bytes, peer->token.bytes))
            peer_refuse(host, old, REFUSAL_REPLACED, "You have joined from somewhere else.");
    }
}

static int count_spectators(Host *host) {
    int count = 0;
    EACH_PEER(peer, host) {
        count += peer->stage == PEER_ADMITTED && !seats_of_token(&host->roster, &peer->token);
    }
    return count;
}

static bool check_spectator(Host *host, Peer *peer, bool by_choice) {
    const Lobby *lobby = &host->roster.lobby;
    if (!by_choice && lobby->stage == STAGE_LOBBY)
        return turn_away(host, peer, REFUSAL_FULL, "The match is full.");
    if (!by_choice)
        return turn_away(host, peer, REFUSAL_STARTED,
                         lobby->options.spectators
                             ? "The match has already started. You can join as a spectator."
                             : "The match has already started.");
    if (!lobby->options.spectators)
        return turn_away(host, peer, REFUSAL_NO_SPECTATORS, "This match allows no spectators.");
    if (count_spectators(host) >= MAX_SPECTATORS)
        return turn_away(host, peer, REFUSAL_FULL, "There is no room for more spectators.");
    return true;
}

static bool seat_newcomer(Host *host, Peer *peer, bool spectate) {
    Roster *roster = &host->roster;
    roster_begin(host);
    Seat seat = NO_SEAT;
    if (!spectate && roster->lobby.stage != STAGE_OVER)
        seat = seats_find_room(roster, roster->grows && roster->lobby.stage == STAGE_LOBBY);
    if (seat == NO_SEAT) return peer->local || check_spectator(host, peer, spectate);
    seats_give(roster, seat, peer, peer->name);
    return roster_commit(host) || turn_away(host, peer, REFUSAL_DISK, host->disk_problem.text);
}

// The host's own seats go with the file, so that it can be continued on another machine.
static void adopt_local_seats(Roster *roster, const Peer *peer) {
    for (Seat seat = 0; seat < roster->lobby.seat_count; seat++)
        if (roster->claims[seat].local) roster->claims[seat].token = peer->token;
}

static void take_back_lent_seats(Host *host, SeatSet seats) {
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Player *player = &host->roster.lobby.seats[seat];
        if (!seats_have(seats, seat) || !player->lent) continue;
        player->lent = false;
        roster_save_within(host, 0);
    }
}

static void admit(Host *host, Peer *peer) {
    SeatSet seats = seats_of_token(&host->roster, &peer->token);
    if (seats)
        memcpy(peer->name, host->roster.lobby.seats[seats_first(seats)].name, sizeof peer->name);
    else if (!peer->name[0])
        snprintf(peer->name, sizeof peer->name, "Spectator");
    take_back_lent_seats(host, seats);
    peer->stage = PEER_ADMITTED;
    host->changed = true;
    host_log(host, seats ? "%s is here." : "%s is watching.", peer->name);
    peers_send_rules(host, peer);
}

void admission_join(Host *host, Peer *peer, const JoinMessage *join) {
    digest_sha256(join->token, sizeof join->token, peer->token.bytes);
    text_tidy(peer->name, sizeof peer->name, join->name);
    peer->wants_snapshots = join->snapshots;
    if (peer->local) adopt_local_seats(&host->roster, peer);

    bool known = seats_of_token(&host->roster, &peer->token) != 0;
    bool may_enter =
        peer->local || (known ? peer_charge(host, peer) : check_newcomer(host, peer, join));
    if (!may_enter) return;
    replace_old_connection(host, peer);
    if (known || seat_newcomer(host, peer, join->spectate)) admit(host, peer);
}
