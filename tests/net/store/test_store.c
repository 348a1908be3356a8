// What a match file keeps, through restarts, crashes and bad disks.
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/store/shelf.h"
#include "net/store/verify.h"
#include "tests/net/scratch.h"
#include "tests/net/store/recording.h"
#include "tests/support/test.h"

static ScratchPath folder, path;
static Problem problem;

static Store *open_host(void) {
    return store_open(path.text, STORE_HOST, &problem);
}

static Recording *begin_file(uint64_t seed) {
    folder = scratch_folder();
    path = scratch_path(&folder, "100% a?b#c.moot");
    return recording_begin(open_host(), seed, 4);
}

static void reopen(Recording *recording) {
    store_close(recording->store);
    recording->store = open_host();
    assert_non_null(recording->store);
}

static void assert_stored(const Recording *recording) {
    Match stored;
    const Match *match = &recording->match;
    assert_true(store_get_match(recording->store, recording->rules, &stored, &problem));
    assert_memory_equal(&stored.state, &match->state, sizeof(State));
    assert_memory_equal(stored.secrets.key, match->secrets.key, MATCH_KEY_SIZE);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(secrets_equal(&stored.secrets.seats[seat], &match->secrets.seats[seat]));
    }
}

static int32_t verified_steps(Store *store) {
    State last;
    Checksum md5;
    if (!verify_store(store, &last, &md5, &problem)) fail_msg("%s", problem.text);
    return last.step;
}

static bool has_order(const Recording *recording, Seat seat, int32_t *revision) {
    static Order order;
    return store_get_order(recording->store, recording->rules, &recording->match, seat, &order,
                           revision);
}

static void put_pass(const Recording *recording, Seat seat, int32_t revision) {
    store_put_order(recording->store, recording->rules, &(Order){.seat = seat}, revision);
}

TEST(a_new_file_is_blank_and_private) {
    folder = scratch_folder();
    path = scratch_path(&folder, "new.moot");
    store_close(open_host());
    Store *store = open_host();
    Heading heading;
    json_t *lobby;
    assert_true(store_get_lobby(store, &heading, &lobby, &problem));
    assert_null(lobby);
    assert_false(store_has_started(store));
    assert_int_equal(store_get_time_left(store), -1);
    store_close(store);

    struct stat facts;
    assert_int_equal(stat(path.text, &facts), 0);
    assert_int_equal(facts.st_mode & 077, 0);
}

TEST(state_and_secrets_come_back_after_every_step) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Recording *recording = recording_begin(store_open_memory(STORE_HOST), seed, 2 + (int)seed);
        for (int i = 0; i < 60; i++) {
            recording_play(recording, 1);
            assert_stored(recording);
        }
        recording_close(recording);
    }
}

TEST(a_closed_match_is_one_file_that_holds_everything) {
    Recording *recording = begin_file(1);
    recording_play(recording, 4);
    Seat seat = seats_first(recording->match.state.awaited);
    put_pass(recording, seat, 1);
    put_pass(recording, seat, 7);
    store_put_time_left(recording->store, 90000);
    assert_true(store_commit(recording->store, &problem));
    reopen(recording);
    assert_int_equal(scratch_find(&folder, "*", NULL), 1);

    Heading heading;
    json_t *lobby;
    int32_t revision = 0;
    assert_stored(recording);
    assert_true(store_get_lobby(recording->store, &heading, &lobby, &problem));
    assert_string_equal(heading.players[1].name, "Борис '); --");
    assert_int_equal(json_integer_value(json_object_get(lobby, "seats")), 4);
    assert_true(has_order(recording, seat, &revision));
    assert_int_equal(revision, 7);
    assert_int_equal(store_get_time_left(recording->store), 90000);
    json_decref(lobby);
    recording_close(recording);
}

TEST(a_pending_order_ends_with_its_step_or_unless_committed) {
    Recording *recording = begin_file(1);
    int32_t revision;
    put_pass(recording, 0, 1);
    assert_true(store_commit(recording->store, &problem));
    put_pass(recording, 2, 1);
    reopen(recording);
    assert_true(has_order(recording, 0, &revision));
    assert_false(has_order(recording, 2, &revision));
    recording_play(recording, 1);
    assert_false(has_order(recording, 0, &revision));
    recording_close(recording);
}

