#include "game/settings.h"

#include "game/files.h"
#include "sim/json/handwritten.h"

#include <SDL_rwops.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

static const Settings DEFAULTS = {.name = "Apprentice", .volume = 70, .discovery = true};

void settings_set_name(Settings *settings, const char *name) {
    char tidy[sizeof settings->name];
    text_tidy(tidy, sizeof tidy, name);
    text_shorten(tidy, MAX_NAME);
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

static const struct {
    const char *key;
    size_t offset;
} SWITCHES[] = {{"double_speed", offsetof(Settings, double_speed)},
                {"reduced_motion", offsetof(Settings, reduced_motion)},
                {"full_screen", offsetof(Settings, full_screen)},
                {"discovery", offsetof(Settings, discovery)}};

static void read_recents(Settings *settings, const json_t *recents) {
    for (size_t i = json_array_size(recents); i-- > 0;) {
        const char *address = json_string_value(json_array_get(recents, i));
        if (address && *address) settings_remember_address(settings, address);
    }
}

static bool read_switches(Settings *settings, const json_t *json, Problem *problem) {
    for (size_t i = 0; i < COUNT(SWITCHES); i++) {
        const json_t *value = json_object_get(json, SWITCHES[i].key);
        if (!value) continue;
        if (!json_is_boolean(value))
            return problem_set(problem, "%s must be true or false", SWITCHES[i].key);
        *(bool *)((char *)settings + SWITCHES[i].offset) = json_is_true(value);
    }
    return true;
}

// A key that is missing keeps its default, so a file from before the key existed still opens.
static bool from_json(Settings *settings, json_t *json, Problem *problem) {
    if (!json_is_object(json)) return problem_set(problem, "it must begin with {");
    if (!handwritten_tidy_keys(json, problem)) return false;
    const json_t *format = json_object_get(json, "format");
    const json_t *name = json_object_get(json, "name");
    const json_t *volume = json_object_get(json, "volume");
    if (format && json_number_value(format) != FORMAT)
        return problem_set(problem, "format must be %d in this version", FORMAT);
    if (name && !json_is_string(name)) return problem_set(problem, "name must be in quotes");
    if (volume && !json_is_number(volume))
        return problem_set(problem, "volume must be a number, without quotes");
    if (name) settings_set_name(settings, json_string_value(name));
    if (volume) settings->volume = (int)lround(fmin(fmax(json_number_value(volume), 0), 100));
    read_recents(settings, json_object_get(json, "recents"));
    return read_switches(settings, json, problem);
}

static json_t *to_json(const Settings *settings) {
    json_t *json = json_pack("{si ss si}", "format", FORMAT, "name", settings->name, "volume",
                             settings->volume);
    for (size_t i = 0; i < COUNT(SWITCHES); i++) {
        bool on = *(const bool *)((const char *)settings + SWITCHES[i].offset);
        json_object_set_new(json, SWITCHES[i].key, json_boolean(on));
    }
    json_t *recents = json_array();
    for (int i = 0; i < SETTINGS_RECENTS && settings->recents[i][0]; i++) {
        json_array_append_new(recents, json_string(settings->recents[i]));
    }
    json_object_set_new(json, "recents", recents);
    return json;
}

static bool read_file(Settings *settings, const char *path, Problem *problem) {
    size_t size = 0;
    char *text = SDL_LoadFile(path, &size);
    if (!text) return problem_set(problem, "it cannot be opened");
    json_t *json = handwritten_parse(text, size, problem);
    bool read = json && from_json(settings, json, problem);
    json_decref(json);
    SDL_free(text);
    return read;
}

static void set_aside(const char *path, const char *folder, Problem *problem) {
    char aside[FILE_PATH_BYTES];
    int number = 0;
    do {
        (void)snprintf(aside, sizeof aside, "%ssettings.unreadable-%d.json", folder, ++number);
    } while (files_exist(aside));
    if (rename(path, aside) != 0) return;
    problem_set(problem, "%s It has been set aside as %s.", problem->text, aside + strlen(folder));
}

bool settings_load(Settings *settings, const char *folder, Problem *problem) {
    char path[FILE_PATH_BYTES];
    (void)snprintf(path, sizeof path, "%ssettings.json", folder);
    *settings = DEFAULTS;
    if (!files_exist(path) || read_file(settings, path, problem)) return true;
    *settings = DEFAULTS;
    problem_set(problem, "The defaults apply, as settings.json could not be read: %s.",
                problem->text);
    set_aside(path, folder, problem);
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
