// Every screen's way in: pass a Screen to app_push or app_replace.
#pragma once

#include "game/app.h"

Screen title_screen(void);
Screen settings_screen(void);
Screen matches_screen(void);
Screen lobby_screen(App *app); // of app->session; gives way to the battle when the match starts
// With `client`, it connects at once.
Screen join_screen(App *app, const ClientOptions *client);

// Each starts a session and pushes its screen, or says why it cannot.
void open_local_match(App *app);
void open_hosted_match(App *app, const SessionOptions *options); // NULL: the usual ones
void open_match_file(App *app, const char *path); // continued or, if it is finished, watched
