#include <string.h>

#include "net/client/parts.h"
#include "net/store/history.h"
#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

static Rig *at_move(int players) {
    Rig *rig = rig_started(players, (LobbyOptions){0}, 1);
    rig_pass_until(rig, PHASE_MOVE);
    return rig;
}

static OrderMessage message_for(const Guest *guest, const Order *order) {
    return (OrderMessage){guest_state(guest)->step, 1000, guest->mirror->position.md5, *order};
}

// Takes the order that the client has just sent off the line.
static OrderMessage intercept(Guest *guest) {
    static Message message;
    Problem problem;
    size_t size = 0;
    const char *line = bytes_take_line(&guest->link->up, 0, &size);
    assert_true(message_decode(line, size, &guest->mirror->rules, &message, &problem));
    assert_int_equal(message.type, MESSAGE_ORDER);
    return message.order;
}

TEST(a_move_shows_at_once_and_the_step_confirms_it) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    Order walk = guest_walk(ann);
    client_order(ann->client, guest_state(ann)->step, &walk);
    assert_true(ann->prediction_events > 0);
    rig_pump(rig);
    assert_int_equal(ann->predicted, ann->prediction_events);
    assert_int_equal(rig->guests[1].predicted, 0);
    assert_int_equal(state_locate(guest_state(&rig->guests[1]), wizard_id(0)),
                     walk.actions[0].path.squares[0]);
    assert_true(guest_heard(&rig->guests[1], "\"moved\":[{\"piece\":1,\"at\":"));
    rig_close(rig);
}

TEST(an_illegal_path_is_rejected_and_rolled_back) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    Square home = state_locate(guest_state(ann), wizard_id(0));
    int steps = ann->seen[UPDATE_STEP];
    Order walk = guest_walk(ann);
    client_order(ann->client, guest_state(ann)->step, &walk);
    assert_int_equal(ann->mirror->pending, 1);

    OrderMessage leap = intercept(ann);
    leap.order.actions[0].path.squares[0] = home + 4;
    guest_send(ann, MESSAGE_ORDER, &leap);
    assert_int_equal(ann->rejection.piece, wizard_id(0));
    assert_int_equal(ann->rejection.at, home);
    assert_string_equal(ann->rejection.why.text, reason_text(REASON_BROKEN_PATH));
    assert_int_equal(ann->mirror->pending, 0);
    assert_int_equal(ann->seen[UPDATE_STEP], steps);

    guest_order(ann, &walk);
    assert_int_equal(ann->seen[UPDATE_STEP], steps + 1);
    rig_close(rig);
}

TEST(an_order_for_anothers_piece_or_seat_is_refused) {
    Rig *rig = at_move(2);
    Guest *ann = &rig->guests[0];
    Guest *bob = &rig->guests[1];
    int32_t step = guest_state(ann)->step;
    Order order = guest_walk(ann);
    OrderMessage forged = message_for(bob, &order);
    guest_send(bob, MESSAGE_ORDER, &forged);
    assert_true(guest_heard(bob, "\"reason\":\"seat\""));
    forged.order = (Order){.kind = ORDER_CONCEDE, .seat = 0};
    guest_send(bob, MESSAGE_ORDER, &forged);

    order.actions[0].piece = wizard_id(1);
    guest_order(ann, &order);
    assert_string_equal(ann->rejection.why.text, reason_text(REASON_NOT_YOURS));
    forged = message_for(ann, &order);
    guest_send(ann, MESSAGE_ORDER, &forged);
    assert_true(guest_heard(ann, reason_text(REASON_NOT_YOURS)));
    assert_int_equal(guest_state(ann)->step, step);
    rig_close(rig);
}

TEST(an_old_order_is_merely_stale_and_a_wrong_checksum_brings_a_snapshot) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    Order walk = guest_walk(ann);
    OrderMessage message = message_for(ann, &walk);
    guest_send(ann, MESSAGE_ORDER, &message);
    int32_t step = guest_state(ann)->step;
    guest_send(ann, MESSAGE_ORDER, &message);
    assert_true(guest_heard(ann, "\"reason\":\"stale\""));
    assert_int_equal(ann->seen[UPDATE_SNAPSHOT], 1);

    message.step = step;
    guest_send(ann, MESSAGE_ORDER, &message);
    assert_true(guest_heard(ann, "\"repair\":true"));
    assert_int_equal(guest_state(ann)->step, step);
    rig_close(rig);
}

TEST(the_latest_revision_counts) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *bob = &rig->guests[1];
    Order first = guest_choice(bob, 1);
    Order second = guest_choice(bob, 2);
    assert_int_not_equal(first.spell, second.spell);
    client_order(bob->client, 0, &first);
    OrderMessage delayed = intercept(bob);
    guest_order(bob, &second);
    guest_send(bob, MESSAGE_ORDER, &delayed);
    assert_int_equal(rig->guests->mirror->waiting.ordered, seat_bit(1));
    guest_restart(bob);
    guest_return(bob);
    assert_int_equal(bob->mirror->orders[1].spell, second.spell);
    rig_close(rig);
}

