// The one step function, behind sim/step.h and sim/match.h.
#pragma once

#include "sim/play/oracle.h"

// The orders have passed step_check.
void run_step(const Rules *rules, State *state, const Order *orders, int order_count, Rng dice,
              Oracle *oracle, Events *events);
