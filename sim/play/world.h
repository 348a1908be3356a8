// The world phase: growths spread, strongholds fall and Magic Woods give spells.
#pragma once

#include "sim/play/play.h"

// False if it ended the match.
bool world_play(Play *play);
