#include "game/rule_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/base/memory.h"

bool rule_file_load(const char *path, Rules *rules, Problem *problem) {
    FILE *file = fopen(path, "rb");
    if (!file) return problem_set(problem, "%s: %s.", path, strerror(errno));
    char *text = memory_new(MAX_RULE_FILE_SIZE + 2);
    size_t size =
        fread(text, 1, MAX_RULE_FILE_SIZE + 1, file); // one more, for the parser to refuse
    bool loaded = ferror(file) ? problem_set(problem, "%s.", strerror(errno))
                               : rule_set_parse(text, size, rules, problem);
    fclose(file);
    free(text);
    return loaded || problem_set(problem, "%s: %s", path, problem->text);
}
