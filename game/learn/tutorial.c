#include "game/learn/learn.h"

#include "game/learn/lessons.h"
#include "game/screens/page.h"

// Stands in for the lobby, for the moment that the match takes to start.
static void start_frame(App *app, void *self) {
    (void)self;
    const Mirror *mirror = session_mirror(app->session);
    page_begin(app->ui, "", 0);
    for (;;) {
        bool had_lobby = mirror->has_lobby;
        if (!session_poll(app->session)) return;
        if (mirror->has_lobby && !had_lobby)
            session_command(app->session, &(Command){.kind = COMMAND_START});
        if (mirror->has_lobby && mirror->lobby.stage != STAGE_LOBBY) break;
    }
    app_replace(app, battle_screen_guided(app, lessons_guide()));
}

void tutorial_open(App *app) {
    SessionOptions options = {.kind = SESSION_ALONE,
                              .client.name = app->settings.name,
                              .host = {.players = 1,
                                       .computers = 1,
                                       .levels = {AI_EASY},
                                       .options.round_limit = ROUND_LIMIT_NONE,
                                       .stage = lessons_stage}};
    Problem problem;
    if (app_start_session(app, options, &problem))
        app_push(app, (Screen){.frame = start_frame});
    else
        app_alert(app, "The tutorial cannot begin", problem.text);
}
