#include "tests/e2e/process.h"
#include "tests/support/test.h"

TEST(without_a_display_the_program_says_why_and_names_the_windowless_commands) {
    Process process = process_run(WORDS("join", "127.0.0.1"), 1, "cannot open a window: ");
    assert_true(process_has_logged(&process, "host --headless"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_display_the_program_says_why_and_names_the_windowless_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
