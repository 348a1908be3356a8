// Who gets into a match: versions, passwords, tokens and spectators.
#include <stdio.h>
#include <string.h>

#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

static Rig *locked(int players) {
    return rig_open((HostOptions){.headless = true, .players = players, .password = "Sésame"}, 1,
                    NULL);
}

static Refusal refusal(Rig *rig, ClientOptions options) {
    return rig_join(rig, options)->mirror->status.refusal;
}

static const char *first_reply(RigLink *link) {
    size_t size = 0;
    const char *line = bytes_take_line(&link->down, 0, &size);
    assert_non_null(line);
    return line;
}

TEST(another_version_is_refused_with_both_named) {
    Rig *rig = locked(2);
    RigLink *link = rig_connect(rig, 1, false);
    rig_send(rig, link,
             "{\"type\":\"hello\",\"protocol\":7,\"rules\":1,\"version\":\"9.9\",\"new\":[]}");
    const char *reply = first_reply(link);
    assert_contains(reply, "\"reason\":\"version\",\"retry\":false");
    assert_contains(reply, "9.9 (protocol 7");
    assert_contains(reply, SPELLMOOT_VERSION);
    assert_true(link->closed_by_host);
    rig_close(rig);
}

TEST(a_password_is_proved_but_never_sent_and_a_token_needs_none) {
    Rig *rig = locked(2);
    assert_int_equal(refusal(rig, (ClientOptions){0}), REFUSAL_PASSWORD);
    assert_int_equal(refusal(rig, (ClientOptions){.password = "Sesame"}), REFUSAL_PASSWORD);
    assert_false(rig->guests[1].retrying);

    Guest *ann = rig_guest(rig, (ClientOptions){.password = " Sésame\r\n"});
    guest_connect(ann);
    size_t size = 0;
    rig_send(rig, ann->link, bytes_take_line(&ann->link->up, 0, &size));
    const char *challenge = first_reply(ann->link);
    client_receive(ann->client, challenge, strlen(challenge), rig->now);
    const char *join = bytes_front(&ann->link->up);
    assert_contains(join, "\"proof\"");
    assert_null(strstr(join, "same"));
    rig_pump(rig);
    assert_int_equal(guest_seat(ann), 0);
    assert_false(guest_heard(ann, "Sésame"));
    ann->options.password = NULL;
    guest_restart(ann);
    guest_return(ann);
    assert_int_equal(guest_seat(ann), 0);
    rig_close(rig);
}

TEST(the_file_holds_neither_tokens_nor_a_chosen_password) {
    Rig *rig = locked(2);
    const Guest *ann = rig_join(rig, (ClientOptions){.name = "Ann", .password = "Sésame"});
    char token[2 * TOKEN_SIZE + 1];
    text_from_bytes(token, ann->token, TOKEN_SIZE);
    Heading heading;
    json_t *roster = NULL;
    Problem problem;
    assert_true(store_get_lobby(rig->store, &heading, &roster, &problem));
    char *text = json_dumps(roster, 0);
    assert_contains(text, "Ann");
    assert_null(strstr(text, token));
    assert_null(strstr(text, "Sésame"));
    free(text);
    json_decref(roster);
    rig_close(rig);
}

TEST(wrong_guesses_are_slowed_without_harm_to_others) {
    Rig *rig = locked(3);
    Guest *seated = rig_join(rig, (ClientOptions){.password = "Sésame"});
    Guest *guesser = rig_guest(rig, (ClientOptions){.password = "1234"});
    guesser->address = seated->address;
    for (int guess = 0; guess < 6; guess++) {
        guest_restart(guesser);
        guest_return(guesser);
        assert_int_equal(guesser->mirror->status.refusal,
                         guess < 5 ? REFUSAL_PASSWORD : REFUSAL_SLOW_DOWN);
    }
    guesser->options.password = "Sésame"; // even the right one tells it nothing now
    guest_restart(guesser);
    guest_return(guesser);
    assert_int_equal(guesser->mirror->status.refusal, REFUSAL_SLOW_DOWN);
    guest_cut(seated);
    guest_return(seated);
    assert_true(client_online(seated->client));
    assert_int_equal(refusal(rig, (ClientOptions){.password = "Sésame"}), REFUSAL_NONE);

    rig_wait(rig, 10000);
    guest_restart(guesser);
    guest_return(guesser);
    assert_true(client_online(guesser->client));
    rig_close(rig);
}

TEST(a_headless_host_makes_up_a_password_and_keeps_it) {
    Rig *rig = rig_open((HostOptions){.headless = true, .players = 2, .password = " "}, 1, NULL);
    char password[TEXT_SIZE(MAX_PASSWORD)];
    snprintf(password, sizeof password, "%s", host_password(rig->host));
    assert_int_equal(strlen(password), 14);
    rig_kill_host(rig);
    rig_start_host(rig);
    assert_string_equal(host_password(rig->host), password);
    assert_int_equal(refusal(rig, (ClientOptions){0}), REFUSAL_PASSWORD);
    assert_int_equal(refusal(rig, (ClientOptions){.password = password}), REFUSAL_NONE);
    rig_close(rig);
}

