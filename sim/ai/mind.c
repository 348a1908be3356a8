#include "sim/ai/mind.h"

#include <string.h>

Mind mind_as(const Mind *mind, const State *state, Seat seat, const SeatSecrets *secrets) {
    Mind other = *mind;
    other.state = state;
    other.secrets = secrets;
    other.seat = seat;
    other.home = state_locate(state, wizard_id(seat));
    return other;
}

bool mind_commands(const Mind *mind, Square square) {
    const Piece *piece = &mind->state->top[square];
    return piece->id != NO_PIECE && piece->owner == mind->seat &&
           kind_takes_orders(piece_kind(mind->rules, piece)) &&
           (!piece->spent || piece->id == mind->state->active.piece);
}

void mind_pass(const Mind *mind, Order *order) {
    memset(order, 0, offsetof(Order, actions));
    order->seat = mind->seat;
}

void mind_order_aim(const Mind *mind, Square target, Order *order) {
    mind_pass(mind, order);
    if (target == NO_SQUARE) return;
    order->kind = ORDER_AIM;
    order->targets[order->target_count++] = target;
}

// Each target is picked on a board that shows what the earlier ones will have made.
static void aim_the_rest(const Mind *mind, Aimer aimer, Order *order) {
    const Spell *spell = &mind->rules->spells[order->spell];
    State sketch = *mind->state;
    Mind ahead = *mind;
    ahead.state = &sketch;
    while (order->target_count < spell->count) {
        if (!kind_aims_at_piece(spell->kind))
            sketch.top[order->targets[order->target_count - 1]] =
                (Piece){.id = INT32_MAX, .species = order->spell, .owner = mind->seat};
        Square target = aimer(&ahead, order->spell);
        if (target == NO_SQUARE) return;
        order->targets[order->target_count++] = target;
    }
}

void mind_order_spell(const Mind *mind, SpellId spell, bool illusion, Square first, Aimer aimer,
                      Order *order) {
    const Spell *row = &mind->rules->spells[spell];
    mind_pass(mind, order);
    order->kind = ORDER_CHOOSE;
    order->spell = spell;
    order->illusion = illusion;
    if (mind->state->turns == TURNS_CLASSIC || !kind_takes_target(row->kind)) return;
    order->targets[order->target_count++] = first;
    if (row->count > 1) aim_the_rest(mind, aimer, order);
}

bool mind_order_action(const Mind *mind, const Mover *mover, const Action *action, Order *order) {
    if (action_is_empty(action)) return false;
    bool swoops = action->attack != NO_PIECE &&
                  !square_adjacent(mover->at, state_locate(mind->state, action->attack));
    bool rolls = (action->path.length > 0 || swoops) &&
                 mover_must_break_away(mind->rules, mind->state, mover);
    mind_pass(mind, order);
    order->kind = rolls ? ORDER_BREAK_AWAY : ORDER_ACT;
    order->action_count = 1;
    order->actions[0] = *action;
    if (rolls) order->actions[0] = (Action){.piece = action->piece};
    if (action->path.length > 0 || action->attack != NO_PIECE) order->actions[0].shoot = NO_PIECE;
    return true;
}

void mind_plan_action(const Action *action, Order *order) {
    if (action_is_empty(action)) return;
    order->kind = ORDER_ACT;
    order->actions[order->action_count++] = *action;
}
