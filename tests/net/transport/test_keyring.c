#include <SDL.h>
#include <stdio.h>
#include <sys/stat.h>

#include "net/transport/session/keyring.h"
#include "tests/net/scratch.h"
#include "tests/support/test.h"

#define MATCH "0123456789abcdef0123456789abcdef"

static ScratchPath scratch;
static FilePath folder;

static void new_folder(void) {
    scratch = scratch_folder();
    snprintf(folder.text, sizeof folder.text, "%s", scratch.text);
}

static SeatKey take(KeyWish wish) {
    SeatKey key = {0};
    Problem problem;
    assert_true(keyring_take(&folder, MATCH, &wish, &key, &problem));
    return key;
}

static void assert_gets(KeyWish wish, const SeatKey *expected) {
    SeatKey key = take(wish);
    assert_memory_equal(key.token, expected->token, TOKEN_SIZE);
    keyring_release(&key);
}

// Releases a key but keeps its token for comparing.
static void put_back(SeatKey key) {
    keyring_release(&key);
}

TEST(clients_that_share_a_folder_get_different_tokens_and_each_its_own_back) {
    new_folder();
    SeatKey ann = take((KeyWish){.name = "Ann"}), bo = take((KeyWish){.name = "Bo"});
    assert_memory_not_equal(ann.token, bo.token, TOKEN_SIZE);
    put_back(ann);
    put_back(bo);
    assert_gets((KeyWish){.name = "BO"}, &bo);
    assert_gets((KeyWish){.name = "Ann"}, &ann);
    assert_gets((KeyWish){.name = "Ann", .slot = bo.slot}, &bo);
}

static int take_as_ann(void *key) {
    Problem problem;
    return keyring_take(&folder, MATCH, &(KeyWish){.name = "Ann"}, key, &problem);
}

TEST(clients_that_start_at_the_same_moment_both_find_a_saved_token) {
    new_folder();
    SeatKey keys[2];
    for (int k = 0; k < 2; k++) keys[k] = take((KeyWish){.name = "Ann"});
    for (int i = 0; i < 300; i++) {
        SDL_Thread *threads[2];
        for (int k = 0; k < 2; k++) keyring_release(&keys[k]);
        for (int k = 0; k < 2; k++) threads[k] = SDL_CreateThread(take_as_ann, "client", &keys[k]);
        for (int k = 0; k < 2; k++) SDL_WaitThread(threads[k], NULL);
        assert_int_equal(keys[0].slot * keys[1].slot, 2);
    }
    for (int k = 0; k < 2; k++) keyring_release(&keys[k]);
}

TEST(a_new_name_does_not_lose_the_seat) {
    new_folder();
    SeatKey key = take((KeyWish){.name = "Ann"});
    put_back(key);
    assert_gets((KeyWish){.name = "Annabel"}, &key);
}

TEST(a_spectator_does_not_take_a_players_token) {
    new_folder();
    SeatKey player = take((KeyWish){0});
    put_back(player);
    SeatKey spectator = take((KeyWish){.spectate = true});
    assert_memory_not_equal(player.token, spectator.token, TOKEN_SIZE);
    put_back(spectator);
    assert_gets((KeyWish){0}, &player);
}

TEST(a_token_is_for_its_owners_eyes_only_and_a_damaged_one_is_passed_over) {
    new_folder();
    put_back(take((KeyWish){0}));
    ScratchPath file;
    struct stat status;
    assert_int_equal(scratch_find(&scratch, "tokens/*.json", &file), 1);
    assert_int_equal(stat(file.text, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
    scratch_write(&file, "{", 1);
    put_back(take((KeyWish){0}));
    assert_int_equal(scratch_find(&scratch, "tokens/*.json", NULL), 2);
}

TEST(a_hosts_id_cannot_name_a_file_and_a_token_that_cannot_be_saved_is_not_used) {
    new_folder();
    SeatKey key = {0};
    Problem problem;
    const char *climbing = "../3456789abcdef0123456789abcdef";
    assert_false(keyring_take(&folder, climbing, &(KeyWish){0}, &key, &problem));
    assert_int_equal(scratch_find(&scratch, "*", NULL), 0);
    ScratchPath in_the_way = scratch_path(&scratch, "tokens");
    scratch_write(&in_the_way, "", 0);
    assert_false(keyring_take(&folder, MATCH, &(KeyWish){0}, &key, &problem));
    assert_int_equal(key.slot, 0);
}

TEST(a_full_disk_leaves_no_empty_token_behind) {
    new_folder();
    SeatKey key = {0};
    scratch_limit_size(0);
    bool taken = take_as_ann(&key);
    scratch_lift_limit();
    assert_false(taken);
    assert_int_equal(scratch_find(&scratch, "tokens/*.json", NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clients_that_share_a_folder_get_different_tokens_and_each_its_own_back),
        cmocka_unit_test(clients_that_start_at_the_same_moment_both_find_a_saved_token),
        cmocka_unit_test(a_new_name_does_not_lose_the_seat),
        cmocka_unit_test(a_spectator_does_not_take_a_players_token),
        cmocka_unit_test(a_token_is_for_its_owners_eyes_only_and_a_damaged_one_is_passed_over),
        cmocka_unit_test(
            a_hosts_id_cannot_name_a_file_and_a_token_that_cannot_be_saved_is_not_used),
        cmocka_unit_test(a_full_disk_leaves_no_empty_token_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