TEST(a_lobby_without_a_password_is_open_only_while_it_is_watched) {
    Rig *rig = rig_open((HostOptions){0}, 1, NULL);
    assert_int_equal(refusal(rig, (ClientOptions){0}), REFUSAL_UNATTENDED);
    Guest *host = rig_join_local(rig);
    Guest *ann = rig_join(rig, (ClientOptions){0});
    guest_command(host, (Command){.kind = COMMAND_REMOVE, .seat = 1});
    assert_int_equal(ann->mirror->status.refusal, REFUSAL_REMOVED);
    assert_false(ann->retrying);
    rig_close(rig);
}

TEST(opening_the_router_sets_a_password_that_only_the_window_sees_and_changes) {
    Rig *rig = rig_open((HostOptions){0}, 1, NULL);
    Guest *host = rig_join_local(rig);
    Guest *ann = rig_join(rig, (ClientOptions){0});
    host_require_password(rig->host, rig->now);
    rig_pump(rig);
    assert_true(guest_lobby(ann)->has_password);
    assert_string_equal(host->mirror->role.password, host_password(rig->host));
    assert_false(guest_heard(ann, host_password(rig->host)));

    guest_command(ann, (Command){.kind = COMMAND_PASSWORD, .text = "mine"});
    assert_int_equal(refusal(rig, (ClientOptions){.password = "mine"}), REFUSAL_PASSWORD);
    guest_command(host, (Command){.kind = COMMAND_PASSWORD, .text = "ours"});
    assert_int_equal(refusal(rig, (ClientOptions){.password = "ours"}), REFUSAL_NONE);
    rig_close(rig);
}

TEST(a_name_proves_nothing_and_a_token_replaces_its_old_connection) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *old = rig->guests;
    assert_int_equal(refusal(rig, (ClientOptions){.name = "Wizard"}), REFUSAL_STARTED);
    Guest *twin = rig_guest(rig, (ClientOptions){0});
    memcpy(twin->token, old->token, TOKEN_SIZE);
    guest_return(twin);
    assert_int_equal(guest_seat(twin), 0);
    assert_int_equal(old->mirror->status.refusal, REFUSAL_REPLACED);
    assert_false(old->retrying);
    rig_close(rig);
}

TEST(the_hosts_own_seat_goes_with_the_file_to_another_machine) {
    Rig *rig = rig_open((HostOptions){.computers = 1}, 1, NULL);
    guest_command(rig_join_local(rig), (Command){.kind = COMMAND_START});
    rig_kill_host(rig);
    rig_start_host(rig);
    const Guest *elsewhere = rig_join_local(rig);
    assert_int_equal(guest_seat(elsewhere), 0);
    assert_true(elsewhere->mirror->position.secrets[0].hand_size > 0);
    rig_close(rig);
}

TEST(spectators_need_leave_and_are_32_at_most) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    const ClientOptions watch = {.spectate = true};
    for (int i = 0; i < MAX_SPECTATORS; i++) assert_int_equal(refusal(rig, watch), REFUSAL_NONE);
    assert_int_equal(refusal(rig, watch), REFUSAL_FULL);
    assert_int_equal(guest_lobby(rig->guests)->spectator_count, MAX_SPECTATORS);
    assert_false(guest_heard(&rig->guests[2], "\"hand\""));

    guest_command(rig->guests, (Command){.kind = COMMAND_OPTIONS});
    assert_int_equal(rig->guests[2].mirror->status.refusal, REFUSAL_NO_SPECTATORS);
    assert_int_equal(refusal(rig, watch), REFUSAL_NO_SPECTATORS);
    rig_close(rig);
}

TEST(a_client_without_the_rules_can_ask_for_a_snapshot_after_every_step) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    RigLink *link = rig_connect(rig, 1, false);
    rig_send(rig, link, RIG_HELLO);
    char *join =
        message_encode(MESSAGE_JOIN, &(JoinMessage){.spectate = true, .snapshots = true}, NULL);
    rig_send(rig, link, join);
    free(join);
    bytes_free(&link->down);
    rig_pass_until(rig, PHASE_MOVE);
    const char *snapshot = strstr(bytes_front(&link->down), "{\"type\":\"snapshot\"");
    assert_non_null(snapshot);
    assert_contains(snapshot, rig->guests->mirror->position.md5.hex);
    rig_close(rig);
}

TEST(a_client_does_not_wander_into_another_match) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    const Guest *lost = rig_join(rig, (ClientOptions){.match_id = "0123", .spectate = true});
    assert_int_equal(lost->mirror->status.line, LINE_FAILED);
    assert_contains(lost->mirror->status.why.text, "Another match");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_version_is_refused_with_both_named),
        cmocka_unit_test(a_password_is_proved_but_never_sent_and_a_token_needs_none),
        cmocka_unit_test(the_file_holds_neither_tokens_nor_a_chosen_password),
        cmocka_unit_test(wrong_guesses_are_slowed_without_harm_to_others),
        cmocka_unit_test(a_headless_host_makes_up_a_password_and_keeps_it),
        cmocka_unit_test(a_lobby_without_a_password_is_open_only_while_it_is_watched),
        cmocka_unit_test(opening_the_router_sets_a_password_that_only_the_window_sees_and_changes),
        cmocka_unit_test(a_name_proves_nothing_and_a_token_replaces_its_old_connection),
        cmocka_unit_test(the_hosts_own_seat_goes_with_the_file_to_another_machine),
        cmocka_unit_test(spectators_need_leave_and_are_32_at_most),
        cmocka_unit_test(a_client_without_the_rules_can_ask_for_a_snapshot_after_every_step),
        cmocka_unit_test(a_client_does_not_wander_into_another_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