TEST(a_corrupted_client_is_repaired_at_the_next_step_and_reports_the_fields) {
    Rig *rig = at_move(2);
    Guest *bob = &rig->guests[1];
    bob->client->position.state.alignment += 3;
    guest_pass(rig->guests);
    assert_string_equal(bob->mirror->position.md5.hex, rig->guests->mirror->position.md5.hex);
    json_t *report = json_loads(bob->report, 0, NULL);
    const json_t *differences = json_object_get(report, "differences");
    assert_int_equal(json_array_size(differences), 1);
    const json_t *field = json_object_get(json_array_get(differences, 0), "field");
    assert_string_equal(json_string_value(field), "alignment");
    json_decref(report);

    guest_order(bob, &(Order){.kind = ORDER_CONCEDE, .seat = 1});
    assert_int_equal(bob->mirror->repairs, 1);
    assert_int_equal(rig->guests->mirror->repairs, 0);
    rig_close(rig);
}

TEST(an_order_given_in_a_corrupted_state_is_sent_again_after_the_repair) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    Order walk = guest_walk(ann);
    ann->client->position.state.awaited = seat_bit(1);
    guest_order(ann, &walk);
    assert_non_null(strstr(ann->report, "awaited"));
    assert_int_equal(state_locate(guest_state(&rig->guests[1]), wizard_id(0)),
                     walk.actions[0].path.squares[0]);
    rig_close(rig);
}

TEST(a_corruption_found_while_reconnecting_waits_for_the_snapshot) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    guest_cut(ann);
    guest_connect(ann);
    ann->client->position.state.alignment++;
    guest_pass(ann);
    assert_non_null(ann->report);
    assert_int_equal(guest_state(ann)->awaited, seat_bit(1));
    rig_close(rig);
}

TEST(three_failed_repairs_in_a_row_disconnect_but_keep_the_seat) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    MismatchMessage mismatch = {guest_state(ann)->step};
    for (int repair = 0; repair < 3; repair++) guest_send(ann, MESSAGE_MISMATCH, &mismatch);
    guest_pass(ann); // one good step, and the count starts again
    mismatch.step = guest_state(ann)->step;
    for (int repair = 0; repair < 3; repair++) guest_send(ann, MESSAGE_MISMATCH, &mismatch);
    assert_true(client_online(ann->client));
    guest_send(ann, MESSAGE_MISMATCH, &mismatch);
    assert_int_equal(ann->mirror->status.refusal, REFUSAL_DESYNC);
    guest_restart(ann);
    guest_return(ann);
    assert_int_equal(guest_seat(ann), 0);
    rig_close(rig);
}

TEST(pending_orders_stand_when_another_seat_concedes) {
    Rig *rig = rig_started(4, (LobbyOptions){0}, 1);
    Guest *guests = rig->guests;
    guest_pass(&guests[0]);
    client_order(guests[1].client, 0, &(Order){.seat = 1}); // still on its way
    OrderMessage concession = {.revision = 1, .order = {.kind = ORDER_CONCEDE, .seat = 3}};
    guest_send(&guests[3], MESSAGE_ORDER, &concession);
    assert_int_equal(guest_state(guests)->step, 1);
    assert_int_equal(guests[0].mirror->pending, seat_bit(0));
    assert_int_equal(guests[0].mirror->waiting.ordered, seat_bit(0) | seat_bit(1));

    client_order(guests[2].client, 0, &(Order){.seat = 2}); // its screen had not yet seen step 0
    rig_pump(rig);
    assert_int_equal(guest_state(&guests[3])->step, 2);
    guest_command(&guests[3], (Command){.kind = COMMAND_CHAT, .text = "Still watching"});
    assert_int_equal(mirror_chat(guests->mirror, 0)->seat, 3);
    rig_close(rig);
}

TEST(a_prediction_overtaken_by_a_concession_is_undone_and_played_again) {
    Rig *rig = at_move(3);
    Guest *ann = rig->guests;
    Order walk = guest_walk(ann);
    client_order(ann->client, guest_state(ann)->step, &walk);
    OrderMessage concession = {.revision = 1, .order = {.kind = ORDER_CONCEDE, .seat = 2}};
    guest_send(&rig->guests[2], MESSAGE_ORDER, &concession);
    assert_int_equal(ann->seen[UPDATE_REJECTED], 1);
    assert_string_equal(ann->rejection.why.text, "");
    assert_int_equal(state_locate(guest_state(ann), wizard_id(0)), walk.actions[0].path.squares[0]);
    rig_close(rig);
}

