// Seats, options and chat, from the first arrival to the start of a match or a rematch.
#include <string.h>

#include "sim/base/memory.h"
#include "sim/json/rule_set.h"
#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

static const Command READY = {.kind = COMMAND_READY, .on = true};
static const Command START = {.kind = COMMAND_START};

static Rig *window_lobby(int players) {
    Rig *rig = rig_open((HostOptions){.players = players}, 1, NULL);
    rig_join_local(rig);
    return rig;
}

static Guest *join(Rig *rig, const char *name) {
    return rig_join(rig, (ClientOptions){.name = name});
}

TEST(bots_and_computers_finish_a_match_of_eight_before_32_spectators) {
    HostOptions options = {.headless = true, .open = true, .players = 6, .computers = 2};
    options.options =
        (LobbyOptions){.turns = TURNS_SIMULTANEOUS, .round_limit = 3, .spectators = true};
    Rig *rig = rig_open(options, 1, NULL);
    for (int i = 0; i < MAX_SPECTATORS; i++) rig_join(rig, (ClientOptions){.spectate = true});
    for (int i = 0; i < 6; i++) rig_join(rig, (ClientOptions){.bot = true});
    rig_run(rig);

    State state;
    Checksum md5;
    assert_true(host_result(rig->host, &state, &md5));
    for (int i = 0; i < rig->guest_count; i++) {
        const Mirror *mirror = rig->guests[i].mirror;
        assert_true(mirror->has_result);
        assert_string_equal(mirror->position.md5.hex, md5.hex);
        assert_int_equal(mirror->repairs, 0);
        assert_int_equal(rig->guests[i].seen[UPDATE_NOTICE], 0);
    }
    assert_true(host_finished(rig->host, rig->now));
    rig_close(rig);
}

TEST(a_headless_host_starts_when_the_seats_are_full_and_everyone_is_ready) {
    Rig *rig = rig_open((HostOptions){.headless = true, .open = true, .players = 2}, 1, NULL);
    Guest *ann = join(rig, "Ann");
    guest_command(ann, READY);
    guest_cut(ann);
    Guest *bob = join(rig, "Bob");
    assert_int_equal(guest_lobby(bob)->stage, STAGE_LOBBY);
    guest_command(bob, READY);
    assert_int_equal(guest_lobby(bob)->stage, STAGE_PLAYING);
    assert_true(guest_lobby(bob)->seats[0].away);
    guest_command(bob, READY); // a repeat that crosses the start is no mistake
    assert_int_equal(bob->seen[UPDATE_NOTICE], 0);
    rig_close(rig);
}

TEST(a_host_with_a_window_starts_when_told_and_drops_open_seats) {
    Rig *rig = window_lobby(4);
    Guest *host = rig->guests;
    guest_command(host, START);
    assert_string_equal(host->notice.text, "A match needs at least two wizards.");
    Guest *ann = join(rig, "Ann");
    guest_command(host, START);
    assert_string_equal(host->notice.text, "Not everyone is ready.");
    guest_command(ann, READY);
    guest_command(ann, START);
    assert_string_equal(ann->notice.text, "Only the host can do that.");
    guest_command(host, START);
    assert_int_equal(guest_state(ann)->seat_count, 2);
    rig_close(rig);
}

TEST(options_that_cannot_make_a_match_are_refused) {
    const HostOptions bad[] = {
        {.players = 5, .computers = 4},
        {.computers = 8},
        {.headless = true, .players = 1},
        {.headless = true, .players = 2, .teams = {1, 1}},
    };
    Store *store = store_open_memory(STORE_HOST);
    for (size_t i = 0; i < COUNT(bad); i++) {
        Problem problem = {""};
        assert_null(host_open(&bad[i], store, (HostIo){0}, 0, &problem));
        assert_true(problem.text[0]);
    }
    store_close(store);
}

TEST(seats_grow_as_people_come_and_shrink_as_they_leave) {
    Rig *rig = window_lobby(0);
    assert_int_equal(host_room(rig->host), MAX_SEATS - 1);
    for (int i = 1; i < MAX_SEATS; i++) assert_int_equal(guest_seat(join(rig, "")), i);
    assert_int_equal(host_room(rig->host), 0);
    assert_int_equal(join(rig, "Late")->mirror->status.refusal, REFUSAL_FULL);
    guest_command(&rig->guests[1], (Command){.kind = COMMAND_LEAVE});
    assert_int_equal(guest_lobby(rig->guests)->seat_count, MAX_SEATS - 1);
    assert_int_equal(guest_seat(&rig->guests[2]), 1);
    rig_close(rig);
}

TEST(a_name_that_is_taken_gets_a_number_and_still_fits) {
    Rig *rig = window_lobby(0);
    const char *longest = "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ";
    join(rig, " host\n");
    join(rig, longest);
    const Lobby *lobby = guest_lobby(join(rig, longest));
    assert_string_equal(lobby->seats[1].name, "host 2");
    assert_string_equal(lobby->seats[2].name, longest);
    assert_string_equal(lobby->seats[3].name, "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ 2");
    const Guest *long_winded = join(rig, "abcdefghijklmnopqrstuvwxy");
    assert_contains(long_winded->mirror->status.why.text, "24 characters");
    rig_close(rig);
}

