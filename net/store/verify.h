// Proves a host's file by playing it again with the rules' code.
#pragma once

#include "net/store/store.h"

// Runs every step from the first state, and compares each checksum, list of events and snapshot
// with what is stored. Gives the last state, which need not be the end of the match, and its
// checksum. A client's file, or one played with another version of the rules' code, is refused.
bool verify_store(Store *store, State *last, Checksum *md5, Problem *problem);
