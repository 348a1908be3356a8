#include "sim/ai/hard/prospect.h"

#include "sim/ai/hard/effort.h"
#include "sim/ai/normal/sorcery.h"

enum { DOUBLING = 10000, MOST_DOUBLINGS = 24, MOST_COUNTED = 12 };

typedef enum {
    ASSET_REAL_ARMY,     // points
    ASSET_HIDDEN_ARMY,   // points of illusions, as far as they pass for real
    ASSET_DOUBTED_ARMY,  // and as far as they do not
    ASSET_CREATURES,     // their number
    ASSET_GROWTHS,       // the same
    ASSET_PERIL,         // percent, to a wizard on foot
    ASSET_COVERED_PERIL, // percent, to what he rides or shelters in
    ASSET_PERIL_FIRST,   // ASSET_PERIL again, if he is the first to move in classic turns
    ASSET_DEFENCE,
    ASSET_COMBAT,
    ASSET_MOVEMENT,
    ASSET_MOUNTED,
    ASSET_SHELTERED,
    ASSET_HAND,       // points that his spells promise, at their present odds
    ASSET_BEST_SPELL, // points that the best of them gains on this board
    ASSET_COUNT
} Asset;

// What each asset adds to a wizard's strength, of which DOUBLING doubles his odds of winning.
// Fitted by logistic regression to the outcomes of duels between computer wizards.
static const int STRENGTH[ASSET_COUNT] = {
    [ASSET_REAL_ARMY] = 51,      [ASSET_HIDDEN_ARMY] = 21,  [ASSET_DOUBTED_ARMY] = 25,
    [ASSET_CREATURES] = 1225,    [ASSET_GROWTHS] = 1161,    [ASSET_PERIL] = -186,
    [ASSET_COVERED_PERIL] = -34, [ASSET_PERIL_FIRST] = 149,

    [ASSET_DEFENCE] = 1587,      [ASSET_COMBAT] = 702,      [ASSET_MOVEMENT] = 1040,
    [ASSET_MOUNTED] = 4011,      [ASSET_SHELTERED] = 2137,  [ASSET_HAND] = 16,
    [ASSET_BEST_SPELL] = 19,
};

static void count_pieces(const Mind *mind, int assets[ASSET_COUNT]) {
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Piece *piece = &mind->state->top[square];
        if (piece->species < FIRST_SPELL || piece->owner != mind->seat) continue;
        Kind kind = piece_kind(mind->rules, piece);
        assets[ASSET_GROWTHS] += kind_is_growth(kind) && assets[ASSET_GROWTHS] < MOST_COUNTED;
        if (!kind_takes_orders(kind)) continue;
        int worth = unit_of(mind, piece, square).worth;
        assets[ASSET_CREATURES] += kind == KIND_CREATURE;
        if (secrets_is_illusion(mind->secrets, piece->id)) {
            int doubted = worth * lore_doubt_piece(mind->rules, piece) / 100;
            assets[ASSET_DOUBTED_ARMY] += doubted;
            assets[ASSET_HIDDEN_ARMY] += worth - doubted;
        } else {
            assets[ASSET_REAL_ARMY] += worth;
        }
    }
}

static void count_dangers(const Survey *survey, int assets[ASSET_COUNT]) {
    const Mind *mind = survey->mind;
    const State *state = mind->state;
    int peril = survey_peril(survey, state, &survey->home, mind->home) / 100;
    assets[survey->home.kind == KIND_WIZARD ? ASSET_PERIL : ASSET_COVERED_PERIL] = peril;
    if (state->turns == TURNS_CLASSIC && mind->seat == seats_first(state_living(state)))
        assets[ASSET_PERIL_FIRST] = assets[ASSET_PERIL];
}

static void count_spells(const Survey *survey, int assets[ASSET_COUNT]) {
    const Mind *mind = survey->mind;
    for (int i = 0; i < mind->secrets->hand_size; i++) {
        SpellId spell = mind->secrets->hand[i];
        assets[ASSET_HAND] += sorcery_promise(mind, spell) * mind_cast_chance(mind, spell) / 100;
    }
    Shortlist list;
    shortlist_begin(&list, 1);
    sorcery_list_spells(survey, &list);
    if (list.count > 0) assets[ASSET_BEST_SPELL] = list.options[0].score / 100;
}

