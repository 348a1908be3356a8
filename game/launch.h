// What the command line asks the window to open with.
#pragma once

#include "net/session.h"

typedef enum { LAUNCH_TITLE, LAUNCH_HOST, LAUNCH_JOIN, LAUNCH_FILE } LaunchKind;

// What it points to outlives the window.
typedef struct {
    LaunchKind kind;
    const char *folder; // the player's folder, ending in a separator
    const char *file;   // LAUNCH_FILE

    // LAUNCH_HOST and LAUNCH_JOIN: ready for session_start but for `wake`, with the name and the
    // discovery of the settings unless a flag overrides them.
    SessionOptions session;
} Launch;
