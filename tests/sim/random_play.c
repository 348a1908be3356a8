#include "tests/sim/random_play.h"

#include "sim/json/rule_set.h"
#include "sim/target.h"

enum { TRIES = 40 };

const Rules *random_play_rules(void) {
    static Rules rules;
    if (rules.spell_end == 0) rule_set_builtin(&rules);
    return &rules;
}

void random_play_begin(Match *match, uint64_t seed) {
    Rng rng = {seed};
    MatchOptions options = {.seat_count = MIN_SEATS + (int)(seed / 2 % 7),
                            .turns = (TurnStyle)(seed % 2)};
    if (rng_below(&rng, 3) == 0)
        for (Seat seat = 1; seat < options.seat_count; seat++)
            options.teams[seat] = rng_below(&rng, 3);
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(seed, key);
    match_begin(random_play_rules(), match, &options, key);
}

void random_play_fill_board(Match *match, Rng *rng) {
    const Rules *rules = random_play_rules();
    State *state = &match->state;
    for (int square = 0; square < SQUARE_COUNT; square++)
        while (state_is_open(state, square)) {
            SpellId species = FIRST_SPELL + rng_below(rng, rules->spell_end - FIRST_SPELL);
            if (!kind_makes_piece(rules->spells[species].kind)) continue;
            state->top[square] = (Piece){.id = ++state->last_piece,
                                         .species = species,
                                         .owner = rng_below(rng, state->seat_count)};
        }
}

static bool is_legal(const View *view, const Order *order) {
    return order_check_own(view->rules, &view->state, &view->secrets, order) == REASON_OK;
}

// Tries every square, from a random one on.
static bool add_target(const View *view, Rng *rng, Order *order) {
    int first = rng_below(rng, SQUARE_COUNT);
    order->target_count++;
    for (int i = 0; i < SQUARE_COUNT; i++) {
        order->targets[order->target_count - 1] = (first + i) % SQUARE_COUNT;
        if (is_legal(view, order)) return true;
    }
    order->targets[--order->target_count] = 0;
    return false;
}

static void choose(const View *view, Rng *rng, Order *order) {
    if (view->secrets.hand_size == 0) return;
    order->kind = ORDER_CHOOSE;
    order->spell = view->secrets.hand[rng_below(rng, view->secrets.hand_size)];
    const Spell *spell = &view->rules->spells[order->spell];
    order->illusion = spell->kind == KIND_CREATURE && rng_below(rng, 2);
    if (view->state.turns == TURNS_CLASSIC || !kind_takes_target(spell->kind)) return;
    order->at_summons = spell->kind == KIND_DISBELIEVE && rng_below(rng, 2);
    for (int wanted = 1 + rng_below(rng, spell->count); wanted > 0; wanted--)
        add_target(view, rng, order);
}

static int own_pieces(const View *view, PieceId ids[2 * SQUARE_COUNT]) {
    int count = 0;
    for (int i = 0; i < 2 * SQUARE_COUNT; i++) {
        const Piece *piece = &(i % 2 ? view->state.inner : view->state.top)[i / 2];
        if (piece->id != NO_PIECE && piece->owner == view->seat &&
            order_check_piece(view->rules, &view->state, view->seat, piece->id) == REASON_OK)
            ids[count++] = piece->id;
    }
    return count;
}

// Occupied squares come first, or mounts, shelters and targets would seldom be met.
static Square square_near(const State *state, Square centre, int radius, Rng *rng) {
    Square square = centre;
    for (int i = 0; i < 4 && (square == centre || state_is_open(state, square)); i++) {
        int x = square_x(centre) - radius + rng_below(rng, 2 * radius + 1);
        int y = square_y(centre) - radius + rng_below(rng, 2 * radius + 1);
        square = square_at(int_clamp(x, 0, BOARD_W - 1), int_clamp(y, 0, BOARD_H - 1));
    }
    return square;
}

