// Looking back on a match: its result, and its replay.
#pragma once

#include "game/app.h"
#include "game/battle/feed.h"
#include "net/store/store.h"

// Goes on top of the battle, whose feed it borrows and keeps running.
Screen result_screen(App *app, Feed *feed);

// Pushes the replay viewer, which takes over the store. If that is NULL or unusable, it shows the
// problem instead.
void replay_screen_open(App *app, Store *store, Problem *problem);
