#include "game/cli/flags.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "net/transport/address.h"

enum { WORD_SIZE = 64, MAX_MATCHES = 100000000 };

typedef struct {
    char text[WORD_SIZE];
} Word;

static Word word_of(const char *text) {
    Word word = {""};
    text_tidy(word.text, sizeof word.text, text);
    return word;
}

static bool read_number(const char *text, int64_t low, int64_t high, int64_t *number,
                        Problem *problem) {
    Word word = word_of(text);
    char *end;
    *number = strtoll(word.text, &end, 10);
    if (end != word.text && !*end && *number >= low && *number <= high) return true;
    return problem_set(problem, "\"%s\" is not a whole number from %lld to %lld.", word.text,
                       (long long)low, (long long)high);
}

static bool read_int(const char *text, int low, int high, int *value, Problem *problem) {
    int64_t number;
    if (!read_number(text, low, high, &number, problem)) return false;
    *value = (int)number;
    return true;
}

static bool read_choice(const char *text, const char *const *names, int count, int *choice,
                        Problem *problem) {
    Word word = word_of(text);
    *choice = text_find(word.text, names, (size_t)count);
    if (*choice >= 0) return true;
    problem_set(problem, "\"%s\" is not %s", word.text, names[0]);
    for (int i = 1; i < count; i++) {
        problem_set(problem, i < count - 1 ? "%s, %s" : "%s or %s.", problem->text, names[i]);
    }
    return false;
}

// One item for each seat, between commas.
static bool read_list(const char *text, Word items[MAX_SEATS], int *count, Problem *problem) {
    for (*count = 0; *count < MAX_SEATS; text++) {
        size_t length = strcspn(text, ",");
        snprintf(items[(*count)++].text, WORD_SIZE, "%.*s", (int)length, text);
        text += length;
        if (!*text) return true;
    }
    return problem_set(problem, "a match has at most %d seats.", MAX_SEATS);
}

static bool read_text(const char *text, int limit, char *to, Problem *problem) {
    char tidy[TEXT_SIZE(MAX_CHAT)];
    text_tidy(tidy, sizeof tidy, text);
    int length = text_length(tidy);
    if (length < 1 || length > limit) {
        return problem_set(problem, "it takes from 1 to %d characters.", limit);
    }
    memcpy(to, tidy, strlen(tidy) + 1);
    return true;
}

static bool read_path(const char *text, const char **path, Problem *problem) {
    *path = text;
    return text[0] || problem_set(problem, "the file's name is empty.");
}

static bool read_file(const char *text, Arguments *arguments, Problem *problem) {
    return read_path(text, &arguments->file, problem);
}

static bool read_rules(const char *text, Arguments *arguments, Problem *problem) {
    return read_path(text, &arguments->rules_file, problem);
}

static bool read_name(const char *text, Arguments *arguments, Problem *problem) {
    return read_text(text, MAX_NAME, arguments->name, problem);
}

static bool read_password(const char *text, Arguments *arguments, Problem *problem) {
    return read_text(text, MAX_PASSWORD, arguments->password, problem);
}

static bool read_port(const char *text, Arguments *arguments, Problem *problem) {
    uint16_t port;
    if (!address_parse_port(text, &port, problem)) return false;
    arguments->host.port = port;
    return true;
}

static bool read_players(const char *text, Arguments *arguments, Problem *problem) {
    return read_int(text, 0, MAX_SEATS, &arguments->host.players, problem);
}

static bool read_computers(const char *text, Arguments *arguments, Problem *problem) {
    return read_int(text, 0, MAX_SEATS, &arguments->host.computers, problem);
}

static bool read_matches(const char *text, Arguments *arguments, Problem *problem) {
    return read_int(text, 1, MAX_MATCHES, &arguments->matches, problem);
}

static bool read_seed(const char *text, Arguments *arguments, Problem *problem) {
    return read_number(text, 0, MAX_SEED, &arguments->seed, problem);
}

