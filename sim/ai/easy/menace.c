#include "sim/ai/easy/menace.h"

enum { MENACE_MARGIN = 4, ABOVE_ANY_PIECE = 1 << 20 };

void ranking_add(Ranking *ranking, Square square, int score) {
    int i = ranking->count++;
    for (; i > 0 && ranking->scores[i - 1] < score; i--) {
        ranking->squares[i] = ranking->squares[i - 1];
        ranking->scores[i] = ranking->scores[i - 1];
    }
    ranking->squares[i] = square;
    ranking->scores[i] = score;
}

static int threat_of(const Mind *mind, const Piece *piece) {
    return mind->rules->spells[piece->species].ai_threat;
}

static int menace(const Mind *mind, Square source, Square square) {
    const Piece *piece = &mind->state->top[source];
    if (!mind_is_enemy(mind, piece)) return 0;
    return int_max(0, threat_of(mind, piece) + MENACE_MARGIN - square_distance(source, square));
}

void menace_near_list(const Mind *mind, Square from, Ranking *list) {
    list->count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        int amount = menace(mind, square, mind->home);
        if (amount > 0) ranking_add(list, square, amount - square_distance(from, square) / 2);
    }
}

void menace_hit_list(const Mind *mind, Square from, Ranking *list) {
    const State *state = mind->state;
    int strength[MAX_SEATS] = {0};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        strength[state->top[square].owner] += threat_of(mind, &state->top[square]) / 4;
        strength[state->inner[square].owner] += threat_of(mind, &state->inner[square]) / 4;
    }
    list->count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Piece *piece = &state->top[square];
        Seat wizard = state_wizard_on(state, square);
        if (wizard == NO_SEAT && mind_is_enemy(mind, piece))
            ranking_add(list, square, threat_of(mind, piece) - square_distance(from, square));
        if (wizard != NO_SEAT && !state_allied(state, mind->seat, wizard))
            ranking_add(list, square, ABOVE_ANY_PIECE + strength[wizard]);
    }
}

int menace_danger(const Mind *mind, Square square) {
    int danger = 0;
    for (int source = 0; source < SQUARE_COUNT; source++) danger += menace(mind, source, square);
    return danger;
}

Square menace_strongest_wizard(const Mind *mind) {
    Ranking list;
    menace_hit_list(mind, mind->home, &list);
    return list.count > 0 ? list.squares[0] : mind->home;
}

Square menace_goal(const Mind *mind, Square from) {
    Ranking near;
    menace_near_list(mind, from, &near);
    if (near.count == 0) return menace_strongest_wizard(mind);
    Square piece = near.squares[0];
    Square master = state_locate(mind->state, wizard_id(mind->state->top[piece].owner));
    bool no_farther =
        master != NO_SQUARE && square_distance(from, master) <= square_distance(from, piece);
    return no_farther ? master : piece;
}
