#include "game/battle/panels/narration.h"

#include <stdio.h>
#include <string.h>

// In these, S is the seat's name, M the spell, P the piece and T the target.
typedef struct {
    const char *success, *failure;
} Sentence;

static const Sentence SENTENCES[EVENT_COUNT] = {
    [EVENT_PASSED] = {NULL, "$S casts nothing."},
    [EVENT_ABANDONED] = {NULL, "$S gives up $M."},
    [EVENT_RETURNED] = {NULL, "$S has no target left for $M, and keeps it."},
    [EVENT_CAST] = {"$S casts $M.", "$S fails to cast $M."},
    [EVENT_BLASTED] = {"$M destroys $T.", "$T survives $M."},
    [EVENT_JUDGED] = {"$M condemns $T.", "$T resists $M."},
    [EVENT_DISBELIEVED] = {"$T was an illusion.", "$T is real."},
    [EVENT_SUBVERTED] = {"$T goes over to $S.", "$T resists $M."},
    [EVENT_BROKE_AWAY] = {"$P breaks away.", "$P cannot break away."},
    [EVENT_TOOK_BACK] = {NULL, "$S takes back a move."},
    [EVENT_BLOCKED] = {NULL, "$P finds the way shut."},
    [EVENT_STRUCK] = {"$P kills $T.", "$P attacks $T and misses."},
    [EVENT_SHOT] = {"$P shoots $T dead.", "$P shoots at $T and misses."},
    [EVENT_BURNED] = {"Fire burns $T.", "$T withstands the fire."},
    [EVENT_GIFTED] = {NULL, "A magic tree gives $S a spell."},
};

const char *narration_name(const Rules *rules, const Lineup *lineup, const Piece *piece) {
    return piece->species == SPECIES_WIZARD ? lineup->seats[piece->owner].name
                                            : rules->spells[piece->species].name;
}

static void append(char text[NARRATION_SIZE], const char *more) {
    size_t used = strlen(text);
    snprintf(text + used, NARRATION_SIZE - used, "%s", more);
}

static void append_piece(char *text, const Rules *rules, const Lineup *lineup, const Piece *piece) {
    if (piece->species != SPECIES_WIZARD && piece->owner == lineup->you)
        append(text, text[0] ? "your " : "Your ");
    append(text, narration_name(rules, lineup, piece));
}

static void append_owner(char *text, const Lineup *lineup, Seat owner) {
    append(text, lineup->seats[owner].name);
    append(text, "'s ");
}

// A fight between two of a kind, of which "your" tells neither apart.
static bool is_ambiguous(const Lineup *lineup, const Event *event) {
    return event->piece.species == event->target.species &&
           event->target.species != SPECIES_WIZARD && event->piece.owner != lineup->you &&
           event->target.owner != lineup->you;
}

static const char *sentence_of(const Rules *rules, const State *state, const Event *event) {
    // In simultaneous turns, a wizard who is killed by one spell still casts his own.
    if (event->kind == EVENT_CAST && !state_piece(state, wizard_id(event->seat)))
        return event->roll.success ? "$S, dying, casts $M." : "$S, dying, fails to cast $M.";
    if (event->kind == EVENT_DIED)
        return event->cause == CAUSE_CONCEDED ? "$S leaves the field." : "$S is out of the match.";
    if (event->kind == EVENT_UPGRADED && event->spell == NO_SPELL)
        return "$S steps out of the shadows.";
    if (event->kind == EVENT_DESTROYED && event->target.species == SPECIES_WIZARD &&
        (event->cause == CAUSE_BLOB || event->cause == CAUSE_FIRE))
        return event->cause == CAUSE_BLOB ? "A blob engulfs $T." : "Fire engulfs $T.";
    if (event->kind == EVENT_DESTROYED && event->cause == CAUSE_EXPIRED &&
        piece_kind(rules, &event->target) == KIND_STRONGHOLD)
        return "$T collapses.";
    return event->roll.success ? SENTENCES[event->kind].success : SENTENCES[event->kind].failure;
}

