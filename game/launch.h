// What the command line asks the window to open with.
#pragma once

typedef enum { LAUNCH_TITLE, LAUNCH_HOST, LAUNCH_JOIN, LAUNCH_FILE } LaunchKind;

typedef struct {
    LaunchKind kind;
    const char *folder; // the player's folder, ending in a separator
    const char *file;   // LAUNCH_FILE
} Launch;
