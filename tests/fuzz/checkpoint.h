// A rig, or one of its guests, as it once was. Setting a scene costs far more than most inputs do,
// so a fuzzer sets it once and goes back to it. A checkpoint lasts until the program ends.
//
// Go back at the end of an input, not at the start of the next: libFuzzer searches for leaks after
// any input that has allocated more than it has freed.
#pragma once

#include "tests/net/protocol/rig.h"

typedef struct GuestCheckpoint GuestCheckpoint;
typedef struct RigCheckpoint RigCheckpoint;

// The guest must be connected. Lines on their way, and its transcript, are dropped.
GuestCheckpoint *checkpoint_guest(Guest *guest);
void checkpoint_restore_guest(Guest *guest, const GuestCheckpoint *checkpoint);

// Every link must be a guest's.
RigCheckpoint *checkpoint_rig(Rig *rig);
void checkpoint_restore_rig(Rig *rig, const RigCheckpoint *checkpoint);
