// The word that floats over a square to say what happened there, or why nothing did.
#include "game/battle/scene/effects.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "game/ui/text.h"

typedef struct {
    const char *text;
    Square square;
    Color color;
} Caption;

static Caption outcome(const Event *event, const char *success, const char *failure) {
    return (Caption){event->roll.success ? success : failure, event->to,
                     event->roll.success ? COLOR_GOLD : COLOR_TEXT};
}

static Caption caption_of(const Scene *scene, const Event *event) {
    bool success = event->roll.success;
    switch (event->kind) {
    case EVENT_PASSED:
        return (Caption){"No spell", state_locate(&scene->shown, wizard_id(event->seat)),
                         COLOR_DIM};
    case EVENT_ANNOUNCED:
        return (Caption){scene->rules->spells[event->spell].name, event->from, COLOR_GOLD};
    case EVENT_ABANDONED: return (Caption){"Given up", event->from, COLOR_DIM};
    case EVENT_RETURNED: return (Caption){"No target left", event->from, COLOR_DIM};
    case EVENT_CAST: return (Caption){success ? NULL : "Spell fails", event->from, COLOR_ATTACK};
    case EVENT_GIFTED: return (Caption){"A new spell", event->from, COLOR_GOOD};
    case EVENT_ENGAGED: return (Caption){"Engaged", event->from, COLOR_GOLD};
    case EVENT_BLOCKED: return (Caption){"Way is shut", event->from, COLOR_DIM};
    case EVENT_BROKE_AWAY:
        return (Caption){success ? "Breaks away" : "Held fast", event->from,
                         success ? COLOR_GOOD : COLOR_ATTACK};
    case EVENT_STRUCK:
    case EVENT_SHOT: return outcome(event, NULL, "Missed");
    case EVENT_BLASTED:
    case EVENT_BURNED: return outcome(event, NULL, "Survives");
    case EVENT_JUDGED: return outcome(event, "Condemned", "Resists");
    case EVENT_SUBVERTED: return outcome(event, "Changes sides", "Resists");
    case EVENT_DISBELIEVED: return outcome(event, "An illusion!", "It is real");
    default: return (Caption){0};
    }
}

// A later word on the same square takes the place of this one.
static bool replaced(const Scene *scene, const Cue *cue, Square square) {
    for (const Cue *later = cue + 1; later < scene->cues + scene->applied; later++) {
        Caption caption = caption_of(scene, &later->event);
        if (caption.text && caption.square == square && later->start <= scene->clock) return true;
    }
    return false;
}

void effects_draw_caption(Ui *ui, Grid grid, const Scene *scene, const Cue *cue) {
    Caption caption = caption_of(scene, &cue->event);
    if (!caption.text || caption.square == NO_SQUARE || scene->clock < cue->impact) return;
    float opacity = 1 - cue_share(scene->clock, cue->end + CUE_LINGER_MS - 400, 250);
    if (opacity <= 0 || replaced(scene, cue, caption.square)) return;

    bool announces = cue->event.kind == EVENT_ANNOUNCED;
    TextStyle style = text_centred(FONT_HEADING, 17, color_fade(caption.color, opacity));
    float width = text_width(ui, caption.text, style) + (announces ? 46.0F : 20.0F);
    float rise = scene->reduced_motion ? 1 : cue_share(scene->clock, cue->impact, 140);
    float away = grid.side * (0.6F + 0.2F * rise) * (square_y(caption.square) == 0 ? 1.0F : -1.0F);
    Rect box = rect_around(vec_moved(grid_centre(grid, caption.square), 0, away), width, 28);
    box = rect_kept_inside(box, grid_bounds(grid));
    draw_round(ui, box, 14, color_fade(COLOR_INK, 0.88F * opacity));
    if (announces) {
        Rect picture = rect_moved(rect_cut_left(&box, 28, 0), 5, 0);
        SpriteStyle look = {.owner = lineup_colour(&scene->lineup, cue->event.seat),
                            .fade = 1 - opacity};
        sprite_draw(ui, scene->rules->spells[cue->event.spell].figure, picture, look);
    }
    text_draw(ui, box, caption.text, style);
}
