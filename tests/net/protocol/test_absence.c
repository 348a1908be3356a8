// Players who are away: turn timers, stand-ins, and seats and controls that change hands.
#include <string.h>

#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

enum { SECOND = 1000, DAY = 24 * 60 * 60 * SECOND };

static Rig *timed(int32_t seconds) {
    return rig_started(2, (LobbyOptions){.turn_seconds = seconds}, 1);
}

static int64_t time_left(const Guest *guest) {
    return guest->mirror->waiting.deadline_ms - guest->rig->now;
}

TEST(everyone_sees_who_is_awaited_and_who_is_away) {
    Rig *rig = rig_started(3, (LobbyOptions){0}, 1);
    const Guest *watcher = rig_join(rig, (ClientOptions){.spectate = true});
    guest_pass(&rig->guests[1]);
    guest_cut(&rig->guests[2]);
    assert_int_equal(guest_state(watcher)->awaited & ~watcher->mirror->waiting.ordered, 5);
    assert_true(guest_lobby(watcher)->seats[2].away);
    guest_return(&rig->guests[2]);
    assert_false(guest_lobby(watcher)->seats[2].away);
    rig_close(rig);
}

TEST(players_finish_a_match_without_ever_being_connected_together) {
    Rig *rig = rig_started(2, (LobbyOptions){.round_limit = 2}, 1);
    guest_cut(&rig->guests[0]);
    guest_cut(&rig->guests[1]);
    for (int day = 0; host_lobby(rig->host)->stage != STAGE_OVER; day++) {
        assert_true(day < 20);
        Guest *guest = &rig->guests[day % 2];
        guest->options.bot = true;
        guest_restart(guest);
        guest_connect(guest);
        rig_run(rig);
        guest_cut(guest);
        rig_wait(rig, DAY);
    }
    rig_close(rig);
}

TEST(when_time_runs_out_a_pending_order_stands_and_the_rest_pass) {
    Rig *rig = timed(30);
    Guest *ann = rig->guests;
    const State before = *guest_state(ann);
    Order choice = guest_choice(ann, 1);
    guest_order(ann, &choice);
    assert_int_equal(time_left(ann), 30 * SECOND);
    rig_wait(rig, 30 * SECOND - 1);
    assert_int_equal(guest_state(ann)->step, 0);
    rig_wait(rig, 1);
    assert_int_equal(guest_state(ann)->step, 1);
    assert_int_equal(guest_state(ann)->wizards[0].hand_size, before.wizards[0].hand_size - 1);
    assert_int_equal(guest_state(ann)->wizards[1].hand_size, before.wizards[1].hand_size);
    rig_close(rig);
}

TEST(the_timer_runs_for_a_whole_turn_of_many_moves) {
    Rig *rig = timed(30);
    Guest *ann = rig->guests;
    rig_pass_until(rig, PHASE_MOVE);
    rig_wait(rig, 20 * SECOND);
    Order walk = guest_walk(ann);
    guest_order(ann, &walk);
    assert_int_equal(time_left(ann), 10 * SECOND);
    rig_wait(rig, 10 * SECOND);
    assert_int_equal(guest_state(ann)->awaited, seat_bit(1));
    assert_int_equal(time_left(ann), 30 * SECOND);
    rig_close(rig);
}

TEST(a_restarted_host_leaves_time_to_reconnect_before_the_timer_runs_out) {
    Rig *rig = timed(30);
    rig_wait(rig, 29 * SECOND);
    rig_kill_host(rig);
    rig_start_host(rig);
    rig_wait(rig, 10 * SECOND);
    guest_return(rig->guests);
    assert_int_equal(time_left(rig->guests), 5 * SECOND);
    rig_close(rig);
}

