// Simultaneous turns: a round is one step of casting and one of moving and fighting.
#pragma once

#include "sim/play/play.h"

// In each of these the orders are in priority order.
void together_cast(Play *play, const Order *const *orders, int order_count);
void together_move(Play *play, const Order *const *orders, int order_count);
void together_fight(Play *play, const Order *const *orders, int order_count);
