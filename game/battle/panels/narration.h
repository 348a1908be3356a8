// Events in words.
#pragma once

#include "game/battle/panels/journal.h"
#include "game/battle/scene/lineup.h"
#include "sim/event.h"

enum { NARRATION_SIZE = 1024 };

// Adds the event's line, with its odds and roll, unless it is too slight to have one.
void narration_write(Journal *journal, const Rules *rules, const State *state, const Lineup *lineup,
                     const Event *event);

// Whether this is the blow, shot, spell or growth that kills the seat's wizard.
bool narration_tells_of_death(const Event *event, Seat seat);
// Such an event in words: whose doing it was, and its odds.
void narration_death(char text[NARRATION_SIZE], const Rules *rules, const State *state,
                     const Lineup *lineup, const Event *event);

// "Ada wins", "Ada and Bo win" or "A draw".
void narration_outcome(char text[NARRATION_SIZE], const Lineup *lineup, SeatSet winners);

// A wizard's own name, and anything else's species.
const char *narration_name(const Rules *rules, const Lineup *lineup, const Piece *piece);
