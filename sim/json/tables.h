// The field tables of the rules' types, for sim/json/fields.h. Reading checks ranges only: a
// state must then pass snapshot_check, secrets snapshot_check_secrets, and an order order_check.
#pragma once

#include "sim/json/fields.h"
#include "sim/match.h"

extern const Table STATE_TABLE;
extern const Table SEAT_SECRETS_TABLE;
extern const Table SECRETS_TABLE;
extern const Table ORDER_TABLE;
extern const Table STEP_TABLE;
extern const Table EVENT_TABLE;
