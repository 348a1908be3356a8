// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Declares a test that needs no cmocka state.
#define TEST(name) static void name(void **unused __attribute__((unused)))
