#include "game/battle/scene/figure.h"

#include "game/ui/draw.h"

#include <stdio.h>
#include <string.h>

#define GROUND_AT (100.0F / 128) // of a square's height
#define FEET_AT (112.0F / 128)   // of a sprite's height
#define COLOR_ILLUSION 0xffd9b8ffU

Figure figure_of_spell(const Spell *spell, int colour) {
    return (Figure){.sprite = spell->kind == KIND_WIZARD ? sprite_wizard(colour) : spell->figure,
                    .kind = spell->kind,
                    .colour = colour};
}

Figure figure_of(const Rules *rules, const State *state, const Lineup *lineup, const Piece *piece) {
    Figure figure =
        figure_of_spell(&rules->spells[piece->species], lineup_colour(lineup, piece->owner));
    figure.raised = piece->raised;
    if (figure.kind != KIND_WIZARD) return figure;
    const SpellId *upgrades = state->wizards[piece->owner].upgrades;
    for (int slot = 0; slot < UPGRADE_SHADOW_FORM; slot++)
        if (upgrades[slot]) figure.upgrades[slot] = rules->spells[upgrades[slot]].figure;
    figure.shadowy = upgrades[UPGRADE_SHADOW_FORM] != NO_SPELL;
    return figure;
}

// In squares. A size belongs to the drawing, so a mod's creature gets that of the one it borrows.
static float size_of(const Figure *figure) {
    static const char *const SMALL[] = {"bat", "giant-rat", "goblin", "faun", "elf", "king-cobra"};
    static const char *const LARGE[] = {"giant", "hydra", "red-dragon", "green-dragon",
                                        "golden-dragon"};
    for (size_t i = 0; i < COUNT(SMALL); i++)
        if (strcmp(figure->sprite, SMALL[i]) == 0) return 0.95F;
    for (size_t i = 0; i < COUNT(LARGE); i++)
        if (strcmp(figure->sprite, LARGE[i]) == 0) return 1.14F;
    return 1.05F;
}

static bool has_base(Kind kind) {
    return kind_is_being(kind) || kind_is_tree(kind);
}

// A sprite's box, `size` squares wide, with its feet `x` and `y` squares from the base's middle.
static Rect standing(Rect square, float size, float x, float y) {
    float side = square.w * size;
    return (Rect){square.x + square.w * (0.5F + x) - side / 2,
                  square.y + square.h * (GROUND_AT + y) - side * FEET_AT, side, side};
}

static SpriteStyle style_of(const Figure *figure, Pose pose) {
    SpriteStyle style = {.owner = figure->colour,
                         .fade = pose.fade,
                         .flash = pose.flash,
                         .mirror = pose.mirror,
                         .stretch = pose.stretch,
                         .angle = pose.angle};
    if (figure->raised) style.tint = 0xffa6e6c0;
    if (figure->shadowy) {
        style.tint = 0xffc0a0ff;
        style.fade = 1 - (1 - pose.fade) * 0.65F;
    }
    if (pose.dimmed) style.tint = 0xff8c88a0;
    return style;
}

// `scale` shrinks a wizard who rides, together with all that he carries.
static void draw_body(Ui *ui, Rect square, const Figure *figure, Pose pose, float scale) {
    static const Vec HELD_AT[] = {[UPGRADE_WEAPON] = {0.36F, -0.08F},
                                  [UPGRADE_ARMOUR] = {0.12F, 0.02F},
                                  [UPGRADE_BOW] = {-0.3F, -0.22F}};
    SpriteStyle style = style_of(figure, pose);
    const char *wings = figure->upgrades[UPGRADE_WINGS];
    float drop = has_base(figure->kind) ? 0 : 0.12F;
    for (int side = -1; wings && side <= 1; side += 2) {
        SpriteStyle wing = style;
        wing.mirror = side > 0;
        sprite_draw(ui, wings,
                    standing(square, 0.7F * scale, 0.27F * scale * (float)side, -0.16F * scale),
                    wing);
    }
    sprite_draw(ui, figure->sprite, standing(square, size_of(figure) * scale, 0, drop), style);
    for (size_t slot = 0; slot < COUNT(HELD_AT); slot++) {
        if (!figure->upgrades[slot]) continue;
        float x = HELD_AT[slot].x * (pose.mirror ? -scale : scale);
        Rect box = standing(square, 0.46F * scale, x, HELD_AT[slot].y * scale);
        sprite_draw(ui, figure->upgrades[slot], box, style);
    }
}