TEST(a_killed_client_and_a_killed_host_keep_seat_hand_and_pending_order) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = rig->guests;
    SeatSecrets hand = ann->mirror->position.secrets[0];
    Order choice = guest_choice(ann, 1);
    guest_order(ann, &choice);
    rig_kill_host(rig);
    assert_int_equal(rig->guests[1].mirror->status.line, LINE_RECONNECTING);
    rig_start_host(rig);
    guest_restart(ann);
    guest_return(ann);
    assert_true(secrets_equal(&hand, &ann->mirror->position.secrets[0]));
    assert_int_equal(ann->mirror->pending, 1);
    assert_int_equal(ann->mirror->orders[0].spell, choice.spell);

    guest_pass(ann); // a revision, although the new client has lost count
    guest_cut(ann);
    guest_return(ann);
    assert_int_equal(ann->mirror->orders[0].kind, ORDER_PASS);
    rig_close(rig);
}

TEST(orders_and_concessions_given_while_the_line_is_down_are_sent_when_it_is_back) {
    Rig *rig = at_move(2);
    Guest *ann = rig->guests;
    Order walk = guest_walk(ann);
    guest_cut(ann);
    guest_order(ann, &walk);
    guest_return(ann);
    assert_int_equal(state_locate(guest_state(ann), wizard_id(0)), walk.actions[0].path.squares[0]);
    guest_cut(ann);
    guest_order(ann, &(Order){.kind = ORDER_CONCEDE, .seat = 0});
    guest_return(ann);
    assert_int_equal(guest_state(ann)->winners, seat_bit(1));
    rig_close(rig);
}

TEST(with_a_full_disk_the_host_confirms_nothing_says_why_and_goes_on_when_it_can) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = &rig->guests[0];
    Guest *bob = &rig->guests[1];
    store_set_read_only(rig->store, true);
    guest_pass(ann);
    guest_pass(bob);
    rig_wait(rig, 5000);
    assert_false(guest_heard(ann, "\"accepted\"") || guest_heard(ann, "\"type\":\"step\""));
    assert_non_null(strstr(bob->notice.text, "cannot save"));
    assert_int_equal(bob->seen[UPDATE_NOTICE], 1);
    guest_cut(bob);
    guest_return(bob);
    assert_int_equal(bob->seen[UPDATE_NOTICE], 2);

    store_set_read_only(rig->store, false);
    rig_wait(rig, 1000);
    assert_int_equal(guest_state(ann)->step, 1);
    assert_non_null(strstr(bob->notice.text, "again"));
    rig_close(rig);
}

TEST(with_a_full_disk_the_lobby_does_not_change) {
    Rig *rig = rig_open((HostOptions){0}, 1, NULL);
    Guest *host = rig_join_local(rig);
    store_set_read_only(rig->store, true);
    assert_int_equal(rig_join(rig, (ClientOptions){0})->mirror->status.refusal, REFUSAL_DISK);
    guest_command(host, (Command){.kind = COMMAND_ADD_COMPUTER});
    assert_non_null(strstr(host->notice.text, "cannot save"));
    assert_int_equal(host_lobby(rig->host)->seat_count, 1);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_shows_at_once_and_the_step_confirms_it),
        cmocka_unit_test(an_illegal_path_is_rejected_and_rolled_back),
        cmocka_unit_test(an_order_for_anothers_piece_or_seat_is_refused),
        cmocka_unit_test(an_old_order_is_merely_stale_and_a_wrong_checksum_brings_a_snapshot),
        cmocka_unit_test(the_latest_revision_counts),
        cmocka_unit_test(a_corrupted_client_is_repaired_at_the_next_step_and_reports_the_fields),
        cmocka_unit_test(an_order_given_in_a_corrupted_state_is_sent_again_after_the_repair),
        cmocka_unit_test(a_corruption_found_while_reconnecting_waits_for_the_snapshot),
        cmocka_unit_test(three_failed_repairs_in_a_row_disconnect_but_keep_the_seat),
        cmocka_unit_test(pending_orders_stand_when_another_seat_concedes),
        cmocka_unit_test(a_prediction_overtaken_by_a_concession_is_undone_and_played_again),
        cmocka_unit_test(a_killed_client_and_a_killed_host_keep_seat_hand_and_pending_order),
        cmocka_unit_test(
            orders_and_concessions_given_while_the_line_is_down_are_sent_when_it_is_back),
        cmocka_unit_test(
            with_a_full_disk_the_host_confirms_nothing_says_why_and_goes_on_when_it_can),
        cmocka_unit_test(with_a_full_disk_the_lobby_does_not_change),
        cmocka_unit_test(missed_steps_come_only_on_request_and_fill_the_clients_file),
        cmocka_unit_test(a_client_whose_own_disk_is_full_says_so_once_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
