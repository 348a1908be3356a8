// What an exported match gives away, with files that a real host wrote.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "net/store/shelf.h"
#include "net/store/store.h"
#include "tests/e2e/process.h"
#include "tests/support/test.h"

// The caller owns it.
static json_t *lobby_of(const ScratchPath *file) {
    Problem problem;
    Heading heading;
    json_t *lobby = NULL;
    Store *store = store_open_to_read(file->text, &problem);
    assert_non_null(store);
    assert_true(store_get_lobby(store, &heading, &lobby, &problem));
    store_close(store);
    return lobby;
}

static bool file_holds(const ScratchPath *file, const json_t *text) {
    size_t size = 0;
    size_t length = json_string_length(text);
    assert_true(length > 0);
    char *bytes = scratch_read(file, &size);
    bool found = false;
    for (size_t at = 0; at + length <= size && !found; at++)
        found = memcmp(bytes + at, json_string_value(text), length) == 0;
    free(bytes);
    return found;
}

static void assert_export_keeps_password(const ScratchPath *file, const ScratchPath *copy,
                                         bool kept) {
    Problem problem;
    json_t *lobby = lobby_of(file);
    assert_true(shelf_export(file->text, copy->text, &problem));
    assert_int_equal(file_holds(copy, json_object_get(lobby, "made_up_password")), kept);
    assert_int_equal(file_holds(copy, json_object_get(lobby, "password_key")), kept);
    assert_true(file_holds(file, json_object_get(lobby, "password_key")));
    json_decref(lobby);
}

TEST(a_finished_match_is_exported_whole_but_for_its_password) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "match.moot");
    ScratchPath copy = scratch_path(&folder, "copy.moot");
    TestPort port = loopback_reserve();
    Process host =
        process_host(&port, WORDS("--players", "0", "--levels", "easy,easy", "--file", file.text));
    json_t *result = process_result(&host);

    assert_export_keeps_password(&file, &copy, false);
    Process verifier = process_start(NULL, WORDS("verify", copy.text));
    process_expect_result(&verifier, result);
    Process again = process_host(&port, WORDS("--file", copy.text));
    process_expect_result(&again, result);
    json_decref(result);
}

TEST(an_unfinished_match_takes_its_password_to_its_next_host) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "match.moot");
    ScratchPath copy = scratch_path(&folder, "copy.moot");
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--file", file.text));
    assert_int_equal(kill(host.id, SIGTERM), 0);
    process_expect(&host, 0, "Stopped");
    assert_export_keeps_password(&file, &copy, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_match_is_exported_whole_but_for_its_password),
        cmocka_unit_test(an_unfinished_match_takes_its_password_to_its_next_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
