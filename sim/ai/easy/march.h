// How the easy wizard moves: straight at the goal, with no finding of paths.
#pragma once

#include "sim/ai/mind.h"

void march_order(const Mind *mind, Order *order);
