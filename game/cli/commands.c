// The commands that only read a file.
#include <stdio.h>

#include "game/cli/commands.h"
#include "game/rule_file.h"
#include "net/store/verify.h"

const Rules *command_load_rules(const Arguments *arguments) {
    static Rules rules;
    Problem problem;
    if (!arguments->rules_file) {
        rule_set_builtin(&rules);
    } else if (!rule_file_load(arguments->rules_file, &rules, &problem)) {
        console_fail(&problem);
        return NULL;
    }
    return &rules;
}

ExitStatus command_rules(void) {
    fputs(rule_set_builtin_text(), stdout);
    return console_flush();
}

ExitStatus command_verify(const Arguments *arguments) {
    Problem problem;
    State state;
    Checksum md5;
    Store *store = store_open_to_read(arguments->file, &problem);
    bool sound = store && verify_store(store, &state, &md5, &problem);
    store_close(store);
    if (!sound) {
        problem_set(&problem, "%s: %s", arguments->file, problem.text);
        return console_fail(&problem);
    }
    return console_result(&state, &md5, json_pack("{sb}", "finished", state.phase == PHASE_OVER));
}
