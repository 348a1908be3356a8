// The settings file.
#include "game/settings.h"

#include "tests/net/scratch.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

static Problem problem;

static ScratchPath folder_with(const char *text) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "settings.json");
    scratch_write(&file, text, strlen(text));
    return folder;
}

static void assert_file_holds(const ScratchPath *folder, const char *name, const char *text) {
    ScratchPath file = scratch_path(folder, name);
    char *contents = scratch_read(&file, NULL);
    assert_string_equal(contents, text);
    free(contents);
}

TEST(a_file_of_format_1_opens_and_survives_saving) {
    char *text = scratch_read(&(ScratchPath){TEST_DATA "/settings-format-1.json"}, NULL);
    ScratchPath folder = folder_with(text);
    free(text);
    for (int round = 0; round < 2; round++) {
        Settings settings;
        assert_true(settings_load(&settings, folder.text, &problem));
        assert_string_equal(settings.name, "Ζωή Мерлин");
        assert_int_equal(settings.volume, 35);
        assert_true(settings.double_speed && settings.reduced_motion && settings.full_screen);
        assert_false(settings.discovery);
        assert_string_equal(settings.recents[0], "example.org:20000");
        assert_string_equal(settings.recents[1], "192.168.1.20");
        assert_string_equal(settings.recents[2], "");
        assert_true(settings_save(&settings, folder.text));
    }
    assert_int_equal(scratch_find(&folder, "*", NULL), 1);
}

TEST(a_file_as_notepad_saves_it_opens) {
    ScratchPath folder =
        folder_with("\xef\xbb\xbf{\r\n \"name\": \"  Zoë \",\r\n \"volume\": 900\r\n}\r\n");
    Settings settings;
    assert_true(settings_load(&settings, folder.text, &problem));
    assert_string_equal(settings.name, "Zoë");
    assert_int_equal(settings.volume, 100);
    assert_true(settings.discovery);
}

TEST(each_unreadable_file_is_set_aside_and_none_overwritten) {
    static const char *const TEXTS[] = {"", "{\"name\": \"Cut", "[]", "{\"volume\": \"loud\"}",
                                        "{\"format\": 2}"};
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "settings.json");
    for (size_t i = 0; i < COUNT(TEXTS); i++) {
        Settings settings;
        scratch_write(&file, TEXTS[i], strlen(TEXTS[i]));
        assert_false(settings_load(&settings, folder.text, &problem));
        assert_string_equal(settings.name, "Apprentice");
        assert_true(settings_save(&settings, folder.text));
    }
    for (size_t i = 0; i < COUNT(TEXTS); i++) {
        char name[64];
        (void)snprintf(name, sizeof name, "settings.unreadable-%d.json", (int)i + 1);
        assert_file_holds(&folder, name, TEXTS[i]);
    }
}

TEST(keys_count_in_any_case_and_spacing) {
    ScratchPath folder =
        folder_with("{\"Name\": \"Zoë\", \" VOLUME \": 35.0, \"Full screen\": true}");
    Settings settings;
    assert_true(settings_load(&settings, folder.text, &problem));
    assert_string_equal(settings.name, "Zoë");
    assert_true(settings.volume == 35 && settings.full_screen);
}

TEST(a_refusal_names_the_cause_and_keeps_nothing_of_the_file) {
    static const char *const CASES[][2] = {
        {"{\n\"volume\": 5,\n}", "line 3"},
        {"{\"name\": \"Zo\xeb\"}", "save the file as UTF-8"},
        {"{\"volume\": 5, \"discovery\": \"no\"}", "discovery must be true or false"},
        {"{\"volume\": 5, \"Volume\": 6}", "volume: duplicate key"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        ScratchPath folder = folder_with(CASES[i][0]);
        Settings settings;
        assert_false(settings_load(&settings, folder.text, &problem));
        assert_non_null(strstr(problem.text, CASES[i][1]));
        assert_non_null(strstr(problem.text, "settings.unreadable-1.json"));
        assert_int_equal(settings.volume, 70);
    }
}

TEST(saving_into_a_missing_folder_fails) {
    ScratchPath folder = scratch_folder();
    assert_false(settings_save(&(Settings){.name = "A"}, scratch_path(&folder, "gone/").text));
}

TEST(a_long_name_is_cut_between_characters) {
    Settings settings;
    settings_set_name(&settings, "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ");
    assert_int_equal(text_length(settings.name), MAX_NAME);
}

TEST(recent_addresses_are_distinct_and_newest_first) {
    static const char *const USED[] = {"a", "b", "c", "d", "e", "f", "d"};
    static const char *const KEPT[SETTINGS_RECENTS] = {"d", "f", "e", "c", "b"};
    Settings settings = {0};
    for (size_t i = 0; i < COUNT(USED); i++) settings_remember_address(&settings, USED[i]);
    for (size_t i = 0; i < COUNT(KEPT); i++) assert_string_equal(settings.recents[i], KEPT[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_opens_and_survives_saving),
        cmocka_unit_test(a_file_as_notepad_saves_it_opens),
        cmocka_unit_test(each_unreadable_file_is_set_aside_and_none_overwritten),
        cmocka_unit_test(keys_count_in_any_case_and_spacing),
        cmocka_unit_test(a_refusal_names_the_cause_and_keeps_nothing_of_the_file),
        cmocka_unit_test(saving_into_a_missing_folder_fails),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(recent_addresses_are_distinct_and_newest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