TEST(people_change_their_own_seats_and_the_host_any) {
    Rig *rig = window_lobby(2);
    Guest *ann = join(rig, "Ann");
    const Player *seats = guest_lobby(ann)->seats;
    guest_command(ann, (Command){.kind = COMMAND_NAME, .seat = 0, .text = "Fool"});
    assert_string_equal(seats[0].name, "Host");
    guest_command(ann, (Command){.kind = COMMAND_NAME, .seat = 1, .text = "Anna"});
    assert_string_equal(seats[1].name, "Anna");
    guest_command(ann, (Command){.kind = COMMAND_COLOUR, .seat = 1, .number = 0});
    assert_int_equal(seats[0].colour, 1);
    assert_int_equal(seats[1].colour, 0);
    guest_command(rig->guests, (Command){.kind = COMMAND_TEAM, .seat = 1, .number = 3});
    assert_int_equal(seats[1].team, 3);
    guest_command(ann, (Command){.kind = COMMAND_COLOUR, .seat = 1, .number = COLOUR_COUNT});
    assert_string_equal(ann->notice.text, "There is no such colour.");
    guest_command(rig->guests, (Command){.kind = COMMAND_TEAM, .seat = 5});
    assert_string_equal(rig->guests->notice.text, "There is no such seat.");
    rig_close(rig);
}

TEST(computers_are_added_with_a_level_and_removed) {
    Rig *rig = window_lobby(0);
    Guest *host = rig->guests;
    for (int i = 0; i < MAX_SEATS; i++)
        guest_command(host, (Command){.kind = COMMAND_ADD_COMPUTER, .level = AI_NORMAL});
    assert_string_equal(host->notice.text, "There is no room for another wizard.");
    guest_command(host, (Command){.kind = COMMAND_LEVEL, .seat = 2, .level = AI_HARD});
    for (int i = 0; i < 5; i++) guest_command(host, (Command){.kind = COMMAND_REMOVE, .seat = 3});
    guest_command(host, START);
    assert_int_equal(guest_state(host)->seat_count, 3);
    assert_int_equal(rig->thoughts->level, AI_NORMAL);
    assert_int_equal(rig->thoughts->next->level, AI_HARD);
    rig_close(rig);
}

TEST(several_people_share_one_screen_and_one_connection) {
    Rig *rig = window_lobby(0);
    Guest *host = rig->guests;
    guest_command(host, (Command){.kind = COMMAND_ADD_PERSON, .text = "Sis"});
    guest_command(host, START);
    assert_int_equal(host->mirror->role.seats, 3);
    assert_true(host->mirror->position.secrets[1].hand_size > 0);
    guest_order(host, &(Order){.seat = 0});
    guest_order(host, &(Order){.seat = 1});
    assert_int_equal(guest_state(host)->step, 1);
    guest_command(host, (Command){.kind = COMMAND_CHAT, .seat = 1, .text = "Me"});
    assert_string_equal(mirror_chat(host->mirror, 0)->name, "Sis");
    rig_close(rig);
}

TEST(options_and_teams_shape_the_match_and_a_change_unreadies_everyone) {
    Rig *rig = window_lobby(2);
    Guest *host = rig->guests;
    Guest *ann = join(rig, "Ann");
    guest_command(ann, READY);
    LobbyOptions options = {.turns = TURNS_SIMULTANEOUS, .round_limit = 7};
    guest_command(host, (Command){.kind = COMMAND_OPTIONS, .options = options});
    assert_false(guest_lobby(ann)->seats[1].ready);
    guest_command(ann, READY);
    for (Seat seat = 0; seat < 2; seat++)
        guest_command(host, (Command){.kind = COMMAND_TEAM, .seat = seat, .number = 2});
    guest_command(host, START);
    assert_string_equal(host->notice.text, "Everyone is on the same team.");
    guest_command(host, (Command){.kind = COMMAND_ADD_COMPUTER});
    guest_command(host, START);

    assert_int_equal(guest_state(ann)->turns, TURNS_SIMULTANEOUS);
    assert_int_equal(guest_state(ann)->round_limit, 7);
    assert_true(state_allied(guest_state(ann), 0, 1));
    guest_command(host, (Command){.kind = COMMAND_OPTIONS});
    assert_int_equal(guest_lobby(ann)->options.round_limit, 7);
    rig_close(rig);
}

TEST(shuffled_seats_keep_their_owners) {
    SeatSet first_comers_seats = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Rig *rig = rig_started(3, (LobbyOptions){.shuffle = true}, seed);
        Seat seat = guest_seat(rig->guests);
        assert_string_equal(guest_lobby(rig->guests)->seats[seat].name, "Wizard");
        assert_true(rig->guests->mirror->role.leader);
        first_comers_seats |= seat_bit(seat);
        rig_close(rig);
    }
    assert_int_equal(first_comers_seats, 7);
}

