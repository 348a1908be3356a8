// A headless host or a bot: a session with a log in place of a screen.
#pragma once

#include "game/cli/console.h"
#include "net/session.h"

// Runs until the result has been printed, the session fails, or a signal asks it to stop.
ExitStatus windowless_run(SessionOptions options);
