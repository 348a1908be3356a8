#include "sim/base/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "sim/base/text.h"

bool problem_set(Problem *problem, const char *format, ...) {
    char text[sizeof problem->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_tidy(problem->text, sizeof problem->text, text);
    return false;
}
