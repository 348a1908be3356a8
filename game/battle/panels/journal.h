// The log and the chat of a match, of which the newest lines are kept.
#pragma once

#include "game/ui/widgets.h"

enum { JOURNAL_LINES = 400, JOURNAL_NOBODY = -1 };

typedef enum { LINE_EVENT, LINE_CHAT, LINE_HEADING } LineKind;

typedef struct {
    LineKind kind;
    int colour; // whose emblem goes with it, or JOURNAL_NOBODY
    char *text;
    char *dice;          // the odds and the roll; may be empty
    float width, height; // as it was last laid out
} JournalLine;

// All zeroes is an empty journal. It owns its lines.
typedef struct {
    JournalLine lines[JOURNAL_LINES];
    int count; // ever added
    Scroll scroll;
} Journal;

void journal_add(Journal *journal, LineKind kind, int colour, const char *text, const char *dice);
void journal_clear(Journal *journal);

// 0 is the newest line. NULL past the oldest that is kept.
const JournalLine *journal_line(const Journal *journal, int age);

// As many of the newest lines as fit side by side.
void journal_draw_strip(Ui *ui, Rect strip, const Journal *journal);
// Every line, scrolling.
void journal_draw_page(Ui *ui, Rect page, Journal *journal);
float journal_page_height(Ui *ui, float width, Journal *journal);
