// The client's side of a session on a clock that the test turns, against a real host.
#include <stdio.h>

#include "net/transport/session/joining.h"
#include "tests/net/attendee.h"
#include "tests/net/loopback.h"
#include "tests/net/scratch.h"
#include "tests/support/test.h"

enum { MINUTE_MS = 60000, POLL_MS = 10, MAX_POLLS = 12000 };

typedef struct {
    Attendee host;
    Shared shared;
    Joining *joining;
    Status status;
    int64_t now;
    int failures;
} Rig;

static void note_status(void *context, Update *update) {
    Rig *rig = context;
    if (update->kind == UPDATE_STATUS) {
        rig->status = update->status;
        rig->failures += update->status.line != LINE_ONLINE;
    }
    free(update);
}

// The clock stands still while a connection is being made or used.
static void work_until(Rig *rig, LineState line, bool swamped) {
    for (int i = 0; i < MAX_POLLS; i++) {
        joining_work(rig->joining, swamped, rig->now);
        if (rig->status.line == line) return;
        bell_wait(rig->shared.bell, POLL_MS);
    }
    fail_msg("%s", rig->status.why.text);
}

static void open_rig(Rig *rig, bool bot) {
    ScratchPath folder = scratch_folder();
    TestPort port = loopback_reserve();
    *rig = (Rig){.now = 1};
    rig->host = attendee_start((SessionOptions){
        .kind = SESSION_HOST, .folder = folder.text, .host = {.port = port.number}});
    attendee_await(&rig->host, UPDATE_LOBBY);
    Problem problem;
    snprintf(rig->shared.folder.text, sizeof rig->shared.folder.text, "%s", folder.text);
    rig->shared.bell = bell_open(true, &problem);
    SessionOptions options = {.kind = SESSION_JOIN,
                              .client = {.address = port.address, .bot = bot}};
    rig->joining = joining_open(&options, &rig->shared, (UpdateSink){note_status, rig}, &problem);
    work_until(rig, LINE_ONLINE, false);
}

static void close_rig(Rig *rig) {
    joining_close(rig->joining);
    bell_close(rig->shared.bell);
    attendee_stop(&rig->host);
}

// Lets one attempt to reconnect fail at this time.
static void fail_at(Rig *rig, int64_t now) {
    rig->now = now;
    int before = rig->failures;
    for (int i = 0; i < MAX_POLLS && rig->failures == before; i++) {
        joining_work(rig->joining, false, rig->now);
        if (rig->failures == before) bell_wait(rig->shared.bell, POLL_MS);
    }
    assert_int_not_equal(rig->failures, before);
}

TEST(a_bot_gives_up_after_ten_minutes_and_a_person_never) {
    for (int bot = 0; bot < 2; bot++) {
        Rig rig;
        open_rig(&rig, bot);
        attendee_stop(&rig.host);
        work_until(&rig, LINE_RECONNECTING, false);
        fail_at(&rig, 9 * MINUTE_MS);
        assert_int_equal(rig.status.line, LINE_RECONNECTING);
        assert_in_range(joining_work(rig.joining, false, rig.now) - rig.now, 2000, 8000);
        fail_at(&rig, 11 * MINUTE_MS);
        assert_int_equal(rig.status.line, bot ? LINE_FAILED : LINE_RECONNECTING);
        close_rig(&rig);
    }
}

TEST(a_client_that_nobody_polls_leaves_the_line_and_comes_back_later) {
    Rig rig;
    open_rig(&rig, false);
    work_until(&rig, LINE_RECONNECTING, true);
    rig.now += MINUTE_MS;
    work_until(&rig, LINE_ONLINE, false);
    close_rig(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_gives_up_after_ten_minutes_and_a_person_never),
        cmocka_unit_test(a_client_that_nobody_polls_leaves_the_line_and_comes_back_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
