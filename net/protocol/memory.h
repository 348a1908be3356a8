// Allocation for structs that are large on paper, without touching more pages than are used.
#pragma once

#include "sim/rules.h"

// Zeroed. Every size is bounded by a limit of ours, so running out ends the program.
void *memory_new(size_t size);

// The bytes of a rule set up to its last spell.
size_t memory_of_rules(const Rules *rules);

void memory_copy_rules(Rules *to, const Rules *from);
