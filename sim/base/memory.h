// The heap. Every size is bounded by a limit of ours, so running out ends the program.
#pragma once

#include <stddef.h>

// Zeroed, without touching the pages of a struct that is large only on paper. Release it with free.
void *memory_new(size_t size);
// As realloc: what is added is not cleared.
void *memory_resize(void *memory, size_t size);
