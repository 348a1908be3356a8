// What the screens around a match have in common: the backdrop, the heading, panels and a prompt.
#pragma once

#include "game/ui/field.h"
#include "game/ui/widgets.h"

#define PAGE_GAP 12.0F

// Draws the backdrop and the heading, and returns the room below, at most `width` wide.
Rect page_begin(Ui *ui, const char *title, float width);
// The way back, at the top right. Call it after the page's fields, and before its dialogs.
bool page_back(Ui *ui, const char *label, float width);

void page_card(Ui *ui, Rect rect);
// A card with a heading. Returns the room inside.
Rect page_panel(Ui *ui, Rect rect, const char *heading);

// A dialog that asks for one line of text.
typedef struct {
    const char *title, *text, *yes;
    const char *error; // NULL or empty for none
    FieldStyle field;
} PagePrompt;

DialogResult page_prompt(Ui *ui, PagePrompt prompt, TextField *field);

// A dialog to wait behind. True when the player gives up.
bool page_connecting(Ui *ui, const char *detail);
