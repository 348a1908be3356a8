#include "net/lobby.h"

#include <string.h>

SeatSet lobby_seats_of_kind(const Lobby *lobby, SeatKind kind) {
    SeatSet seats = 0;
    for (Seat seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].kind == kind) seats |= seat_bit(seat);
    return seats;
}

MatchOptions lobby_match_options(const Lobby *lobby) {
    MatchOptions options = {.turns = lobby->options.turns,
                            .round_limit = lobby->options.round_limit};
    for (Seat seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].kind != SEAT_OPEN)
            options.teams[options.seat_count++] = lobby->seats[seat].team;
    return options;
}

const char *lobby_start_obstacle(const Lobby *lobby, SeatSet leader) {
    if (lobby->stage != STAGE_LOBBY) return "The match has already started.";
    MatchOptions options = lobby_match_options(lobby);
    if (options.seat_count < MIN_SEATS) return "A match needs at least two wizards.";
    if (!match_has_rivals(&options)) return "Everyone is on the same team.";
    for (Seat seat = 0; seat < lobby->seat_count; seat++) {
        const Player *player = &lobby->seats[seat];
        if (player->kind == SEAT_PERSON && !player->ready && !seats_have(leader, seat))
            return "Not everyone is ready.";
    }
    return NULL;
}

bool lobby_is_id(const char *text) {
    return strspn(text, "0123456789abcdef") == MATCH_ID_LENGTH && text[MATCH_ID_LENGTH] == '\0';
}

bool lobby_is_sound(const Lobby *lobby) {
    unsigned colours = 0;
    for (Seat seat = 0; seat < lobby->seat_count; seat++)
        colours |= 1U << lobby->seats[seat].colour;
    return __builtin_popcount(colours) == lobby->seat_count && lobby_is_id(lobby->id);
}

Heading lobby_heading(const Lobby *lobby, SeatSet local) {
    Heading heading = {.player_count = lobby->seat_count};
    memcpy(heading.id, lobby->id, sizeof lobby->id);
    for (Seat seat = 0; seat < lobby->seat_count; seat++) {
        const Player *player = &lobby->seats[seat];
        HeadingPlayer *entry = &heading.players[seat];
        memcpy(entry->name, player->name, sizeof entry->name);
        entry->colour = player->colour;
        entry->computer = player->kind == SEAT_COMPUTER;
        entry->local = seats_have(local, seat);
    }
    return heading;
}
