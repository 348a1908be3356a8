// A client whose position is no longer the host's.
#include "net/client/parts.h"
#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

TEST(a_corrupted_client_is_repaired_at_the_next_step_and_reports_the_fields) {
    Rig *rig = rig_at_move(2);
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
    Rig *rig = rig_at_move(2);
    Guest *ann = rig->guests;
    Order walk = guest_walk(ann);
    ann->client->position.state.awaited = seat_bit(1);
    guest_order(ann, &walk);
    assert_contains(ann->report, "awaited");
    assert_int_equal(state_locate(guest_state(&rig->guests[1]), wizard_id(0)),
                     walk.actions[0].path.squares[0]);
    rig_close(rig);
}

TEST(a_corruption_found_while_reconnecting_waits_for_the_snapshot) {
    Rig *rig = rig_at_move(2);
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
    Rig *rig = rig_at_move(2);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corrupted_client_is_repaired_at_the_next_step_and_reports_the_fields),
        cmocka_unit_test(an_order_given_in_a_corrupted_state_is_sent_again_after_the_repair),
        cmocka_unit_test(a_corruption_found_while_reconnecting_waits_for_the_snapshot),
        cmocka_unit_test(three_failed_repairs_in_a_row_disconnect_but_keep_the_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