static void count_assets(const Mind *mind, int assets[ASSET_COUNT]) {
    Survey survey;
    survey_take(mind, &survey);
    for (int i = 0; i < ASSET_COUNT; i++) assets[i] = 0;
    count_pieces(mind, assets);
    count_dangers(&survey, assets);
    count_spells(&survey, assets);

    Piece wizard = {.species = SPECIES_WIZARD, .owner = mind->seat};
    Stats stats = piece_stats(mind->rules, mind->state, &wizard);
    assets[ASSET_DEFENCE] = int_min(stats.defence, MOST_COUNTED);
    assets[ASSET_COMBAT] = int_min(stats.combat, MOST_COUNTED);
    assets[ASSET_MOVEMENT] = stats.movement;
    assets[ASSET_MOUNTED] = survey.home.kind == KIND_CREATURE;
    assets[ASSET_SHELTERED] = !kind_is_being(survey.home.kind);
    *mind->work += 80;
}

static int strength_of(const Mind *mind) {
    int assets[ASSET_COUNT];
    int strength = 0;
    count_assets(mind, assets);
    for (int i = 0; i < ASSET_COUNT; i++) strength += STRENGTH[i] * assets[i];
    return strength;
}

// Halves with each DOUBLING of the shortfall, along straight lines in between.
static int64_t odds_at(int shortfall) {
    int halvings = int_min(shortfall / DOUBLING, MOST_DOUBLINGS);
    return (int64_t)(2 * DOUBLING - shortfall % DOUBLING) << (MOST_DOUBLINGS - halvings);
}

static int share_of_wins(const Mind *mind, const State *state, const Secrets *guess) {
    int strengths[MAX_SEATS] = {0};
    int greatest = INT32_MIN;
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        if (!state->wizards[seat].alive) continue;
        Mind other = mind_as(mind, state, seat, &guess->seats[seat]);
        strengths[seat] = strength_of(&other) + (seat == mind->seat ? CONFIDENCE : 0);
        greatest = int_max(greatest, strengths[seat]);
    }
    int64_t ours = 0;
    int64_t all = 1;
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        int64_t odds = state->wizards[seat].alive ? odds_at(greatest - strengths[seat]) : 0;
        all += odds;
        if (state_allied(state, seat, mind->seat)) ours += odds;
    }
    return (int)(WON * ours / all);
}

int prospect_of_draw(const State *state) {
    return DRAW_VALUE * MIN_SEATS / state->seat_count;
}

// In half-squares, from the mind's side to the nearest enemy wizard.
static int gap_to_rival(const Mind *mind, const State *state) {
    SeatSet ours = state_living(state) & state_team(state, mind->seat);
    Square home = state_locate(
        state, wizard_id(seats_have(ours, mind->seat) ? mind->seat : seats_first(ours)));
    int gap = INT32_MAX;
    for (Seat seat = 0; seat < state->seat_count; seat++)
        if (seats_have(state_living(state) & ~ours, seat))
            gap = int_min(gap, square_distance(home, state_locate(state, wizard_id(seat))));
    return gap;
}

int prospect_of(const Mind *mind, const State *state, const Secrets *guess) {
    int draw = prospect_of_draw(state);
    SeatSet living = state_living(state);
    if (living && !(living & state_team(state, mind->seat))) return 0;
    if (state->phase == PHASE_OVER) return state->winners ? WON : draw;

    // Without a limit it still prefers a win now to one later.
    int left = state->round_limit > 0 ? state->round_limit + 1 - state->round : MOST_COUNTED;
    left = 100 * int_max(left, 0);
    int urgency = URGENCY;
    if (state->turns == TURNS_SIMULTANEOUS) urgency += URGENCY_OF_GAP * gap_to_rival(mind, state);
    return draw +
           (int)((int64_t)(share_of_wins(mind, state, guess) - draw) * left / (left + urgency));
}
