// The screens that teach the game.
#pragma once

#include "game/app.h"

// The rules must outlive it; NULL is the built-in set.
Screen spellbook_screen(const Rules *rules);

// Starts a staged match against the computer, with lessons laid over it.
void tutorial_open(App *app);
