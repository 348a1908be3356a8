#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/store/history.h"
#include "net/store/verify.h"
#include "net/transport/session/folder.h"
#include "sim/json/rule_set.h"
#include "tests/net/attendee.h"
#include "tests/net/loopback.h"
#include "tests/net/protocol/rig.h"
#include "tests/net/scratch.h"
#include "tests/support/test.h"

static SessionOptions alone_in(const ScratchPath *folder) {
    return (SessionOptions){.kind = SESSION_ALONE,
                            .folder = folder->text,
                            .host = {.computers = 1, .options = {.round_limit = 4}},
                            .client = {.name = "Ann"}};
}

static Attendee host_on(const ScratchPath *folder, const TestPort *port) {
    SessionOptions options = alone_in(folder);
    options.kind = SESSION_HOST;
    options.host = (HostOptions){.port = port->number, .options = options.host.options};
    Attendee host = attendee_start(options);
    attendee_await(&host, UPDATE_LOBBY);
    return host;
}

static Attendee resume(const ScratchPath *folder) {
    ScratchPath file;
    assert_int_equal(scratch_find(folder, "matches/*", &file), 1);
    Attendee attendee = attendee_start(
        (SessionOptions){.kind = SESSION_FILE, .folder = folder->text, .file = file.text});
    ATTENDEE_UNTIL(&attendee, attendee.mirror->has_position && attendee.mirror->role.seats);
    return attendee;
}

static int open_descriptors(void) {
    return scratch_find(&(ScratchPath){"/proc/self/"}, "fd/*", NULL);
}

static int open_sockets(void) {
    int count = 0;
    for (int descriptor = 0; descriptor < 256; descriptor++) {
        struct stat status;
        count += fstat(descriptor, &status) == 0 && S_ISSOCK(status.st_mode);
    }
    return count;
}

TEST(playing_alone_opens_no_port_and_leaves_a_match_that_verifies) {
    ScratchPath folder = scratch_folder();
    int sockets = open_sockets(), descriptors = open_descriptors();
    Attendee ann = attendee_start(alone_in(&folder));
    attendee_start_match(&ann);
    attendee_play_to_the_end(&ann);
    assert_int_equal(open_sockets(), sockets);
    assert_int_equal(session_port(ann.session), 0);

    Problem problem;
    State last;
    Checksum md5;
    Store *copy = session_copy_store(ann.session, &problem);
    assert_true(copy && verify_store(copy, &last, &md5, &problem));
    assert_string_equal(md5.hex, ann.mirror->position.md5.hex);
    store_close(copy);
    attendee_stop(&ann);
    assert_int_equal(open_descriptors(), descriptors);
}

TEST(a_match_that_was_left_continues_from_its_file_in_another_folder) {
    ScratchPath folder = scratch_folder(), elsewhere = scratch_folder();
    Attendee ann = attendee_start(alone_in(&folder));
    attendee_start_match(&ann);
    SeatSecrets hand = ann.mirror->position.secrets[0];
    attendee_stop(&ann);

    ScratchPath from = scratch_path(&folder, "matches"), to = scratch_path(&elsewhere, "matches");
    assert_int_equal(rename(from.text, to.text), 0);
    ann = resume(&elsewhere);
    assert_true(secrets_equal(&hand, &ann.mirror->position.secrets[0]));
    attendee_play_to_the_end(&ann);
    attendee_stop(&ann);
}

TEST(a_rematch_gets_a_file_of_its_own) {
    ScratchPath folder = scratch_folder();
    Attendee ann = attendee_start(alone_in(&folder));
    attendee_start_match(&ann);
    attendee_play_to_the_end(&ann);
    session_command(ann.session, &(Command){.kind = COMMAND_REMATCH});
    ATTENDEE_UNTIL(&ann, ann.mirror->lobby.stage == STAGE_LOBBY);
    attendee_start_match(&ann);
    attendee_stop(&ann);
    assert_int_equal(scratch_find(&folder, "matches/*", NULL), 2);
}

TEST(a_lobby_that_came_to_nothing_leaves_no_file) {
    ScratchPath home = scratch_folder(), away = scratch_folder();
    TestPort port = loopback_reserve();
    Attendee ann = host_on(&home, &port), bo = attendee_join(away.text, port.address, "Bo");
    ATTENDEE_UNTIL(&ann, ann.mirror->lobby.seat_count == 2);
    session_command(bo.session, &(Command){.kind = COMMAND_LEAVE});
    attendee_stop(&bo);
    ATTENDEE_UNTIL(&ann, lobby_seats_of_kind(&ann.mirror->lobby, SEAT_PERSON) == seat_bit(0));
    assert_int_equal(scratch_find(&home, "matches/*.moot", NULL), 1);
    attendee_stop(&ann);
    assert_int_equal(scratch_find(&home, "matches/*", NULL), 0);
    assert_int_equal(scratch_find(&away, "matches/*", NULL), 0);
}

TEST(a_client_returns_unaided_to_a_continued_host_and_from_its_own_file) {
    ScratchPath home = scratch_folder(), away = scratch_folder();
    TestPort port = loopback_reserve();
    Attendee ann = host_on(&home, &port), bo = attendee_join(away.text, port.address, "Bo");
    attendee_get_ready(&bo);
    attendee_start_match(&ann);
    ATTENDEE_UNTIL(&bo, attendee_to_move(&bo));
    attendee_move(&bo);

    attendee_stop(&ann);
    ATTENDEE_UNTIL(&bo, bo.mirror->status.line == LINE_RECONNECTING);
    ann = resume(&home);
    assert_int_equal(session_port(ann.session), port.number);
    ATTENDEE_UNTIL(&bo, bo.mirror->status.line == LINE_ONLINE);

    attendee_stop(&bo);
    bo = resume(&away);
    ATTENDEE_UNTIL(&bo, bo.mirror->pending == seat_bit(1));
    attendee_move(&ann);
    attendee_await(&bo, UPDATE_STEP);
    attendee_stop(&bo);
    attendee_stop(&ann);
}

