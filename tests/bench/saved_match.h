// Unfinished matches that a host can continue. Ada has seat 0, and easy computers the others.
#pragma once

#include "tests/net/played_match.h"
#include "tests/net/scratch.h"

// These two return a new file. `folder` is the player's.

// As the script leaves it.
ScratchPath saved_match(const ScratchPath *folder, MatchScript script);

// Eight wizards in the first round, with a piece on every square.
ScratchPath saved_match_on_full_board(const ScratchPath *folder, TurnStyle turns);

// Puts a piece on every open square of any host's file.
void saved_match_fill_board(const ScratchPath *file);