static bool read_level(const char *text, AiLevel *level, Problem *problem) {
    int choice;
    if (!read_choice(text, AI_LEVEL_NAMES, AI_LEVEL_COUNT, &choice, problem)) return false;
    *level = (AiLevel)choice;
    return true;
}

static bool read_bot(const char *text, Arguments *arguments, Problem *problem) {
    arguments->client.bot = true;
    return read_level(text, &arguments->client.level, problem);
}

static bool read_levels(const char *text, Arguments *arguments, Problem *problem) {
    Word items[MAX_SEATS];
    if (!read_list(text, items, &arguments->level_count, problem)) return false;
    for (int i = 0; i < arguments->level_count; i++) {
        if (!read_level(items[i].text, &arguments->host.levels[i], problem)) return false;
    }
    return true;
}

static bool read_teams(const char *text, Arguments *arguments, Problem *problem) {
    Word items[MAX_SEATS];
    if (!read_list(text, items, &arguments->team_count, problem)) return false;
    for (int i = 0; i < arguments->team_count; i++) {
        int team;
        if (!read_int(items[i].text, NO_TEAM, MAX_TEAM, &team, problem)) return false;
        arguments->host.teams[i] = (int8_t)team;
    }
    return true;
}

static bool read_turns(const char *text, Arguments *arguments, Problem *problem) {
    int choice;
    if (!read_choice(text, TURN_STYLE_NAMES, TURNS_COUNT, &choice, problem)) return false;
    arguments->host.options.turns = (TurnStyle)choice;
    return true;
}

static bool is_none(const char *text) {
    return text_same(word_of(text).text, "none");
}

static bool read_round_limit(const char *text, Arguments *arguments, Problem *problem) {
    int limit = ROUND_LIMIT_NONE;
    if (!is_none(text) && !read_int(text, 1, MAX_ROUND_LIMIT, &limit, problem)) {
        return problem_set(problem, "%s For no limit, give \"none\".", problem->text);
    }
    arguments->host.options.round_limit = limit;
    return true;
}

// A unit is its name or any beginning of it, and no unit is seconds. 0 if it is none of them.
static int seconds_in(const char *unit) {
    static const struct {
        const char *name;
        int seconds;
    } UNITS[] = {{"seconds", 1}, {"minutes", 60}, {"hours", 60 * 60}, {"days", 24 * 60 * 60}};
    for (size_t i = 0; i < COUNT(UNITS); i++) {
        if (!SDL_strncasecmp(unit, UNITS[i].name, strlen(unit))) return UNITS[i].seconds;
    }
    return 0;
}

static bool read_timer(const char *text, Arguments *arguments, Problem *problem) {
    Word word = word_of(is_none(text) ? "0" : text);
    char *unit;
    long long count = strtoll(word.text, &unit, 10);
    int seconds = seconds_in(word_of(unit).text);
    if (unit == word.text || !seconds || count < 0 || count > MAX_TURN_SECONDS / seconds) {
        return problem_set(problem, "\"%s\" is not a time of up to 30 days, as 90s, 5m, 12h or 2d.",
                           word.text);
    }
    arguments->host.options.turn_seconds = (int32_t)(count * seconds);
    return true;
}

enum { HOST = 1 << VERB_HOST, JOIN = 1 << VERB_JOIN, SIMULATE = 1 << VERB_SIMULATE };

#define SWITCH(member) NULL, offsetof(Arguments, member)
#define READ(reader) reader, 0

