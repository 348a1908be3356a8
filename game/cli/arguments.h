// The command line, read and checked. It touches no file.
#pragma once

#include "net/session.h"

typedef enum {
    VERB_TITLE,
    VERB_HOST,
    VERB_JOIN,
    VERB_SIMULATE,
    VERB_VERIFY,
    VERB_RULES,
    VERB_HELP,
    VERB_VERSION,
} Verb;

enum { NOT_GIVEN = -1 };

// The pointers are into the words that were parsed, and NULL for what was not given.
typedef struct {
    Verb verb;
    const char *file, *rules_file;
    HostOptions host;     // a simulation's seats are its computers
    ClientOptions client; // but for the name and password
    int level_count, team_count;
    char name[TEXT_SIZE(MAX_NAME)];
    char password[TEXT_SIZE(MAX_PASSWORD)];
    bool internet, no_discovery;
    int matches;
    int64_t seed;
    bool rotate;
} Arguments;

// `words` are those after the program's name. A problem is wrong usage.
bool arguments_parse(int count, const char *const *words, Arguments *arguments, Problem *problem);
