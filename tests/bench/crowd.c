#include "tests/bench/crowd.h"

#include <signal.h>
#include <stdio.h>

#include "tests/bench/figure.h"

static Attendee join(const Crowd *crowd, bool spectate) {
    ScratchPath folder = scratch_folder();
    Attendee attendee = attendee_start(
        (SessionOptions){.kind = SESSION_JOIN,
                         .folder = folder.text,
                         .client = {.address = crowd->port.address, .spectate = spectate}});
    ATTENDEE_UNTIL(&attendee, attendee.mirror->has_lobby);
    return attendee;
}

static void await_step(Attendee *attendee, int32_t step) {
    const Mirror *mirror = attendee->mirror;
    ATTENDEE_UNTIL(attendee, mirror->has_position && mirror->position.state.step >= step);
}

static void await_everyone(Crowd *crowd, int32_t step) {
    for (int i = 0; i < crowd->count; i++) await_step(&crowd->attendees[i], step);
}

void crowd_begin(Crowd *crowd, const char *program, int players, int spectators) {
    char seats[16];
    snprintf(seats, sizeof seats, "%d", players);
    *crowd = (Crowd){.port = loopback_reserve(), .players = players, .count = players + spectators};
    crowd->host =
        process_exec(NULL, WORDS(program, "host", "--headless", "--no-discovery", "--open",
                                 "--spectators", "--port", crowd->port.text, "--players", seats));
    process_await_log(&crowd->host, "Listening at");
    for (int i = 0; i < crowd->count; i++) crowd->attendees[i] = join(crowd, i >= players);
    for (int i = 0; i < players; i++) attendee_get_ready(&crowd->attendees[i]);
    await_everyone(crowd, 0);
}

void crowd_end(Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) attendee_stop(&crowd->attendees[i]);
    kill(crowd->host.id, SIGTERM);
    process_expect(&crowd->host, 0, NULL);
}

const State *crowd_state(const Crowd *crowd) {
    return &crowd->attendees[0].mirror->position.state;
}

double crowd_order(Attendee *mover) {
    View view;
    Order order;
    mirror_view(mover->mirror, seats_first(attendee_to_move(mover)), &view);
    ai_decide(&view, AI_EASY, 1, &order);
    double start = wall_ms();
    session_order(mover->session, &order);
    await_step(mover, view.state.step + 1);
    return start;
}

double crowd_step(Crowd *crowd) {
    Attendee *last = crowd->attendees;
    while (!attendee_to_move(last)) last++;
    for (Attendee *other = last + 1; other < crowd->attendees + crowd->players; other++)
        if (attendee_to_move(other)) attendee_move(other);
    double start = crowd_order(last);
    await_everyone(crowd, last->mirror->position.state.step);
    return wall_ms() - start;
}
