// Why a match file cannot be used.
#pragma once

#include "sim/base/problem.h"

typedef enum {
    STORE_OK,
    STORE_MISSING,
    STORE_EMPTY,
    STORE_CUT_OFF,
    STORE_DAMAGED,
    STORE_FOREIGN,
    STORE_NEWER,
    STORE_IN_USE,
    STORE_FULL,
    STORE_READ_ONLY,
    STORE_FAILED, // any other fault of the disk or the system
    STORE_STATUS_COUNT
} StoreStatus;

// A sentence for the player, which leaves naming the file to the caller.
const char *store_status_text(StoreStatus status);
