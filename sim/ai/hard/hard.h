// The computer wizard that tries the normal one's best few options in imagined play.
#pragma once

#include "sim/ai/mind.h"

void hard_decide(const Mind *mind, Order *order);
