// What the two sides of a session share: the host's side (hosting.h) and the client's (joining.h).
// Both run on the session's network thread.
#pragma once

#include "net/session.h"
#include "net/transport/bell.h"
#include "net/transport/bytes.h"
#include "net/transport/session/folder.h"

// The connection between a host and its own window's client: lines, each way.
typedef struct {
    Bytes to_host, to_client;
    bool open;
} LocalLink;

typedef struct {
    FilePath folder;
    Bell *bell;
    LocalLink link;
    void (*log)(void *data, const char *text);
    void *log_data;
} Shared;

void shared_log(const Shared *shared, const char *format, ...) PRINTF_LIKE(2, 3);