TEST(a_guests_file_cannot_be_hosted) {
    folder = scratch_folder();
    path = scratch_path(&folder, "guest.moot");
    store_close(store_open(path.text, STORE_CLIENT, &problem));
    assert_null(open_host());
    assert_contains(problem.text, "guest's copy");
}

// A process of its own, since locks are between processes. A fork would inherit SQLite's notes.
static bool another_process_gets_in(void) {
    pid_t child = fork();
    if (child == 0) {
        execl(TEST_PROGRAM, TEST_PROGRAM, "verify", path.text, NULL);
        _exit(2);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) < 2);
    return WEXITSTATUS(status) == 0;
}

TEST(the_lock_holds_from_opening_whatever_else_the_process_tries_on_the_file) {
    Recording *recording = begin_file(0);
    reopen(recording);
    for (int written = 0; written < 2; written++) {
        Summary summary;
        shelf_summarize(path.text, &summary);
        assert_int_equal(summary.status, STORE_IN_USE);
        assert_string_equal(summary.heading.players[0].name, "Ada");
        assert_null(open_host());
        assert_string_equal(problem.text, store_status_text(STORE_IN_USE));
        assert_false(shelf_delete(path.text, &problem));
        assert_false(another_process_gets_in());
        recording_play(recording, 1);
    }
    recording_close(recording);
    assert_true(another_process_gets_in());
}

// Reports each step that it has committed, until it is killed.
static void play_in_child(uint64_t seed, int pipe_end) {
    Recording *recording = recording_begin(open_host(), seed, MAX_SEATS);
    for (;;) {
        recording_play(recording, 1);
        if (write(pipe_end, &recording->match.state.step, sizeof(int32_t)) < 0) _exit(1);
    }
}

static int32_t steps_reported_before_a_kill(uint64_t seed, int32_t kill_after) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) play_in_child(seed, ends[1]);
    close(ends[1]);
    int32_t reported = 0;
    while (read(ends[0], &reported, sizeof reported) > 0) {
        if (reported >= kill_after) kill(child, SIGKILL);
    }
    close(ends[0]);
    assert_int_equal(waitpid(child, NULL, 0), child);
    return reported;
}

TEST(a_killed_writer_loses_no_commit_and_readers_leave_its_log_alone) {
    for (int32_t kill_after = 1; kill_after < 80; kill_after += 19) {
        folder = scratch_folder();
        path = scratch_path(&folder, "killed.moot");
        int32_t reported = steps_reported_before_a_kill(2 * (uint64_t)kill_after, kill_after);

        Summary summary;
        shelf_summarize(path.text, &summary);
        assert_in_range(summary.progress.step, reported, reported + 1);
        assert_int_equal(scratch_find(&folder, "*", NULL), 2);

        ScratchPath copy = scratch_path(&folder, "copy.moot");
        assert_true(shelf_export(path.text, copy.text, &problem));
        assert_true(shelf_delete(path.text, &problem));
        Store *store = store_open_to_read(copy.text, &problem);
        assert_int_equal(verified_steps(store), summary.progress.step);
        assert_int_equal(scratch_find(&folder, "*", NULL), 1);
        store_close(store);
    }
}

TEST(a_full_disk_fails_the_commit_with_its_reason_and_the_match_goes_on_later) {
    for (size_t room = 0; room < 200000; room += 33000) {
        Recording *recording = begin_file(2);
        reopen(recording);
        scratch_limit_size(room);
        for (bool stored = true; stored;) stored = recording_try_step(recording, &problem);
        Problem first_failure = problem;
        bool stored_on_retry = recording_try_step(recording, &problem);
        scratch_lift_limit();
        assert_string_equal(first_failure.text, store_status_text(STORE_FULL));
        if (!stored_on_retry) assert_string_equal(problem.text, store_status_text(STORE_FULL));
        assert_stored(recording);

        recording_play(recording, 3);
        reopen(recording);
        assert_stored(recording);
        assert_int_equal(verified_steps(recording->store), recording->match.state.step);
        recording_close(recording);
    }
}

