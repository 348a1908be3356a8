// What the hard computer wizard would do in the player's place, thought out on a thread of its own.
#pragma once

#include "game/battle/overlay/prompt.h"
#include "game/battle/scene/lineup.h"
#include "sim/order.h"

#include <SDL_atomic.h>
#include <SDL_thread.h>

// All zeroes is no hint. It must not move while it thinks.
typedef struct {
    bool wanted;
    SDL_Thread *thread;
    SDL_atomic_t done;
    Ui *ui;
    View view;
    Order order;
    char text[512];
} Hint;

void hint_ask(Hint *hint, Ui *ui, const View *view);

// The advice, once it is ready and for as long as it is for this view; otherwise NULL.
const Order *hint_order(Hint *hint, const View *view);

// Its text lasts until the next call. It has none while no hint is wanted.
Prompt hint_prompt(Hint *hint, const View *view, const Lineup *lineup);

// Waits for the thinking to end.
void hint_close(Hint *hint);