static void draw_token(Ui *ui, Vec centre, float size, const char *icon, Color color) {
    draw_disc(ui, centre, size / 2, COLOR_INK);
    sprite_icon(ui, icon, centre, size * 0.75F, color);
}

static void draw_with_inner(Ui *ui, Rect square, const Figure *figure, const Figure *inner,
                            Pose pose) {
    float back = pose.mirror ? 0.17F : -0.17F;
    if (figure->kind == KIND_CREATURE) {
        draw_body(ui, square, figure, pose, 1);
        draw_body(ui, rect_moved(square, back * square.w, -0.32F * square.h), inner, pose, 0.66F);
    } else if (figure->kind == KIND_BLOB) {
        draw_body(ui, square, inner, pose, 0.85F);
        pose.fade = 1 - (1 - pose.fade) * 0.62F;
        draw_body(ui, square, figure, pose, 1);
    } else {
        draw_body(ui, square, figure, pose, 1);
        draw_body(ui, rect_moved(square, 0.16F * square.w, 0.1F * square.h), inner, pose, 0.62F);
    }
}

static void draw_badges(Ui *ui, Rect square, const Figure *figure, const Figure *inner,
                        float opacity) {
    float size = square.w * 18 / 64;
    Vec left = {square.x + square.w * 0.18F, square.y + square.h * 0.83F};
    Vec right = {square.x + square.w * 0.84F, left.y};
    sprite_badge(ui, figure->colour, left, size, opacity);
    if (opacity < 0.5F) return;
    if (inner && inner->colour != figure->colour)
        sprite_badge(ui, inner->colour, right, size, opacity);
    else if (figure->illusion)
        draw_token(ui, right, size, "eye", COLOR_ILLUSION);
    else if (figure->raised)
        draw_token(ui, right, size, "undead", COLOR_GOOD);
}

void figure_draw(Ui *ui, Rect square, const Figure *figure, const Figure *inner, Pose pose) {
    square = rect_moved(square, pose.shift.x * square.w, pose.shift.y * square.h);
    float opacity = 1 - pose.fade;
    if (figure->illusion)
        draw_glow(ui, rect_centre(square), square.w * 0.6F, color_fade(0x70a070ff, opacity));
    if (figure->shadowy)
        draw_glow(ui, rect_centre(square), square.w * 0.75F, color_fade(0xd07030e0, opacity));
    if (has_base(figure->kind)) sprite_base(ui, figure->colour, square, opacity);
    Rect raised = rect_moved(square, 0, -pose.lift * square.h);
    if (inner)
        draw_with_inner(ui, raised, figure, inner, pose);
    else
        draw_body(ui, raised, figure, pose, 1);
    draw_badges(ui, square, figure, inner, opacity);
}

static void paint_corpse(Ui *ui, Rect box, const void *sprite) {
    draw_ellipse(ui, (Rect){box.x + box.w * 0.1F, box.y + box.h * 0.6F, box.w * 0.8F, box.h * 0.3F},
                 color_fade(COLOR_INK, 0.45F));
    SpriteStyle fallen = {.grey = true, .flash = 0.08F, .angle = -1.5F, .stretch = {-0.25F, 0}};
    sprite_draw(ui, sprite, standing(box, 0.98F, 0.4F, -0.14F), fallen);
    draw_token(ui, (Vec){box.x + box.w * 0.82F, box.y + box.h * 0.83F}, box.w / 4, "skull",
               COLOR_DIM);
}

void figure_draw_corpse(Ui *ui, Rect square, const char *sprite, float opacity) {
    char key[MAX_SPELL_NAME + sizeof "corpse "];
    snprintf(key, sizeof key, "corpse %s", sprite);
    draw_cached(ui, key, square, 0.8F * opacity, paint_corpse, sprite);
}