static Action random_action(const View *view, PieceId piece, Rng *rng) {
    const State *state = &view->state;
    Action action = {.piece = piece};
    Mover mover = mover_of(view->rules, state, piece);
    Square end = mover.at;
    if (rng_below(rng, 3) > 0) {
        Reach reach;
        reach_find(view->rules, state, &mover, &reach);
        end = square_near(state, mover.at, 1 + mover.budget / 3, rng);
        action.path = reach_path(&reach, end);
    }
    if (rng_below(rng, 2))
        action.attack = state->top[square_near(state, end, 1 + rng_below(rng, 3), rng)].id;
    if (rng_below(rng, 4) == 0) action.shoot = state->top[square_near(state, end, 4, rng)].id;
    action.hold = mover.planning && rng_below(rng, 8) == 0;
    return action;
}

static void plan(const View *view, Rng *rng, Order *order) {
    PieceId ids[2 * SQUARE_COUNT];
    int count = own_pieces(view, ids);
    order->kind = ORDER_ACT;
    for (int i = 0; i < count; i++)
        for (int tries = 0; tries < 4 && order->action_count < MAX_ACTIONS; tries++) {
            order->actions[order->action_count++] = random_action(view, ids[i], rng);
            if (is_legal(view, order)) break;
            order->actions[--order->action_count] = (Action){0};
        }
}

static void activate(const View *view, Rng *rng, Order *order) {
    PieceId ids[2 * SQUARE_COUNT];
    int count = own_pieces(view, ids);
    order->kind = ORDER_TAKE_BACK;
    if (count == 0 || (rng_below(rng, 8) == 0 && is_legal(view, order))) return;

    order->action_count = 1;
    for (int tries = 0; tries < TRIES; tries++) {
        PieceId piece = ids[rng_below(rng, count)];
        order->kind = rng_below(rng, 4) ? ORDER_ACT : ORDER_BREAK_AWAY;
        order->actions[0] =
            order->kind == ORDER_ACT ? random_action(view, piece, rng) : (Action){.piece = piece};
        if (is_legal(view, order)) return;
    }
}

void random_play_order(const View *view, Rng *rng, Order *order) {
    *order = (Order){.kind = ORDER_PASS, .seat = view->seat};
    if (rng_below(rng, 20) == 0) return;
    if (view->state.phase == PHASE_CHOOSE) {
        choose(view, rng, order);
    } else if (view->state.phase == PHASE_CAST) {
        order->kind = ORDER_AIM;
        add_target(view, rng, order);
    } else if (view->state.turns == TURNS_CLASSIC) {
        activate(view, rng, order);
    } else {
        plan(view, rng, order);
    }
    if (!is_legal(view, order)) *order = (Order){.kind = ORDER_PASS, .seat = view->seat};
}

void random_play_orders(const Rules *rules, const Match *match, Rng *rng, Step *step) {
    Seat leaver = rng_below(rng, MAX_SEATS);
    step->order_count = 0;
    if (rng_below(rng, 200) == 0 && match->state.wizards[leaver].alive) {
        step->orders[step->order_count++] = (Order){.kind = ORDER_CONCEDE, .seat = leaver};
        return;
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!seats_have(match->state.awaited, seat)) continue;
        View view;
        match_view(rules, match, seat, &view);
        random_play_order(&view, rng, &step->orders[step->order_count++]);
    }
}

void random_play_spoil(Order *order, Rng *rng) {
    int value = rng_below(rng, 4) ? rng_below(rng, 20) - 2 : (int)(rng_next(rng) >> 48) - 32768;
    Action *action = &order->actions[0];
    switch (rng_below(rng, 12)) {
    case 0: order->kind = (OrderKind)value; break;
    case 1: order->seat = value; break;
    case 2: order->spell = value; break;
    case 3: order->illusion = !order->illusion; break;
    case 4: order->at_summons = !order->at_summons; break;
    case 5: order->target_count = value; break;
    case 6: order->targets[0] = value * 9; break;
    case 7: order->action_count = value; break;
    case 8: action->piece = value; break;
    case 9: *(rng_below(rng, 2) ? &action->attack : &action->shoot) = value; break;
    case 10: action->path.length = value; break;
    default: action->path.squares[0] = value * 9; break;
    }
}
