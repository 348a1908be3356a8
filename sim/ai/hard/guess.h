// Secrets that the other seats might have, given all that is public.
#pragma once

#include "sim/ai/mind.h"

// The mind's own secrets are copied; the others' are drawn from its chance.
void guess_secrets(const Mind *mind, Secrets *guess);
