#include "tests/net/attendee.h"

#include "tests/support/test.h"

enum { PATIENCE_MS = 120000 };

static void wake(void *news) {
    SDL_SemPost(news);
}

Attendee attendee_start(SessionOptions options) {
    Attendee attendee = {.news = SDL_CreateSemaphore(0)};
    options.wake = wake;
    options.wake_data = attendee.news;
    Problem problem;
    attendee.session = session_start(&options, &problem);
    if (!attendee.session) fail_msg("%s", problem.text);
    attendee.mirror = session_mirror(attendee.session);
    return attendee;
}

Attendee attendee_join(const char *folder, const char *address, const char *name) {
    Attendee attendee = attendee_start((SessionOptions){
        .kind = SESSION_JOIN, .folder = folder, .client = {.address = address, .name = name}});
    attendee_await(&attendee, UPDATE_LOBBY);
    return attendee;
}

void attendee_stop(Attendee *attendee) {
    session_stop(attendee->session);
    SDL_DestroySemaphore(attendee->news);
    *attendee = (Attendee){0};
}

const Update *attendee_next(Attendee *attendee) {
    const Status *status = &attendee->mirror->status;
    for (;;) {
        const Update *update = session_poll(attendee->session);
        if (update) return update;
        if (status->line == LINE_FAILED) fail_msg("%s", status->why.text);
        assert_int_equal(SDL_SemWaitTimeout(attendee->news, PATIENCE_MS), 0);
    }
}

const Update *attendee_await(Attendee *attendee, UpdateKind kind) {
    for (;;) {
        const Update *update = attendee_next(attendee);
        if (update->kind == kind) return update;
    }
}

void attendee_get_ready(const Attendee *attendee) {
    session_command(attendee->session, &(Command){.kind = COMMAND_READY, .on = true});
}

void attendee_start_match(Attendee *host) {
    ATTENDEE_UNTIL(host, host->mirror->has_lobby &&
                             !lobby_start_obstacle(&host->mirror->lobby, host->mirror->role.seats));
    session_command(host->session, &(Command){.kind = COMMAND_START});
    ATTENDEE_UNTIL(host, host->mirror->lobby.stage == STAGE_PLAYING);
}

SeatSet attendee_to_move(const Attendee *attendee) {
    const Mirror *mirror = attendee->mirror;
    if (!mirror->has_position) return 0;
    return mirror->position.state.awaited & mirror->role.seats & ~mirror->pending;
}

Seat attendee_order(Attendee *attendee) {
    Seat seat = seats_first(attendee_to_move(attendee));
    View view;
    Order order;
    mirror_view(attendee->mirror, seat, &view);
    ai_decide(&view, AI_EASY, 1, &order);
    session_order(attendee->session, &order);
    return seat;
}

void attendee_move(Attendee *attendee) {
    const Mirror *mirror = attendee->mirror;
    int32_t next_step = mirror->position.state.step + 1;
    Seat seat = attendee_order(attendee);
    ATTENDEE_UNTIL(attendee, mirror->position.state.step >= next_step ||
                                 seats_have(mirror->waiting.ordered & mirror->pending, seat));
}

void attendee_play_to_the_end(Attendee *attendee) {
    while (!attendee->mirror->has_result) {
        if (attendee_to_move(attendee)) {
            attendee_move(attendee);
        } else {
            attendee_next(attendee);
        }
    }
}
