#include <stdio.h>

#include "game/cli/commands.h"
#include "game/cli/console.h"
#include "game/cli/flags.h"

static ExitStatus run(const Arguments *arguments) {
    switch (arguments->verb) {
    case VERB_TITLE:
    case VERB_HOST:
    case VERB_JOIN: return command_play(arguments);
    case VERB_SIMULATE: return command_simulate(arguments);
    case VERB_VERIFY: return command_verify(arguments);
    case VERB_RULES: return command_rules();
    case VERB_HELP: flags_print_help(stdout); break;
    case VERB_VERSION: puts("spellmoot " SPELLMOOT_VERSION); break;
    }
    return console_flush();
}

int main(int argc, char **argv) {
    console_reserve_streams();
    Arguments arguments;
    Problem problem;
    if (arguments_parse(argc - 1, (const char *const *)argv + 1, &arguments, &problem)) {
        return run(&arguments);
    }
    console_fail(&problem);
    fputs("See spellmoot --help.\n", stderr);
    return STATUS_USAGE;
}
