// The ways into a match other than joining: at this screen, as its host, and from its file.
#include "game/screens/screens.h"

#include "game/review/review.h"
#include "game/screens/page.h"
#include "net/store/shelf.h"
#include "sim/base/memory.h"

#include <stdio.h>
#include <stdlib.h>

// Asks for another port when hosting fails.
typedef struct {
    SessionOptions options;
    TextField port;
    Problem failure, mistake;
} Retry;

static SessionOptions usual_options(const App *app, SessionKind kind) {
    return (SessionOptions){
        .kind = kind, .discovery = app->settings.discovery, .client.name = app->settings.name};
}

static void enter_lobby(App *app, SessionOptions options, const char *failure) {
    Problem problem;
    if (app_start_session(app, options, &problem)) {
        app_push(app, lobby_screen(app));
    } else {
        app_alert(app, failure, problem.text);
    }
}

void open_local_match(App *app) {
    SessionOptions options = usual_options(app, SESSION_ALONE);
    options.host = (HostOptions){.players = 1, .computers = 1, .levels = {AI_NORMAL}};
    enter_lobby(app, options, "The match cannot begin");
}

static void retry_frame(App *app, void *self) {
    Retry *retry = self;
    page_begin(app->ui, "", 0);
    PagePrompt prompt = {.title = "The match cannot be hosted",
                         .text = retry->failure.text,
                         .yes = "Use this port",
                         .error = retry->mistake.text,
                         .field = {.name = "Port", .hint = "Port", .max_characters = 12}};
    DialogResult result = page_prompt(app->ui, prompt, &retry->port);
    if (result == DIALOG_NO) app_pop(app);
    uint16_t port = 0;
    if (result != DIALOG_YES || !address_parse_port(retry->port.text, &port, &retry->mistake))
        return;
    retry->options.host.port = port;
    app_pop(app);
    open_hosted_match(app, &retry->options);
}

void open_hosted_match(App *app, const SessionOptions *options) {
    SessionOptions chosen = options ? *options : usual_options(app, SESSION_HOST);
    Problem problem;
    if (app_start_session(app, chosen, &problem)) {
        app_push(app, lobby_screen(app));
        return;
    }
    Retry *retry = memory_new(sizeof *retry);
    *retry = (Retry){.options = chosen, .failure = problem};
    char next_port[16];
    int port = chosen.host.port ? chosen.host.port : DEFAULT_PORT;
    (void)snprintf(next_port, sizeof next_port, "%d", port < UINT16_MAX ? port + 1 : DEFAULT_PORT);
    ui_field_set(&retry->port, next_port);
    app_push(app, (Screen){.frame = retry_frame, .close = free, .self = retry});
}

void open_match_file(App *app, const char *path) {
    Summary summary;
    shelf_summarize(path, &summary);
    if (progress_is_over(&summary.progress)) {
        Problem problem;
        replay_screen_open(app, store_open_to_read(path, &problem), &problem);
        return;
    }
    SessionOptions options = usual_options(app, SESSION_FILE);
    options.file = path;
    enter_lobby(app, options, "The match cannot be opened");
}
