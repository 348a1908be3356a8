// A modded rule set on the disk.
#pragma once

#include "sim/json/rule_set.h"

// The problem names the file, the place and the cause. On failure the rules are unfit for use.
bool rule_file_load(const char *path, Rules *rules, Problem *problem);
