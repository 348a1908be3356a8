// Turns the command line and the settings into a session's options, and runs it.
#include <SDL.h>

#include "game/app.h"
#include "game/cli/commands.h"
#include "game/cli/windowless.h"

static SessionOptions session_options(const Arguments *arguments, const Settings *settings,
                                      const char *folder) {
    SessionOptions options = {.kind = arguments->verb == VERB_HOST ? SESSION_HOST : SESSION_JOIN,
                              .folder = folder,
                              .file = arguments->file,
                              .discovery = settings->discovery && !arguments->no_discovery,
                              .internet = arguments->internet,
                              .client = arguments->client};
    options.client.name = arguments->name[0] ? arguments->name : settings->name;
    if (arguments->verb == VERB_HOST) {
        options.host = arguments->host;
        options.host.password = arguments->password;
    } else {
        options.client.password = arguments->password;
    }
    return options;
}

static ExitStatus play_match(const Arguments *arguments, const char *folder) {
    Settings settings;
    Problem problem;
    if (!settings_load(&settings, folder, &problem)) console_log("%s", problem.text);
    SessionOptions options = session_options(arguments, &settings, folder);
    if (arguments->rules_file) {
        options.host.rules = command_load_rules(arguments);
        if (!options.host.rules) return STATUS_FAILED;
    }
    if (options.host.headless || options.client.bot) return windowless_run(options);
    LaunchKind kind = arguments->verb == VERB_HOST ? LAUNCH_HOST : LAUNCH_JOIN;
    return app_run(&(Launch){.kind = kind, .folder = folder, .session = options});
}

static ExitStatus play(const Arguments *arguments, const char *folder) {
    if (arguments->verb != VERB_TITLE) return play_match(arguments, folder);
    LaunchKind kind = arguments->file ? LAUNCH_FILE : LAUNCH_TITLE;
    return app_run(&(Launch){.kind = kind, .folder = folder, .file = arguments->file});
}

ExitStatus command_play(const Arguments *arguments) {
    char *folder = SDL_GetPrefPath("", "spellmoot");
    if (!folder) {
        Problem problem;
        problem_set(&problem, "There is no folder to keep matches and settings in: %s.",
                    SDL_GetError());
        return console_fail(&problem);
    }
    ExitStatus status = play(arguments, folder);
    SDL_free(folder);
    router_await_closed();
    return status;
}
