// One look over the board from a seat: who can hurt us, and what each enemy is worth dead.
#pragma once

#include "sim/ai/normal/lore.h"

typedef struct {
    Piece piece;
    Stats stats;
    Kind kind;
    Square square;
    Seat wizard; // the one that it is, carries or shelters, or NO_SEAT
    bool hurts_undead;
    int stride;  // the farthest that it moves in a turn
    int worth;   // points, without any wizard
    int freedom; // enemies: the percent chance that it can leave its square
    int menace;  // enemies: the points that it stands to cost our wizard
    int prize;   // enemies: the points that its death gains us
} Unit;

typedef struct {
    const Mind *mind;
    Unit home;        // the top piece on our wizard's square
    int lateness;     // rises from 0 to 100 over the match, for a draw is worth little
    int life;         // the points that we set on our wizard
    int stake;        // the points lost if the piece at home is killed
    const Unit *prey; // the enemy wizard whom all our pieces hunt
    int foe_count;
    int obstacle_count;
    int armies[MAX_SEATS];         // points
    uint8_t growths[SQUARE_COUNT]; // the enemy growths beside each square
    Unit foes[SQUARE_COUNT];
} Survey;

void survey_take(const Mind *mind, Survey *survey);

// The piece as it is, or would be, on that square.
Unit unit_of(const Mind *mind, const Piece *piece, Square square);

// Percent chances, which are 0 where the rules forbid the attack.
static inline int unit_blow(const Unit *unit, const Unit *target) {
    if (!kind_takes_orders(unit->kind) || !kind_is_attackable(target->kind) ||
        (target->stats.undead && !unit->hurts_undead))
        return 0;
    return odds_duel_percent(unit->stats.combat, target->stats.defence);
}

static inline int unit_shot(const Unit *unit, const Unit *target) {
    if (!stats_can_shoot(unit->stats) || !kind_is_attackable(target->kind) ||
        (target->stats.undead && !unit->hurts_undead))
        return 0;
    return odds_duel_percent(unit->stats.ranged_combat, target->stats.defence);
}

static inline int unit_blast(const Spell *missile, const Unit *target) {
    if (!kind_is_attackable(target->kind)) return 0;
    return odds_duel_percent(missile->power + 1, target->stats.defence); // it wins ties
}

static inline int unit_break_away(const Unit *unit) {
    return int_clamp(10 * (unit->stats.manoeuvre - 2), 0, 100);
}

// What one enemy could do to one piece of ours, in hundredths of a percent.
typedef struct {
    const Unit *foe;
    int blow, shot;
} Threat;

Threat threat_of(const Unit *foe, const Unit *victim);
int threat_at(const Threat *threat, int distance);

// The chance, in hundredths of a percent, that our wizard is struck down on that square before he
// moves again, were he `victim`. Sight is traced on `board`.
int survey_peril(const Survey *survey, const State *board, const Unit *victim, Square square);
