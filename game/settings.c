#include "game/settings.h"

#include "game/files.h"

#include <SDL_rwops.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const Settings DEFAULTS = {.name = "Apprentice", .volume = 70, .discovery = true};

void settings_set_name(Settings *settings, const char *name) {
    char tidy[sizeof settings->name];
    text_tidy(tidy, sizeof tidy, name);
    while (text_length(tidy) > MAX_NAME) text_tidy(tidy, strlen(tidy), tidy);
    (void)snprintf(settings->name, sizeof settings->name, "%s", *tidy ? tidy : DEFAULTS.name);
}

void settings_remember_address(Settings *settings, const char *address) {
    char tidy[sizeof settings->recents[0]];
    text_tidy(tidy, sizeof tidy, address);
    size_t gap = 0;
    while (gap < SETTINGS_RECENTS - 1 && !text_same(settings->recents[gap], tidy)) gap++;
    memmove(settings->recents + 1, settings->recents, gap * sizeof tidy);
    (void)snprintf(settings->recents[0], sizeof tidy, "%s", tidy);
}

// A key that is missing keeps its default, so a file from before the key existed still opens.
static bool from_json(Settings *settings, json_t *json) {
    const char *name = DEFAULTS.name;
    json_t *recents = NULL;
    int format = FORMAT;
    int volume = DEFAULTS.volume;
    int double_speed = DEFAULTS.double_speed;
    int reduced_motion = DEFAULTS.reduced_motion;
    int full_screen = DEFAULTS.full_screen;
    int discovery = DEFAULTS.discovery;
    if (json_unpack(json, "{s?i s?s s?i s?b s?b s?b s?b s?o}", "format", &format, "name", &name,
                    "volume", &volume, "double_speed", &double_speed, "reduced_motion",
                    &reduced_motion, "full_screen", &full_screen, "discovery", &discovery,
                    "recents", &recents) != 0 ||
        format != FORMAT) {
        return false;
    }
    *settings = (Settings){.volume = int_clamp(volume, 0, 100),
                           .double_speed = double_speed,
                           .reduced_motion = reduced_motion,
                           .full_screen = full_screen,
                           .discovery = discovery};
    settings_set_name(settings, name);
    for (size_t i = json_array_size(recents); i-- > 0;) {
        const char *address = json_string_value(json_array_get(recents, i));
        if (address && *address) settings_remember_address(settings, address);
    }
    return true;
}

static json_t *to_json(const Settings *settings) {
    json_t *recents = json_array();
    for (int i = 0; i < SETTINGS_RECENTS && settings->recents[i][0]; i++) {
        json_array_append_new(recents, json_string(settings->recents[i]));
    }
    return json_pack("{si ss si sb sb sb sb so}", "format", FORMAT, "name", settings->name,
                     "volume", settings->volume, "double_speed", settings->double_speed,
                     "reduced_motion", settings->reduced_motion, "full_screen",
                     settings->full_screen, "discovery", settings->discovery, "recents", recents);
}

static bool read_file(Settings *settings, const char *path) {
    size_t size = 0;
    char *text = SDL_LoadFile(path, &size);
    if (!text) return false;
    size_t mark =
        strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) ? 0 : strlen(BYTE_ORDER_MARK);
    json_t *json = json_loadb(text + mark, size - mark, JSON_REJECT_DUPLICATES, NULL);
    bool read = from_json(settings, json);
    json_decref(json);
    SDL_free(text);
    return read;
}

static void set_aside(const char *path, const char *folder) {
    char aside[FILE_PATH_BYTES];
    int number = 0;
    do {
        (void)snprintf(aside, sizeof aside, "%ssettings.unreadable-%d.json", folder, ++number);
    } while (files_exist(aside));
    (void)rename(path, aside);
}

bool settings_load(Settings *settings, const char *folder) {
    char path[FILE_PATH_BYTES];
    (void)snprintf(path, sizeof path, "%ssettings.json", folder);
    *settings = DEFAULTS;
    if (!files_exist(path) || read_file(settings, path)) return true;
    set_aside(path, folder);
    return false;
}

bool settings_save(const Settings *settings, const char *folder) {
    char path[FILE_PATH_BYTES];
    (void)snprintf(path, sizeof path, "%ssettings.json", folder);
    json_t *json = to_json(settings);
    char *text = json_dumps(json, JSON_INDENT(2));
    bool saved = text && files_replace(path, text);
    free(text);
    json_decref(json);
    return saved;
}
