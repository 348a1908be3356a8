// The screen on which app->session's match is played or watched.
#pragma once

#include "game/app.h"
#include "game/battle/orders/commander.h"
#include "game/battle/overlay/prompt.h"

Screen battle_screen(App *app);

// Someone who leads the player through a match. Every function but `prompt` may be NULL.
typedef struct {
    void *self;
    // Asked in every pass in which nothing is being animated. A prompt without text shows nothing.
    // Once the match is over, a prompt takes the place of the way to the result.
    Prompt (*prompt)(void *self, const Commander *commander);
    void (*pressed)(void *self, App *app); // the prompt's button
    // NULL lets the order go to the host; any other answer is shown instead.
    const char *(*objection)(void *self, const Commander *commander, const Order *order);
    void (*close)(void *self);
} BattleGuide;

Screen battle_screen_guided(App *app, BattleGuide guide);
