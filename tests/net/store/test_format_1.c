// Matches that the first release saved. Every later release must open them, so the files are never
// made again.
#include <string.h>

#include "net/store/replay.h"
#include "net/store/shelf.h"
#include "net/store/verify.h"
#include "tests/net/attendee.h"
#include "tests/net/scratch.h"
#include "tests/support/test.h"

#define FINISHED TEST_DATA "/match-format-1-finished.moot"
#define PAUSED TEST_DATA "/match-format-1-paused.moot"

static Problem problem;

TEST(the_finished_match_is_listed_and_watched_to_its_end) {
    Summary summary;
    shelf_summarize(FINISHED, &summary);
    assert_int_equal(summary.status, STORE_OK);
    assert_string_equal(summary.heading.players[1].name, "Борис");
    assert_int_equal(summary.progress.phase, PHASE_OVER);

    static Events events;
    Replay *replay = replay_open(store_open_to_read(FINISHED, &problem), &problem);
    assert_non_null(replay);
    int steps = 0;
    while (replay_next(replay, &events, &problem) == REPLAY_STEPPED) steps++;
    assert_int_equal(steps, 51);
    assert_int_equal(replay_state(replay)->winners, seat_bit(0));
    replay_close(replay);
}

TEST(the_finished_match_verifies_for_as_long_as_the_rules_code_keeps_its_version) {
    State last;
    Checksum md5;
    Store *store = store_open_to_read(FINISHED, &problem);
    assert_non_null(store);
    bool verified = verify_store(store, &last, &md5, &problem);
    store_close(store);
    if (RULES_VERSION == 1 && !verified) fail_msg("%s", problem.text);
    assert_non_null(verified ? strstr(md5.hex, "cc7ba2c58492e4b0b1ef2e825747a8cd")
                             : strstr(problem.text, "version 1 "));
}

TEST(the_paused_match_goes_on_with_its_pending_order_to_the_end) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "paused.moot");
    assert_true(shelf_export(PAUSED, file.text, &problem));
    Attendee players = attendee_start(
        (SessionOptions){.kind = SESSION_FILE, .folder = folder.text, .file = file.text});
    ATTENDEE_UNTIL(&players, players.mirror->has_position && attendee_to_move(&players) == 2);
    assert_int_equal(players.mirror->position.state.step, 5);
    assert_int_equal(players.mirror->position.state.awaited, 7);
    assert_int_equal(players.mirror->role.seats, 3);
    attendee_play_to_the_end(&players);
    assert_int_equal(players.mirror->position.state.phase, PHASE_OVER);
    attendee_stop(&players);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_finished_match_is_listed_and_watched_to_its_end),
        cmocka_unit_test(
            the_finished_match_verifies_for_as_long_as_the_rules_code_keeps_its_version),
        cmocka_unit_test(the_paused_match_goes_on_with_its_pending_order_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