TEST(a_timer_of_days_pauses_while_the_host_is_down) {
    Rig *rig = timed(3 * DAY / SECOND);
    rig_wait(rig, DAY);
    rig_kill_host(rig);
    rig->now += 10 * (int64_t)DAY;
    rig_start_host(rig);
    guest_return(rig->guests);
    assert_in_range(time_left(rig->guests), 2 * DAY, 2 * DAY + 600 * SECOND);

    rig_wait(rig, 123);
    int64_t left = time_left(rig->guests);
    host_close(rig->host, rig->now);
    rig->host = NULL;
    rig_kill_host(rig);
    rig->now += DAY;
    rig_start_host(rig);
    guest_return(rig->guests);
    assert_int_equal(time_left(rig->guests), left);
    rig_close(rig);
}

TEST(an_idle_host_without_a_timer_sleeps) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    assert_true(host_tick(rig->host, rig->now) == NEVER);
    rig_close(rig);
}

TEST(an_absent_seat_is_lent_to_the_computer_until_its_owner_returns) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = &rig->guests[0];
    Guest *bob = &rig->guests[1];
    const Command lend = {.kind = COMMAND_LEND, .seat = 1, .on = true};
    guest_command(ann, lend);
    assert_contains(ann->notice.text, "away");
    guest_cut(bob);
    guest_command(ann, lend);
    rig_run(rig);
    assert_int_equal(ann->mirror->waiting.ordered, seat_bit(1));
    assert_contains(mirror_chat(ann->mirror, 0)->text, "stands in");

    guest_return(bob);
    assert_false(guest_lobby(ann)->seats[1].lent);
    assert_int_equal(ann->mirror->waiting.ordered, 0);
    guest_pass(ann);
    rig_run(rig);
    assert_int_equal(guest_state(ann)->step, 0);
    rig_close(rig);
}

TEST(a_seat_handed_to_a_spectator_brings_its_hand_and_revokes_the_old_token) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = &rig->guests[0];
    Guest *bob = &rig->guests[1];
    Guest *heir = rig_join(rig, (ClientOptions){.name = "Cy", .spectate = true});
    guest_cut(bob);
    int32_t id = guest_lobby(ann)->spectators[0].id;
    guest_command(ann, (Command){.kind = COMMAND_HAND_OVER, .seat = 1, .number = id});
    assert_int_equal(guest_seat(heir), 1);
    assert_string_equal(guest_lobby(ann)->seats[1].name, "Cy");
    assert_true(
        secrets_equal(&heir->mirror->position.secrets[1], &bob->mirror->position.secrets[1]));
    guest_return(bob);
    assert_int_equal(bob->mirror->status.refusal, REFUSAL_REMOVED);
    guest_pass(heir);
    guest_pass(ann);
    assert_int_equal(guest_state(heir)->step, 1);
    rig_close(rig);
}

TEST(a_vacated_seat_goes_to_the_next_newcomer_but_not_to_its_old_owner) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    guest_cut(&rig->guests[1]);
    guest_command(rig->guests, (Command){.kind = COMMAND_HAND_OVER, .seat = 1});
    rig_kill_host(rig);
    rig_start_host(rig);
    guest_return(&rig->guests[1]);
    assert_int_equal(rig->guests[1].mirror->status.refusal, REFUSAL_REMOVED);
    assert_int_equal(guest_seat(rig_join(rig, (ClientOptions){0})), 1);
    rig_close(rig);
}

TEST(a_removed_players_wizard_dies_and_the_player_is_shut_out) {
    Rig *rig = rig_started(3, (LobbyOptions){0}, 1);
    Guest *guests = rig->guests;
    guest_command(&guests[1], (Command){.kind = COMMAND_REMOVE, .seat = 2});
    assert_string_equal(guests[1].notice.text, "Only the host can do that.");
    guest_command(&guests[0], (Command){.kind = COMMAND_REMOVE, .seat = 2});
    assert_int_equal(state_living(guest_state(guests)), 3);
    assert_int_equal(guests[2].mirror->status.refusal, REFUSAL_REMOVED);
    guest_restart(&guests[2]);
    guest_return(&guests[2]);
    assert_int_equal(guests[2].mirror->status.refusal, REFUSAL_REMOVED);
    rig_close(rig);
}

