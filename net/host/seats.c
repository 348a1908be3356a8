#include <stdio.h>
#include <string.h>

#include "net/host/parts.h"
#include "net/protocol/password.h"

// By colour.
static const char *const COMPUTER_NAMES[COLOUR_COUNT] = {
    "Ashgrim", "Brinna", "Corvane", "Dunmoss", "Elspeth", "Fenwick", "Gorsel", "Hexley",
};

static int8_t unused_colour(const Lobby *lobby) {
    unsigned used = 0;
    for (Seat seat = 0; seat < lobby->seat_count; seat++) used |= 1U << lobby->seats[seat].colour;
    return __builtin_ctz(~used);
}

Seat seats_add(Roster *roster) {
    Lobby *lobby = &roster->lobby;
    if (lobby->seat_count == MAX_SEATS) return NO_SEAT;
    Seat seat = lobby->seat_count;
    lobby->seats[seat] = (Player){.colour = unused_colour(lobby)};
    roster->claims[seat] = (Claim){0};
    roster->claim_count = ++lobby->seat_count;
    return seat;
}

void seats_swap(Roster *roster, Seat a, Seat b) {
    Player player = roster->lobby.seats[a];
    roster->lobby.seats[a] = roster->lobby.seats[b];
    roster->lobby.seats[b] = player;
    Claim claim = roster->claims[a];
    roster->claims[a] = roster->claims[b];
    roster->claims[b] = claim;
}

void seats_delete(Roster *roster, Seat seat) {
    roster->claim_count = --roster->lobby.seat_count;
    for (; seat < roster->lobby.seat_count; seat++) seats_swap(roster, seat, seat + 1);
    roster->lobby.seats[seat] = (Player){0};
    roster->claims[seat] = (Claim){0};
}

void seats_vacate(Roster *roster, Seat seat) {
    Player *player = &roster->lobby.seats[seat];
    *player = (Player){.colour = player->colour, .team = player->team};
    roster->claims[seat] = (Claim){0};
}

void seats_release(Roster *roster, Seat seat) {
    if (roster->grows)
        seats_delete(roster, seat);
    else
        seats_vacate(roster, seat);
}

void seats_revoke(Roster *roster, Seat seat) {
    Claim *claim = &roster->claims[seat];
    if (roster->lobby.seats[seat].kind != SEAT_PERSON) return;
    memmove(roster->revoked + 1, roster->revoked, (MAX_REVOKED - 1) * sizeof(Hash));
    roster->revoked[0] = claim->token;
    roster->revoked_count = int_min(roster->revoked_count + 1, MAX_REVOKED);
    *claim = (Claim){.removed = claim->removed};
}

static bool name_is_taken(const Lobby *lobby, Seat seat, const char *name) {
    for (Seat other = 0; other < lobby->seat_count; other++)
        if (other != seat && text_same(lobby->seats[other].name, name)) return true;
    return false;
}

// A name that is taken gets a number, so that chat and the log can be followed.
void seats_name(Roster *roster, Seat seat, const char *name) {
    char stem[TEXT_SIZE(MAX_NAME)];
    text_tidy(stem, sizeof stem, name[0] ? name : "Wizard");
    char *unique = roster->lobby.seats[seat].name;
    memcpy(unique, stem, sizeof stem);
    for (int number = 2; name_is_taken(&roster->lobby, seat, unique); number++) {
        text_shorten(stem, MAX_NAME - 2);
        snprintf(unique, sizeof stem, "%s %d", stem, number);
    }
}

void seats_give(Roster *roster, Seat seat, const Peer *peer, const char *name) {
    seats_vacate(roster, seat);
    roster->lobby.seats[seat].kind = SEAT_PERSON;
    seats_name(roster, seat, name);
    roster->arrivals = int_min(roster->arrivals + 1, MAX_SERIAL);
    roster->claims[seat] =
        (Claim){.token = peer->token, .arrival = roster->arrivals, .local = peer->local};
}

void seats_give_computer(Roster *roster, Seat seat, AiLevel level) {
    Player *player = &roster->lobby.seats[seat];
    player->kind = SEAT_COMPUTER;
    player->level = level;
    player->ready = true;
    seats_name(roster, seat, COMPUTER_NAMES[player->colour]);
}

SeatSet seats_of_token(const Roster *roster, const Hash *token) {
    SeatSet seats = 0;
    for (Seat seat = 0; seat < roster->lobby.seat_count; seat++)
        if (password_hashes_equal(roster->claims[seat].token.bytes, token->bytes))
            seats |= seat_bit(seat);
    return seats;
}

Seat seats_find_room(Roster *roster, bool may_add) {
    Seat seat = seats_first(lobby_seats_of_kind(&roster->lobby, SEAT_OPEN));
    return seat == NO_SEAT && may_add ? seats_add(roster) : seat;
}