static void fill_in(char *text, const char *sentence, const Rules *rules, const Lineup *lineup,
                    const Event *event) {
    for (const char *at = sentence; *at; at++) {
        if (at[0] == '$' && at[1] == 'T' && is_ambiguous(lineup, event))
            append_owner(text, lineup, event->target.owner);
        if (*at != '$')
            append(text, (char[]){*at, '\0'});
        else if (*++at == 'S')
            append(text, event->seat >= 0 ? lineup->seats[event->seat].name : "");
        else if (*at == 'M')
            append(text, rules->spells[event->spell].name);
        else
            append_piece(text, rules, lineup, *at == 'P' ? &event->piece : &event->target);
    }
}

static void describe_roll(char *dice, size_t size, Odds odds, Roll roll) {
    if (odds.duel)
        snprintf(dice, size, "%d%%: rolled %d+%d v %d+%d", odds.percent, odds.attack, roll.die,
                 odds.defence, roll.defence_die);
    else if (roll.hidden)
        snprintf(dice, size, "%d%%", odds.percent);
    else
        snprintf(dice, size, "%d%%: rolled %d of 100", odds.percent, roll.die + 1);
}

static bool is_rolled(const Event *event) {
    bool has_odds = event->odds.duel || event->odds.percent > 0 || event->roll.die > 0;
    return has_odds && event->kind != EVENT_DISBELIEVED && event->odds.percent < 100;
}

bool narration_tells_of_death(const Event *event, Seat seat) {
    if (event->target.species != SPECIES_WIZARD || event->target.owner != seat) return false;
    if (event->kind == EVENT_DESTROYED)
        return event->cause == CAUSE_BLOB || event->cause == CAUSE_FIRE;
    return event->roll.success && (event->kind == EVENT_STRUCK || event->kind == EVENT_SHOT ||
                                   event->kind == EVENT_BLASTED);
}

void narration_death(char text[NARRATION_SIZE], const Rules *rules, const State *state,
                     const Lineup *lineup, const Event *event) {
    char odds[48];
    snprintf(odds, sizeof odds, "\nThe chance was %d%%.", event->odds.percent);
    text[0] = '\0';
    if (event->seat != event->target.owner && event->piece.species != SPECIES_WIZARD &&
        event->kind != EVENT_DESTROYED)
        append_owner(text, lineup, event->seat);
    fill_in(text, sentence_of(rules, state, event), rules, lineup, event);
    if (is_rolled(event)) append(text, odds);
}

void narration_outcome(char text[NARRATION_SIZE], const Lineup *lineup, SeatSet winners) {
    bool several = seats_are_several(winners);
    snprintf(text, NARRATION_SIZE, "%s", winners ? "" : "A draw");
    while (winners) {
        append(text, lineup->seats[seats_first(winners)].name);
        winners &= winners - 1;
        if (winners)
            append(text, seats_are_several(winners) ? ", " : " and ");
        else
            append(text, several ? " win" : " wins");
    }
}

void narration_write(Journal *journal, const Rules *rules, const State *state, const Lineup *lineup,
                     const Event *event) {
    char text[NARRATION_SIZE] = "";
    char dice[64] = "";
    if (event->kind == EVENT_ROUND) snprintf(text, sizeof text, "Round %d", (int)event->amount);
    if (event->kind == EVENT_OVER) narration_outcome(text, lineup, event->winners);
    if (text[0]) journal_add(journal, LINE_HEADING, JOURNAL_NOBODY, text, "");

    const char *sentence = sentence_of(rules, state, event);
    if (!sentence) return;
    fill_in(text, sentence, rules, lineup, event);
    if (is_rolled(event)) describe_roll(dice, sizeof dice, event->odds, event->roll);
    journal_add(journal, LINE_EVENT, lineup_colour(lineup, event->seat), text, dice);
}
