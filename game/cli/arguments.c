#include "game/cli/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "game/cli/flags.h"
#include "net/transport/address.h"

static const char *const VERB_NAMES[] = {
    [VERB_TITLE] = "spellmoot",   [VERB_HOST] = "host",       [VERB_JOIN] = "join",
    [VERB_SIMULATE] = "simulate", [VERB_VERIFY] = "verify",   [VERB_RULES] = "rules",
    [VERB_HELP] = "help",         [VERB_VERSION] = "version",
};

typedef struct {
    const char *const *next, *const *end;
} Words;

static bool names_match_file(const char *word) {
    const char *dot = strrchr(word, '.');
    return dot && text_same(dot, STORE_EXTENSION);
}

static bool take_operand(const char *word, Arguments *arguments, Problem *problem) {
    Verb verb = arguments->verb;
    const char **operand = verb == VERB_JOIN ? &arguments->client.address : &arguments->file;
    if (*operand || (verb != VERB_JOIN && verb != VERB_VERIFY && verb != VERB_TITLE)) {
        return problem_set(problem,
                           "\"%s\" is one word too many. Put quotes around any value "
                           "that has spaces in it.",
                           word);
    }
    if (verb == VERB_TITLE && !names_match_file(word)) {
        return problem_set(problem, "\"%s\" is neither a command nor a .moot file.", word);
    }
    *operand = word;
    return true;
}

// As `--port 20000` or `--port=20000`.
static bool take_flag(const char *word, Words *words, Arguments *arguments, Problem *problem) {
    char name[64];
    const char *equals = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    if (text_same(name, "--help") || text_same(name, "-h") || text_same(name, "--version")) {
        arguments->verb = text_same(name, "--version") ? VERB_VERSION : VERB_HELP;
        words->next = words->end;
        return true;
    }
    const Flag *flag = flags_find(name);
    if (!flag || !(flag->verbs & 1U << arguments->verb)) {
        return problem_set(problem, "%s has no option %s.", VERB_NAMES[arguments->verb], name);
    }
    if (equals && !flag->value) return problem_set(problem, "%s takes no value.", flag->name);
    if (equals || !flag->value)
        return flags_apply(flag, equals ? equals + 1 : NULL, arguments, problem);
    if (words->next == words->end || flags_find(*words->next)) {
        return problem_set(problem, "%s needs a value: %s %s.", flag->name, flag->name,
                           flag->value);
    }
    return flags_apply(flag, *words->next++, arguments, problem);
}

static bool check_teams(const Arguments *arguments, int seats, Problem *problem) {
    if (!arguments->team_count) return true;
    if (arguments->team_count != seats) {
        return problem_set(problem, "--teams needs one number for each of the %d seats.", seats);
    }
    MatchOptions options = {.seat_count = (int16_t)seats};
    memcpy(options.teams, arguments->host.teams, sizeof options.teams);
    return match_has_rivals(&options) || problem_set(problem, "--teams leaves nobody to fight.");
}

// One level serves all the computer wizards.
static bool settle_computers(Arguments *arguments, Problem *problem) {
    HostOptions *host = &arguments->host;
    if (host->computers == NOT_GIVEN) host->computers = arguments->level_count;
    if (arguments->level_count > 1 && arguments->level_count != host->computers) {
        return problem_set(problem, "--levels names %d levels, but --computers is %d.",
                           arguments->level_count, host->computers);
    }
    for (int i = arguments->level_count; i < host->computers; i++) {
        host->levels[i] = arguments->level_count ? host->levels[0] : AI_NORMAL;
    }
    return true;
}

// In a window, seats for people are added as they come unless a flag counts them.
static bool settle_seats(Arguments *arguments, Problem *problem) {
    HostOptions *host = &arguments->host;
    bool counted = host->players != NOT_GIVEN || host->headless || arguments->team_count;
    if (host->players == NOT_GIVEN) {
        host->players = int_max(1, int_max(MIN_SEATS, arguments->team_count) - host->computers);
    }
    if (!host->players && !host->headless) {
        return problem_set(problem, "--players counts your own seat, so it is at least 1.");
    }
    int seats = host->players + host->computers;
    if (seats < MIN_SEATS || seats > MAX_SEATS) {
        return problem_set(problem,
                           "A match has %d to %d seats, but --players and --computers "
                           "come to %d.",
                           MIN_SEATS, MAX_SEATS, seats);
    }
    if (!counted) host->players = 0;
    return check_teams(arguments, seats, problem);
}

static bool settle_password(Arguments *arguments, Problem *problem) {
    if (arguments->host.open) {
        return !arguments->password[0] ||
               problem_set(problem, "Give --password or --open, not both.");
    }
    const char *text = getenv("SPELLMOOT_PASSWORD");
    if (arguments->password[0] || !text || !text[0]) return true;
    return flags_find("--password")->read(text, arguments, problem) ||
           problem_set(problem, "SPELLMOOT_PASSWORD: %s", problem->text);
}

static bool settle_join(Arguments *arguments, Problem *problem) {
    Address address;
    const char *text = arguments->client.address;
    return address_parse(text ? text : "", &address, problem) &&
           settle_password(arguments, problem);
}

static bool settle_simulation(Arguments *arguments, Problem *problem) {
    arguments->host.computers = arguments->level_count;
    if (arguments->level_count < MIN_SEATS) {
        return problem_set(problem, "simulate needs at least two levels, as --levels easy,hard.");
    }
    return check_teams(arguments, arguments->level_count, problem);
}

static bool settle(Arguments *arguments, Problem *problem) {
    switch (arguments->verb) {
    case VERB_HOST:
        return settle_computers(arguments, problem) && settle_seats(arguments, problem) &&
               settle_password(arguments, problem);
    case VERB_JOIN: return settle_join(arguments, problem);
    case VERB_SIMULATE: return settle_simulation(arguments, problem);
    case VERB_VERIFY: return arguments->file || problem_set(problem, "verify needs a .moot file.");
    default: return true;
    }
}

bool arguments_parse(int count, const char *const *words, Arguments *arguments, Problem *problem) {
    *arguments = (Arguments){
        .host = {.players = NOT_GIVEN, .computers = NOT_GIVEN}, .matches = 1, .seed = 1};
    Words rest = {words, words + int_max(count, 0)};
    int verb = count > 0 ? text_find(words[0], VERB_NAMES, COUNT(VERB_NAMES)) : VERB_TITLE;
    if (verb > VERB_TITLE) {
        arguments->verb = (Verb)verb;
        rest.next++;
    }
    while (rest.next < rest.end && arguments->verb != VERB_HELP) {
        const char *word = *rest.next++;
        bool taken = word[0] == '-' ? take_flag(word, &rest, arguments, problem)
                                    : take_operand(word, arguments, problem);
        if (!taken) return false;
    }
    return settle(arguments, problem);
}