TEST(rules_chosen_in_the_lobby_reach_everyone) {
    static Rules rules;
    rule_set_builtin(&rules);
    rules.spells[FIRST_SPELL + 1].chance = 37;
    ScratchPath folder = scratch_folder();
    TestPort port = loopback_reserve();
    Attendee ann = host_on(&folder, &port), bo = attendee_join(folder.text, port.address, "Bo");
    session_set_rules(ann.session, &rules);
    ATTENDEE_UNTIL(&bo, bo.mirror->rules.spells[FIRST_SPELL + 1].chance == 37);
    attendee_stop(&bo);
    attendee_stop(&ann);
}

// With its backlog full, a listener answers nobody, so the connect blocks for minutes.
TEST(joining_a_host_that_does_not_answer_can_be_cancelled) {
    ScratchPath folder = scratch_folder();
    TestPort port = loopback_reserve();
    loopback_listen(&port);
    int filler = loopback_connect(&port);
    Attendee bo = attendee_start((SessionOptions){
        .kind = SESSION_JOIN, .folder = folder.text, .client = {.address = port.address}});
    session_command(bo.session, &(Command){.kind = COMMAND_READY});
    attendee_await(&bo, UPDATE_NOTICE); // the network thread is not held up
    assert_int_equal(bo.mirror->status.line, LINE_CONNECTING);
    attendee_stop(&bo);
    close(filler);
}

TEST(a_desync_report_is_kept_under_the_match_and_step) {
    ScratchPath scratch = scratch_folder(), found;
    FilePath folder, path;
    Problem problem;
    snprintf(folder.text, sizeof folder.text, "%s", scratch.text);
    assert_true(folder_write_report(&folder, "ab", 7, "{\"100%s\":1}", &path, &problem));
    assert_int_equal(scratch_find(&scratch, "reports/desync-ab-step7.json", &found), 1);
    char *text = scratch_read(&found, NULL);
    assert_string_equal(text, "{\"100%s\":1}\n");
    free(text);
}

TEST(a_repair_over_a_real_connection_leaves_a_report) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    guest_send(rig->guests, MESSAGE_MISMATCH, &(MismatchMessage){0});
    ScratchPath folder = scratch_folder();
    TestPort port = loopback_reserve();
    loopback_listen(&port);
    Attendee bo = attendee_start((SessionOptions){
        .kind = SESSION_JOIN, .folder = folder.text, .client = {.address = port.address}});
    int socket = loopback_accept(&port);
    const Bytes *recorded = &rig->guests->transcript;
    assert_true(loopback_send(socket, bytes_front(recorded), recorded->size));
    assert_contains(attendee_await(&bo, UPDATE_NOTICE)->notice.text, "repaired");
    attendee_await(&bo, UPDATE_SNAPSHOT);
    assert_int_equal(scratch_find(&folder, "reports/desync-*-step0.json", NULL), 1);
    attendee_stop(&bo);
    close(socket);
    rig_close(rig);
}

static int32_t first_gap(const Attendee *attendee) {
    Problem problem;
    int32_t end;
    Store *copy = session_copy_store(attendee->session, &problem);
    assert_non_null(copy);
    int32_t first = history_first_gap(copy, &end);
    store_close(copy);
    return first;
}

TEST(a_late_spectator_fetches_the_steps_that_it_missed) {
    ScratchPath home = scratch_folder(), away = scratch_folder();
    TestPort port = loopback_reserve();
    SessionOptions options = alone_in(&home);
    options.kind = SESSION_HOST;
    options.host.port = port.number;
    options.host.options.spectators = true;
    Attendee ann = attendee_start(options);
    attendee_start_match(&ann);
    attendee_play_to_the_end(&ann);

    Attendee bo =
        attendee_start((SessionOptions){.kind = SESSION_JOIN,
                                        .folder = away.text,
                                        .client = {.address = port.address, .spectate = true}});
    ATTENDEE_UNTIL(&bo, bo.mirror->has_result);
    assert_int_equal(first_gap(&bo), 0);
    session_history(bo.session);
    attendee_await(&bo, UPDATE_HISTORY);
    assert_int_equal(first_gap(&bo), HISTORY_COMPLETE);
    attendee_stop(&bo);
    attendee_stop(&ann);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_alone_opens_no_port_and_leaves_a_match_that_verifies),
        cmocka_unit_test(a_match_that_was_left_continues_from_its_file_in_another_folder),
        cmocka_unit_test(a_rematch_gets_a_file_of_its_own),
        cmocka_unit_test(a_lobby_that_came_to_nothing_leaves_no_file),
        cmocka_unit_test(a_client_returns_unaided_to_a_continued_host_and_from_its_own_file),
        cmocka_unit_test(rules_chosen_in_the_lobby_reach_everyone),
        cmocka_unit_test(joining_a_host_that_does_not_answer_can_be_cancelled),
        cmocka_unit_test(a_desync_report_is_kept_under_the_match_and_step),
        cmocka_unit_test(a_repair_over_a_real_connection_leaves_a_report),
        cmocka_unit_test(a_late_spectator_fetches_the_steps_that_it_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
