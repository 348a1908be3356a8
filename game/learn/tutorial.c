#include "game/learn/learn.h"

#include "game/learn/lessons.h"
#include "game/screens/page.h"
#include "sim/base/memory.h"

// Stands in for the lobby, for the moment that the match takes to start.
static void start_frame(App *app, void *self) {
    bool *asked = self;
    page_begin(app->ui, "", 0);
    for (const Update *update; (update = session_poll(app->session));) {
        if (update->kind != UPDATE_LOBBY) continue;
        if (update->lobby.stage != STAGE_LOBBY) {
            app_replace(app, battle_screen_guided(app, lessons_guide()));
            return;
        }
        if (!*asked) session_command(app->session, &(Command){.kind = COMMAND_START});
        *asked = true;
    }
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
        app_push(app,
                 (Screen){.frame = start_frame, .close = free, .self = memory_new(sizeof(bool))});
    else
        app_alert(app, "The tutorial cannot begin", problem.text);
}