TEST(the_controls_pass_to_the_longest_seated_after_a_day_and_come_back) {
    Rig *rig = rig_started(3, (LobbyOptions){0}, 1);
    Guest *guests = rig->guests;
    assert_true(guests[0].mirror->role.leader);
    guest_cut(&guests[0]);
    rig_wait(rig, DAY / 2);
    rig_kill_host(rig);
    rig_start_host(rig);
    guest_return(&guests[2]);
    guest_return(&guests[1]);
    rig_wait(rig, DAY / 2 - 1);
    assert_false(guests[1].mirror->role.leader);
    rig_wait(rig, 1);
    assert_true(guests[1].mirror->role.leader);
    assert_false(guests[2].mirror->role.leader);

    guest_cut(&guests[1]);
    assert_true(guests[2].mirror->role.leader);
    guest_return(&guests[0]);
    assert_false(guests[2].mirror->role.leader);
    guest_cut(&guests[0]);
    rig_wait(rig, DAY - 1);
    assert_false(guests[2].mirror->role.leader);
    rig_close(rig);
}

TEST(a_headless_host_serves_the_result_until_every_seat_has_it) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    guest_cut(&rig->guests[1]);
    guest_order(rig->guests, &(Order){.kind = ORDER_CONCEDE, .seat = 0});
    assert_true(rig->guests->mirror->has_result);
    assert_false(host_finished(rig->host, rig->now + 59 * SECOND));
    assert_true(host_finished(rig->host, rig->now + 60 * SECOND));

    rig_kill_host(rig);
    assert_false(rig->guests->retrying);
    rig->now += DAY;
    rig_start_host(rig);
    assert_false(host_finished(rig->host, rig->now));
    guest_return(&rig->guests[1]);
    assert_true(rig->guests[1].mirror->has_result);
    assert_true(host_finished(rig->host, rig->now));
    rig_close(rig);
}

TEST(the_timer_pauses_while_the_host_is_suspended) {
    Rig *rig = timed(30);
    rig_wait(rig, 10 * SECOND);
    host_tick(rig->host, rig->now);
    rig->now += DAY;
    host_overslept(rig->host, rig->now);
    rig_wait(rig, 20 * SECOND - 1);
    assert_int_equal(time_left(rig->guests), 1);
    assert_int_equal(guest_state(rig->guests)->step, 0);
    rig_wait(rig, 1);
    assert_int_equal(guest_state(rig->guests)->step, 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_sees_who_is_awaited_and_who_is_away),
        cmocka_unit_test(players_finish_a_match_without_ever_being_connected_together),
        cmocka_unit_test(when_time_runs_out_a_pending_order_stands_and_the_rest_pass),
        cmocka_unit_test(the_timer_runs_for_a_whole_turn_of_many_moves),
        cmocka_unit_test(a_restarted_host_leaves_time_to_reconnect_before_the_timer_runs_out),
        cmocka_unit_test(a_timer_of_days_pauses_while_the_host_is_down),
        cmocka_unit_test(an_idle_host_without_a_timer_sleeps),
        cmocka_unit_test(an_absent_seat_is_lent_to_the_computer_until_its_owner_returns),
        cmocka_unit_test(a_seat_handed_to_a_spectator_brings_its_hand_and_revokes_the_old_token),
        cmocka_unit_test(a_vacated_seat_goes_to_the_next_newcomer_but_not_to_its_old_owner),
        cmocka_unit_test(a_removed_players_wizard_dies_and_the_player_is_shut_out),
        cmocka_unit_test(the_controls_pass_to_the_longest_seated_after_a_day_and_come_back),
        cmocka_unit_test(a_headless_host_serves_the_result_until_every_seat_has_it),
        cmocka_unit_test(the_timer_pauses_while_the_host_is_suspended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
