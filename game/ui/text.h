// UTF-8 text, rendered at its real pixel size and cached.
#pragma once

#include "game/ui/palette.h"
#include "game/ui/ui.h"
#include "sim/base/basics.h"

typedef enum {
    FONT_BODY,    // Inter Medium
    FONT_BOLD,    // Inter Bold
    FONT_HEADING, // Vollkorn Bold
    FONT_ITALIC,  // Vollkorn Medium Italic
    FONT_COUNT
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    float size; // keep it still: each size is rendered anew
    Color color;
    Align align;
} TextStyle;

TextStyle text_style(Font font, float size, Color color);
TextStyle text_centred(Font font, float size, Color color);
TextStyle text_right(Font font, float size, Color color);

float text_width(Ui *ui, const char *text, TextStyle style);

// One line, centred in the height of `box` and shortened with an ellipsis to its width.
// Returns the width drawn.
float text_draw(Ui *ui, Rect box, const char *text, TextStyle style);
float text_drawf(Ui *ui, Rect box, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);

// Lines broken at spaces and newlines, from the top of `box`. Both return the height.
float text_wrap(Ui *ui, Rect box, const char *text, TextStyle style);
float text_wrap_height(Ui *ui, float width, const char *text, TextStyle style);

// Whether the last paint drew a line or paragraph that contains `text`.
bool text_on_screen(const Ui *ui, const char *text);
