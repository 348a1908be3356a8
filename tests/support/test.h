// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// Declares a test that needs no cmocka state.
#define TEST(name) static void name(void **unused __attribute__((unused)))

// A failure shows the whole text.
#define assert_contains(text, part) assert_true(test_contains(text, part))

static inline bool test_contains(const char *text, const char *part) {
    if (text && strstr(text, part)) return true;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(NULL)");
    return false;
}
