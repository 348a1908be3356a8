// What hosts and clients keep in their match files, and what they do when they cannot.
#include "net/store/history.h"
#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

TEST(with_a_full_disk_the_host_confirms_nothing_says_why_and_goes_on_when_it_can) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = &rig->guests[0];
    Guest *bob = &rig->guests[1];
    store_set_read_only(rig->store, true);
    guest_pass(ann);
    guest_pass(bob);
    rig_wait(rig, 5000);
    assert_false(guest_heard(ann, "\"accepted\"") || guest_heard(ann, "\"type\":\"step\""));
    assert_contains(bob->notice.text, "cannot save");
    assert_int_equal(bob->seen[UPDATE_NOTICE], 1);
    guest_cut(bob);
    guest_return(bob);
    assert_int_equal(bob->seen[UPDATE_NOTICE], 2);

    store_set_read_only(rig->store, false);
    rig_wait(rig, 1000);
    assert_int_equal(guest_state(ann)->step, 1);
    assert_contains(bob->notice.text, "again");
    rig_close(rig);
}

TEST(with_a_full_disk_the_lobby_does_not_change) {
    Rig *rig = rig_open((HostOptions){0}, 1, NULL);
    Guest *host = rig_join_local(rig);
    store_set_read_only(rig->store, true);
    assert_int_equal(rig_join(rig, (ClientOptions){0})->mirror->status.refusal, REFUSAL_DISK);
    guest_command(host, (Command){.kind = COMMAND_ADD_COMPUTER});
    assert_contains(host->notice.text, "cannot save");
    assert_int_equal(host_lobby(rig->host)->seat_count, 1);
    rig_close(rig);
}

TEST(a_client_whose_own_disk_is_full_says_so_once_and_plays_on) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = rig->guests;
    ann->keeps_file = true;
    guest_restart(ann);
    guest_return(ann);
    store_set_read_only(ann->store, true);
    rig_pass_until(rig, PHASE_MOVE);
    guest_pass(ann);
    assert_int_equal(ann->seen[UPDATE_NOTICE], 1);
    store_set_read_only(ann->store, false);
    rig_pass_until(rig, PHASE_CHOOSE);

    static Match stored;
    Problem problem;
    assert_true(store_get_match(ann->store, &ann->mirror->rules, &stored, &problem));
    assert_int_equal(stored.state.step, guest_state(ann)->step);
    rig_close(rig);
}

TEST(missed_steps_come_only_on_request_and_fill_the_clients_file) {
    Rig *rig = rig_started(2, (LobbyOptions){.round_limit = ROUND_LIMIT_NONE}, 1);
    Guest *late = rig_guest(rig, (ClientOptions){.spectate = true});
    late->keeps_file = true;
    rig_pass_until(rig, PHASE_MOVE);
    guest_return(late);
    assert_int_equal(late->mirror->missed_from, 0);
    assert_true(late->transcript.size < 50000);
    int32_t seen = guest_state(late)->step;
    guest_cut(late);
    for (int round = 0; round < 60; round++) {
        rig_pass_until(rig, PHASE_CHOOSE);
        rig_pass_until(rig, PHASE_MOVE);
    }
    guest_restart(late);
    guest_return(late);
    assert_int_equal(late->mirror->missed_from, seen);

    int32_t end = 0;
    assert_int_equal(history_first_gap(late->store, &end), 0);
    client_history(late->client);
    rig_pump(rig);
    assert_int_equal(late->seen[UPDATE_HISTORY], 1);
    assert_int_equal(history_first_gap(late->store, &end), HISTORY_COMPLETE);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            with_a_full_disk_the_host_confirms_nothing_says_why_and_goes_on_when_it_can),
        cmocka_unit_test(with_a_full_disk_the_lobby_does_not_change),
        cmocka_unit_test(a_client_whose_own_disk_is_full_says_so_once_and_plays_on),
        cmocka_unit_test(missed_steps_come_only_on_request_and_fill_the_clients_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
