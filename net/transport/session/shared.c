#include "net/transport/session/shared.h"

#include <stdarg.h>

void shared_log(const Shared *shared, const char *format, ...) {
    if (!shared->log) return;
    char text[sizeof(FilePath) + sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    text_format(text, sizeof text, format, arguments);
    va_end(arguments);
    shared->log(shared->log_data, text);
}
