// What the player has chosen, kept as settings.json in the player's folder. Needs no window.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    SETTINGS_NAME_BYTES = 24 * 4 + 1,
    SETTINGS_RECENTS = 5,
    SETTINGS_ADDRESS_BYTES = 264,
    SETTINGS_PATH_BYTES = 4096
};

typedef struct {
    char name[SETTINGS_NAME_BYTES]; // never empty
    int volume;                     // 0 to 100
    bool double_speed;
    bool reduced_motion;
    bool full_screen;
    bool discovery; // look for matches on the local network, and answer those who look
    char recents[SETTINGS_RECENTS][SETTINGS_ADDRESS_BYTES]; // newest first; unused ones are empty
} Settings;

// `folder` ends in a separator. Always fills `settings`. False if the file was unreadable: it is
// then set aside as settings.unreadable-N.json, and the defaults apply.
bool settings_load(Settings *settings, const char *folder);
// Replaces the file atomically.
bool settings_save(const Settings *settings, const char *folder);
void settings_remember_address(Settings *settings, const char *address);
