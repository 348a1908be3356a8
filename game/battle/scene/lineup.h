// Who sits in each seat, as far as drawing and wording need to know.
#pragma once

#include "net/lobby.h"

enum { LINEUP_NAME_SIZE = TEXT_SIZE(MAX_NAME) };

typedef struct {
    char name[LINEUP_NAME_SIZE];
    int colour;
    bool computer;
    bool away;
    bool ready; // the order for this step is in
} Contender;

typedef struct {
    Contender seats[MAX_SEATS];
    Seat you; // NO_SEAT when nobody at this screen is to be called "you"
} Lineup;

static inline int lineup_colour(const Lineup *lineup, Seat seat) {
    return seat >= 0 && seat < MAX_SEATS ? lineup->seats[seat].colour : 0;
}
