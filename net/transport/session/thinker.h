// The thread on which computer wizards think, so that the network never waits for them.
#pragma once

#include "net/thought.h"
#include "net/transport/bell.h"

typedef struct Thinker Thinker;

// It rings the bell for each answer. Its thread starts with the first thought.
Thinker *thinker_open(Bell *bell);

// Waits for the thought in hand, and frees the others. NULL is allowed.
void thinker_close(Thinker *thinker);

void thinker_add(Thinker *thinker, Thought *thought);

// The next decided thought, which is then the caller's, or NULL.
Thought *thinker_take(Thinker *thinker);
