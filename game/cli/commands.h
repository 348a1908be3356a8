// The commands, each of which says why on standard error when it fails.
#pragma once

#include "game/cli/arguments.h"
#include "game/cli/console.h"

// The title screen, `host` and `join`, with a window or without.
ExitStatus command_play(const Arguments *arguments);

ExitStatus command_simulate(const Arguments *arguments);
ExitStatus command_verify(const Arguments *arguments);
ExitStatus command_rules(void);

// Those of --rules, or else the built-in ones; they last until the next call. NULL on failure.
const Rules *command_load_rules(const Arguments *arguments);