TEST(a_file_that_cannot_be_made_leaves_nothing_behind) {
    folder = scratch_folder();
    path = scratch_path(&folder, "new.moot");
    scratch_limit_size(5000);
    Store *store = open_host();
    scratch_lift_limit();
    assert_null(store);
    assert_string_equal(problem.text, store_status_text(STORE_FULL));
    assert_int_equal(scratch_find(&folder, "*", NULL), 0);

    path = scratch_path(&folder, "no folder/new.moot");
    assert_null(open_host());
    assert_string_equal(problem.text, store_status_text(STORE_MISSING));
}

TEST(a_read_between_a_failed_put_and_its_commit_does_not_hide_the_failure) {
    Recording *recording = recording_begin(store_open_memory(STORE_HOST), 0, 2);
    store_set_read_only(recording->store, true);
    put_pass(recording, 0, 1);
    store_get_time_left(recording->store);
    assert_false(store_commit(recording->store, &problem));
    assert_string_equal(problem.text, store_status_text(STORE_READ_ONLY));
    store_set_read_only(recording->store, false);
    recording_play(recording, 2);
    assert_stored(recording);
    recording_close(recording);
}

// Root may write anything, so it plays another user here.
TEST(a_write_protected_file_is_read_and_is_continued_once_it_is_writable) {
    uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) skip();
    char own[] = "/tmp/spellmoot-XXXXXX";
    assert_non_null(mkdtemp(own));
    (void)snprintf(path.text, sizeof path.text, "%s/protected.moot", own);
    Recording *recording = recording_begin(open_host(), 0, 2);
    assert_int_equal(chmod(path.text, 0400), 0);
    reopen(recording);
    assert_stored(recording);
    assert_false(recording_try_step(recording, &problem));
    assert_string_equal(problem.text, store_status_text(STORE_READ_ONLY));

    assert_int_equal(chmod(path.text, 0600), 0);
    recording_play(recording, 2);
    assert_int_equal(verified_steps(recording->store), 2);
    recording_close(recording);
    assert_true(shelf_delete(path.text, &problem));
    assert_int_equal(rmdir(own), 0);
    assert_int_equal(seteuid(user), 0);
}

TEST(a_folder_that_is_off_limits_is_not_called_missing) {
    uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) skip();
    char own[] = "/tmp/spellmoot-XXXXXX";
    assert_non_null(mkdtemp(own));
    assert_int_equal(chmod(own, 0500), 0);
    (void)snprintf(path.text, sizeof path.text, "%s/new.moot", own);
    assert_null(store_open(path.text, STORE_HOST, &problem));
    assert_int_equal(rmdir(own), 0);
    assert_int_equal(seteuid(user), 0);
    assert_string_equal(problem.text, store_status_text(STORE_READ_ONLY));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_file_is_blank_and_private),
        cmocka_unit_test(state_and_secrets_come_back_after_every_step),
        cmocka_unit_test(a_closed_match_is_one_file_that_holds_everything),
        cmocka_unit_test(a_pending_order_ends_with_its_step_or_unless_committed),
        cmocka_unit_test(a_guests_file_cannot_be_hosted),
        cmocka_unit_test(the_lock_holds_from_opening_whatever_else_the_process_tries_on_the_file),
        cmocka_unit_test(a_killed_writer_loses_no_commit_and_readers_leave_its_log_alone),
        cmocka_unit_test(a_full_disk_fails_the_commit_with_its_reason_and_the_match_goes_on_later),
        cmocka_unit_test(a_file_that_cannot_be_made_leaves_nothing_behind),
        cmocka_unit_test(a_read_between_a_failed_put_and_its_commit_does_not_hide_the_failure),
        cmocka_unit_test(a_write_protected_file_is_read_and_is_continued_once_it_is_writable),
        cmocka_unit_test(a_folder_that_is_off_limits_is_not_called_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
