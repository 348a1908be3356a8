// Every screen's way in: pass the result to app_push or app_replace.
#pragma once

#include "game/app.h"

Screen title_screen(void);
Screen settings_screen(void);
Screen lobby_screen(App *app); // of app->session; gives way to the battle when the match starts
