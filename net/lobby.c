#include "net/lobby.h"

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
