// The host's side of a session on a clock that the test turns, with its own window.
#include <stdio.h>

#include "net/transport/session/hosting.h"
#include "net/transport/session/joining.h"
#include "sim/base/memory.h"
#include "tests/net/scratch.h"
#include "tests/support/test.h"

enum { TURN_SECONDS = 30, HOUR_MS = 60 * 60 * 1000 };

static void apply(void *mirror, Update *update) {
    mirror_apply(mirror, update);
    free(update);
}

// Returns when the host wants to work again.
static int64_t converse(Hosting *hosting, Joining *window, const LocalLink *link, int64_t now) {
    int64_t due;
    do {
        joining_work(window, false, now);
        due = hosting_work(hosting, now);
    } while (link->to_client.size);
    return due;
}

TEST(a_host_that_wakes_an_hour_late_passes_for_nobody) {
    ScratchPath folder = scratch_folder();
    Problem problem;
    Mirror *mirror = memory_new(sizeof *mirror);
    Shared shared = {.bell = bell_open(false, &problem)};
    snprintf(shared.folder.text, sizeof shared.folder.text, "%s", folder.text);
    SessionOptions options = {.kind = SESSION_ALONE, .host.options.turn_seconds = TURN_SECONDS};
    Hosting *hosting = hosting_open(&options, &shared, &problem);
    Joining *window = joining_open(&options, &shared, (UpdateSink){apply, mirror}, &problem);
    int64_t now = session_now();
    converse(hosting, window, &shared.link, now);
    joining_command(window, &(Command){.kind = COMMAND_ADD_PERSON});
    joining_command(window, &(Command){.kind = COMMAND_START});
    converse(hosting, window, &shared.link, now);

    now += HOUR_MS;
    int64_t woke = now, due = converse(hosting, window, &shared.link, now);
    while (mirror->position.state.step == 0) {
        assert_true(due < woke + HOUR_MS);
        now = due;
        due = converse(hosting, window, &shared.link, now);
    }
    assert_int_equal(now - woke, TURN_SECONDS * 1000);

    joining_close(window);
    hosting_close(hosting);
    bell_close(shared.bell);
    bytes_free(&shared.link.to_host);
    bytes_free(&shared.link.to_client);
    free(mirror);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_that_wakes_an_hour_late_passes_for_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
