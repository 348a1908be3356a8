// The two halves of commander_intent.
#pragma once

#include "game/battle/orders/commander.h"

Intent intent_to_aim(const Commander *commander, Square square);
Intent intent_to_act(const Commander *commander, Square square);

// The order that gives this action: alone in classic turns, and else as part of the draft.
void intent_order(const Commander *commander, const Action *action, Order *order);

static inline Intent intent_refused(Square square, Reason reason) {
    return (Intent){.kind = INTENT_REFUSED, .reason = reason, .square = square};
}