TEST(joiners_get_the_rule_set_from_the_host) {
    Rules *rules = memory_new(sizeof *rules);
    rule_set_builtin(rules);
    strcpy(rules->name, "Règles");
    Rig *rig = window_lobby(0);
    const Guest *early = join(rig, "Ann");
    host_set_rules(rig->host, rules, rig->now);
    rig_pump(rig);
    assert_string_equal(early->mirror->rules.name, "Règles");

    rig_kill_host(rig);
    rig_start_host(rig);
    guest_return(rig->guests);
    assert_string_equal(join(rig, "Bob")->mirror->rules.name, "Règles");
    rig_close(rig);
    free(rules);
}

TEST(chat_is_clean_and_reaches_the_absent_once) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *ann = &rig->guests[0];
    Guest *bob = &rig->guests[1];
    guest_command(ann, (Command){.kind = COMMAND_CHAT, .seat = 1, .text = "100%s\033[2J 魔法"});
    assert_string_equal(mirror_chat(bob->mirror, 0)->text, "100%s [2J 魔法");
    assert_int_equal(mirror_chat(bob->mirror, 0)->seat, 0);

    guest_cut(bob);
    guest_command(ann, (Command){.kind = COMMAND_CHAT, .text = "Your turn"});
    rig_wait(rig, 5000);
    rig_kill_host(rig);
    rig_start_host(rig);
    guest_return(bob);
    assert_int_equal(bob->mirror->chat_count, 2);
    assert_string_equal(mirror_chat(bob->mirror, 0)->text, "Your turn");

    Command speech = {.kind = COMMAND_CHAT};
    memset(speech.text, 'a', MAX_CHAT + 1);
    guest_command(bob, speech);
    assert_contains(bob->notice.text, "500 characters");
    assert_true(client_online(bob->client));
    rig_close(rig);
}

TEST(a_seat_left_without_being_ready_is_freed_after_two_minutes) {
    Rig *rig = window_lobby(3);
    Guest *ready = join(rig, "Ann");
    guest_command(ready, READY);
    guest_cut(ready);
    guest_cut(join(rig, "Bob"));
    rig_wait(rig, 119000);
    assert_int_equal(guest_lobby(rig->guests)->seats[2].kind, SEAT_PERSON);
    rig_wait(rig, 1000);
    assert_int_equal(guest_lobby(rig->guests)->seats[2].kind, SEAT_OPEN);
    assert_int_equal(guest_lobby(rig->guests)->seats[1].kind, SEAT_PERSON);
    rig_close(rig);
}

TEST(a_rematch_keeps_the_table_and_gets_a_new_file) {
    Rig *rig = window_lobby(0);
    Guest *host = rig->guests;
    Guest *ann = join(rig, "Ann");
    guest_command(ann, READY);
    guest_command(host, START);
    Checksum first_start = ann->mirror->position.md5;
    guest_order(ann, &(Order){.kind = ORDER_CONCEDE, .seat = 1});
    assert_true(ann->mirror->has_result);
    guest_command(ann, (Command){.kind = COMMAND_REMATCH});
    assert_int_equal(guest_lobby(ann)->stage, STAGE_OVER);

    guest_command(host, (Command){.kind = COMMAND_REMATCH});
    assert_int_equal(guest_lobby(ann)->stage, STAGE_LOBBY);
    assert_false(ann->mirror->has_result);
    assert_true(store_has_started(rig->old_store));
    assert_false(store_has_started(host_store(rig->host)));
    guest_command(ann, READY);
    guest_command(host, START);
    assert_int_equal(state_living(guest_state(ann)), 3);
    assert_string_not_equal(ann->mirror->position.md5.hex, first_start.hex);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_and_computers_finish_a_match_of_eight_before_32_spectators),
        cmocka_unit_test(a_headless_host_starts_when_the_seats_are_full_and_everyone_is_ready),
        cmocka_unit_test(a_host_with_a_window_starts_when_told_and_drops_open_seats),
        cmocka_unit_test(options_that_cannot_make_a_match_are_refused),
        cmocka_unit_test(seats_grow_as_people_come_and_shrink_as_they_leave),
        cmocka_unit_test(a_name_that_is_taken_gets_a_number_and_still_fits),
        cmocka_unit_test(people_change_their_own_seats_and_the_host_any),
        cmocka_unit_test(computers_are_added_with_a_level_and_removed),
        cmocka_unit_test(several_people_share_one_screen_and_one_connection),
        cmocka_unit_test(options_and_teams_shape_the_match_and_a_change_unreadies_everyone),
        cmocka_unit_test(shuffled_seats_keep_their_owners),
        cmocka_unit_test(joiners_get_the_rule_set_from_the_host),
        cmocka_unit_test(chat_is_clean_and_reaches_the_absent_once),
        cmocka_unit_test(a_seat_left_without_being_ready_is_freed_after_two_minutes),
        cmocka_unit_test(a_rematch_keeps_the_table_and_gets_a_new_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
