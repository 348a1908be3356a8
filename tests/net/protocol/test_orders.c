// An order's way from a client to a step, through rejections, concessions and cut lines.
#include "net/client/parts.h"
#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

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
    Rig *rig = rig_at_move(2);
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
    Rig *rig = rig_at_move(2);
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
    Rig *rig = rig_at_move(2);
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
    Rig *rig = rig_at_move(2);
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
    Rig *rig = rig_at_move(3);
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
    Rig *rig = rig_at_move(2);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_shows_at_once_and_the_step_confirms_it),
        cmocka_unit_test(an_illegal_path_is_rejected_and_rolled_back),
        cmocka_unit_test(an_order_for_anothers_piece_or_seat_is_refused),
        cmocka_unit_test(an_old_order_is_merely_stale_and_a_wrong_checksum_brings_a_snapshot),
        cmocka_unit_test(the_latest_revision_counts),
        cmocka_unit_test(pending_orders_stand_when_another_seat_concedes),
        cmocka_unit_test(a_prediction_overtaken_by_a_concession_is_undone_and_played_again),
        cmocka_unit_test(a_killed_client_and_a_killed_host_keep_seat_hand_and_pending_order),
        cmocka_unit_test(
            orders_and_concessions_given_while_the_line_is_down_are_sent_when_it_is_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
