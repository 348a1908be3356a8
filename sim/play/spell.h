// The parts of a cast, which both styles of turn put together in their own order.
#pragma once

#include "sim/play/play.h"

typedef struct {
    Seat seat;
    SpellId spell;
    Square from;
} Cast;

// An event of the cast with the fields that they all share.
Event spell_event(Cast cast, EventKind kind, Square to);

// Names the spell and counts it out of the hand; spell_spend takes it from the secret one.
void spell_announce(Play *play, Cast cast);
void spell_spend(Play *play, Cast cast);

// The one casting roll. `target` is the first, or the caster's square.
bool spell_roll(Play *play, Cast cast, Square target);

// One target's worth of a spell that has been cast.
void spell_take_effect(Play *play, Cast cast, Square target);

// Rolls and applies a spell that takes no target.
void spell_cast_unaimed(Play *play, Cast cast);
