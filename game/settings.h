// What the player has chosen, kept as settings.json in the player's folder. Needs no window.
#pragma once

#include "net/lobby.h"
#include "net/transport/address.h"
#include "sim/base/problem.h"

enum { SETTINGS_RECENTS = 5 };

typedef struct {
    char name[TEXT_SIZE(MAX_NAME)]; // never empty
    int volume;                     // 0 to 100
    bool double_speed;
    bool reduced_motion;
    bool full_screen;
    bool discovery; // look for matches on the local network, and answer those who look
    char recents[SETTINGS_RECENTS][FULL_ADDRESS_SIZE]; // newest first; unused ones are empty
} Settings;

// `folder` ends in a separator. Always fills `settings`. False if the file was unreadable: it is
// then set aside as settings.unreadable-N.json, and the defaults apply.
bool settings_load(Settings *settings, const char *folder, Problem *problem);
// Replaces the file atomically.
bool settings_save(const Settings *settings, const char *folder);

// Tidies it and cuts it to length. A blank one gives the default.
void settings_set_name(Settings *settings, const char *name);
void settings_remember_address(Settings *settings, const char *address);
