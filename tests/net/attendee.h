// A real session driven as a screen would drive it. Every wait fails the test after two minutes.
#pragma once

#include <SDL.h>

#include "net/session.h"

typedef struct {
    Session *session;
    const Mirror *mirror;
    SDL_sem *news;
} Attendee;

// Sets the options' `wake`.
Attendee attendee_start(SessionOptions options);
Attendee attendee_join(const char *folder, const char *address, const char *name);
void attendee_stop(Attendee *attendee);

const Update *attendee_next(Attendee *attendee);
const Update *attendee_await(Attendee *attendee, UpdateKind kind);

#define ATTENDEE_UNTIL(attendee, condition)                                                        \
    while (!(condition)) attendee_next(attendee)

void attendee_get_ready(const Attendee *attendee);

// As the host: waits until the match can start, starts it, and waits until it has.
void attendee_start_match(Attendee *host);

// Its own seats that are awaited and have given no order.
SeatSet attendee_to_move(const Attendee *attendee);

// Gives the easy computer wizard's order for the first such seat, and returns the seat.
Seat attendee_order(Attendee *attendee);

// The same, and waits until the host has it.
void attendee_move(Attendee *attendee);

void attendee_play_to_the_end(Attendee *attendee);