static const Flag FLAGS[] = {
    {"--headless", NULL, HOST, SWITCH(host.headless), "no window; starts when all seats are ready"},
    {"--port", "N", HOST, READ(read_port), "the TCP port (19850)"},
    {"--players", "N", HOST, READ(read_players), "seats for people"},
    {"--computers", "N", HOST, READ(read_computers), "seats that the host plays"},
    {"--levels", "L,L,...", HOST | SIMULATE, READ(read_levels),
     "each computer wizard: easy, normal or hard"},
    {"--turns", "STYLE", HOST | SIMULATE, READ(read_turns),
     "classic (the default) or simultaneous"},
    {"--teams", "N,N,...", HOST | SIMULATE, READ(read_teams), "each seat's team; 0 fights alone"},
    {"--round-limit", "N", HOST | SIMULATE, READ(read_round_limit), "rounds until a draw, or none"},
    {"--rules", "FILE.json", HOST | SIMULATE, READ(read_rules), "a modded rule set"},
    {"--shuffle", NULL, HOST, SWITCH(host.options.shuffle), "shuffles the seats at the start"},
    {"--timer", "TIME", HOST, READ(read_timer), "for each turn: 90s, 5m, 12h, 2d or none"},
    {"--spectators", NULL, HOST, SWITCH(host.options.spectators), "lets spectators in"},
    {"--name", "TEXT", HOST | JOIN, READ(read_name), "your name"},
    {"--password", "TEXT", HOST | JOIN, READ(read_password), "or set SPELLMOOT_PASSWORD"},
    {"--open", NULL, HOST, SWITCH(host.open), "no password, even with nobody watching"},
    {"--file", "FILE.moot", HOST, READ(read_file), "keeps the match there, or continues it"},
    {"--internet", NULL, HOST, SWITCH(internet), "asks the router to open the port"},
    {"--no-discovery", NULL, HOST, SWITCH(no_discovery), "is not listed on the local network"},
    {"--spectate", NULL, JOIN, SWITCH(client.spectate), "watches without a seat"},
    {"--bot", "LEVEL", JOIN, READ(read_bot), "no window; easy, normal or hard plays the seat"},
    {"--matches", "N", SIMULATE, READ(read_matches), "how many (1)"},
    {"--seed", "N", SIMULATE, READ(read_seed), "the same seed gives the same matches (1)"},
    {"--rotate", NULL, SIMULATE, SWITCH(rotate), "moves everyone one seat on after each match"},
};

const Flag *flags_find(const char *name) {
    for (size_t i = 0; i < COUNT(FLAGS); i++) {
        if (text_same(FLAGS[i].name, name)) return &FLAGS[i];
    }
    return NULL;
}

bool flags_apply(const Flag *flag, const char *text, Arguments *arguments, Problem *problem) {
    if (flag->read) {
        return flag->read(text, arguments, problem) ||
               problem_set(problem, "%s: %s", flag->name, problem->text);
    }
    *(bool *)((char *)arguments + flag->switch_offset) = true;
    return true;
}

static void print_flags(FILE *out, const char *command, unsigned verb) {
    fprintf(out, "\nOptions of %s:\n", command);
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT(FLAGS); flag++) {
        if (!(flag->verbs & verb)) continue;
        int width = 20 - (int)strlen(flag->name);
        fprintf(out, "  %s %-*s %s\n", flag->name, width, flag->value ? flag->value : "",
                flag->help);
    }
}

void flags_print_help(FILE *out) {
    fputs("Spellmoot, a battle of two to eight wizards.\n\n"
          "Usage:\n"
          "  spellmoot [FILE.moot]                    the title screen, or continue or watch\n"
          "  spellmoot host [OPTIONS]                 open a lobby\n"
          "  spellmoot join ADDRESS[:PORT] [OPTIONS]  join one\n"
          "  spellmoot simulate --levels L,L[,...] [OPTIONS]\n"
          "                                           matches between computer wizards\n"
          "  spellmoot verify FILE.moot               replay a host's file and check it\n"
          "  spellmoot rules                          print the built-in rule set\n"
          "  spellmoot --help | --version\n",
          out);
    print_flags(out, "host", HOST);
    print_flags(out, "join", JOIN);
    print_flags(out, "simulate", SIMULATE);
    fputs("\nResults go to standard output as JSON lines, and logs to standard error.\n"
          "Exit status: 0 done, 1 failed, 2 wrong usage.\n",
          out);
}
