#include "game/battle/scene/effects.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <string.h>

#define TURN (2 * PI)
#define COLOR_FLAME 0xffff9a3cU
#define COLOR_SLIME 0xffa6e04aU
#define COLOR_SMOKE 0xffb8b4c4U
#define COLOR_MIND 0xffd0a8ffU

// One cue at one moment.
typedef struct {
    Ui *ui;
    const Event *event;
    const Spell *spell;
    Vec from, to;
    float side;
    float flight; // 0 to 1, up to the impact
    float after;  // 0 to 1, over the half second from the impact
    Color owner;
    uint64_t seed;
} Shot;

// From 0 to 1, and the same in every frame.
static float chance(const Shot *shot, int index) {
    Rng rng = {shot->seed * 131 + (uint64_t)index};
    return (float)rng_below(&rng, 1000) / 1000;
}

static Vec round_about(Vec centre, float radius, float turns) {
    return vec_moved(centre, radius * cosf(turns * TURN), radius * sinf(turns * TURN));
}

static bool flying(const Shot *shot) {
    return shot->flight < 1;
}

static bool landed(const Shot *shot) {
    return shot->flight >= 1 && shot->after < 1;
}

static void mote(const Shot *shot, Vec at, float size, Color color) {
    draw_glow(shot->ui, at, shot->side * 0.22F, color_fade(color, 0.7F));
    draw_disc(shot->ui, at, shot->side * size, color_mix(color, color | 0xffffff, 0.55F));
}

// `reach` is in squares; `rise` bends the sparks upwards, or downwards when below zero.
static void burst(const Shot *shot, Vec at, Color color, int count, float reach, float rise) {
    if (!landed(shot)) return;
    float left = 1 - shot->after;
    draw_glow(shot->ui, at, shot->side, color_fade(color, left * left));
    for (int i = 0; i < count; i++) {
        float radius = shot->side * reach * (0.45F + 0.55F * chance(shot, i)) * (1 - left * left);
        Vec spark = round_about(at, radius, ((float)i + chance(shot, i + 40)) / (float)count);
        spark.y -= shot->side * rise * shot->after * shot->after;
        mote(shot, spark, 0.055F * left, color_fade(color, fminf(2 * left, 1)));
    }
}

static void ripple(const Shot *shot, Vec at, Color color, float reach) {
    if (!landed(shot)) return;
    draw_ring(shot->ui, at, shot->side * reach * sqrtf(shot->after), shot->side / 16,
              color_fade(color, 1 - shot->after));
}

static void puff(const Shot *shot, Vec at, Color color) {
    if (!landed(shot)) return;
    for (int i = 0; i < 6; i++) {
        Vec cloud = round_about(at, shot->side * 0.38F * sqrtf(shot->after), (float)i / 6);
        cloud.y -= shot->side * 0.3F * shot->after;
        draw_disc(shot->ui, cloud, shot->side * (0.11F + 0.1F * chance(shot, i)),
                  color_fade(color, 0.75F * (1 - shot->after)));
    }
}

// A spark with a tail, on a path that is `height` squares high.
static void comet(const Shot *shot, Color color, float size, float height) {
    if (!flying(shot)) return;
    for (int i = 7; i >= 0; i--) {
        float share = shot->flight - 0.045F * (float)i;
        if (share < 0) continue;
        Vec at = vec_between(shot->from, shot->to, share);
        at.y -= shot->side * height * 4 * share * (1 - share);
        mote(shot, at, size * (1 - (float)i / 9), color_fade(color, 1 - (float)i / 9));
    }
}

static void emblem(const Shot *shot, const char *sprite, Vec at, float opacity) {
    sprite_draw(shot->ui, sprite, rect_around(at, shot->side * 0.75F, shot->side * 0.75F),
                (SpriteStyle){.fade = 1 - opacity});
}

static void charge_staff(const Shot *shot) {
    float strength = 4 * shot->after * (1 - shot->after);
    draw_glow(shot->ui, shot->from, shot->side, color_fade(shot->owner, strength));
    for (int i = 0; i < 7 && landed(shot); i++) {
        float radius = shot->side * 0.8F * (1 - shot->after);
        mote(shot, round_about(shot->from, radius, (float)i / 7 + shot->after / 2), 0.04F,
             color_fade(shot->owner, strength));
    }
}

static void tip_the_world(const Shot *shot) {
    bool lawful = shot->spell->alignment > 0;
    Color color = lawful ? COLOR_LAW : COLOR_CHAOS;
    ripple(shot, shot->from, color, 3);
    ripple(shot, shot->from, color, 1.8F);
    if (shot->spell->kind == KIND_TURMOIL) burst(shot, shot->from, COLOR_MIND, 30, 6, 0);
    sprite_icon(shot->ui, lawful ? "law" : "chaos",
                vec_moved(shot->from, 0, -shot->side * shot->after), shot->side * 0.75F,
                color_fade(color, 1 - shot->after * shot->after));
}

static void cast(const Shot *shot) {
    if (!shot->event->roll.success)
        puff(shot, shot->from, COLOR_SMOKE);
    else if (shot->spell->kind == KIND_BALANCE || shot->spell->kind == KIND_TURMOIL)
        tip_the_world(shot);
}

static void conjure(const Shot *shot) {
    static const struct {
        Color color;
        float rise;
    } LOOKS[KIND_COUNT] = {
        [KIND_BLOB] = {COLOR_SLIME, -0.7F},      [KIND_FIRE] = {COLOR_FLAME, 0.9F},
        [KIND_MAGIC_WOOD] = {COLOR_GOOD, -0.3F}, [KIND_SHADOW_WOOD] = {0xff9a6ae0, -0.3F},
        [KIND_STRONGHOLD] = {COLOR_GOLD, 0.4F},  [KIND_WALL] = {COLOR_PARCHMENT, -0.8F},
        [KIND_RAISE] = {0xff6affc0, 1.3F},
    };
    Kind kind = shot->spell->kind;
    Color color = LOOKS[kind].color ? LOOKS[kind].color : shot->owner;
    comet(shot, color, 0.09F, 0.5F);
    burst(shot, shot->to, color, 10, kind == KIND_RAISE ? 0.4F : 0.8F, LOOKS[kind].rise);
    if (kind == KIND_CREATURE) ripple(shot, shot->to, color, 0.8F);
    if (kind == KIND_WALL || kind == KIND_STRONGHOLD)
        puff(shot, vec_moved(shot->to, 0, shot->side * 0.35F), COLOR_PARCHMENT);
}

static void bestow(const Shot *shot) {
    bool shadow = shot->event->upgrade == UPGRADE_SHADOW_FORM;
    if (shadow)
        puff(shot, shot->from, 0xff4a3878);
    else
        burst(shot, shot->from, COLOR_GOLD, 12, 0.8F, 0.6F);
    if (flying(shot))
        emblem(shot, shot->spell->figure, vec_moved(shot->from, 0, shot->side * (shot->flight - 1)),
               fminf(3 * shot->flight, 1));
}

static void lightning(const Shot *shot) {
    enum { JOINTS = 9 };
    float opacity = 1 - 2 * shot->after;
    int flicker = (int)((shot->flight + shot->after) * 4) * JOINTS * 2;
    Vec last = shot->from;
    for (int i = 1; i <= JOINTS && opacity > 0 && (float)i <= shot->flight * 2 * JOINTS; i++) {
        Vec next = vec_between(shot->from, shot->to, (float)i / JOINTS);
        if (i < JOINTS) next = round_about(next, shot->side * 0.2F, chance(shot, flicker + i));
        draw_glow(shot->ui, next, shot->side * 0.6F, color_fade(COLOR_LAW, 0.5F * opacity));
        draw_line(shot->ui, last, next, shot->side / 9, color_fade(0xfffce65a, opacity));
        draw_line(shot->ui, last, next, shot->side / 22, color_fade(COLOR_WHITE, opacity));
        last = next;
    }
    burst(shot, shot->to, 0xfffce65a, 12, 0.9F, 0);
}

static void blast(const Shot *shot) {
    if (strcmp(shot->spell->figure, "lightning") == 0) {
        lightning(shot);
        return;
    }
    comet(shot, COLOR_REACH, 0.16F, 0);
    burst(shot, shot->to, COLOR_REACH, 12, 0.9F, 0);
    ripple(shot, shot->to, COLOR_REACH_EDGE, 0.7F);
}

// The spell's sign falls on the accused, inside a closing ring.
static void judge(const Shot *shot) {
    Color color = shot->spell->alignment > 0 ? COLOR_LAW : COLOR_CHAOS;
    if (flying(shot)) {
        float left = 1 - shot->flight * shot->flight;
        draw_ring(shot->ui, shot->to, shot->side * (0.45F + left), shot->side / 14,
                  color_fade(color, shot->flight));
        emblem(shot, shot->spell->figure, vec_moved(shot->to, 0, -shot->side * 1.3F * left),
               fminf(3 * shot->flight, 1));
    }
    if (shot->event->roll.success)
        burst(shot, shot->to, color, 18, 0.6F, 1.8F);
    else
        ripple(shot, shot->to, COLOR_SMOKE, 0.8F);
}

static void stare(const Shot *shot) {
    float opacity = fminf(3 * shot->flight, 1) * fmaxf(1 - 3 * shot->after, 0);
    draw_line(shot->ui, shot->from, vec_between(shot->from, shot->to, shot->flight),
              shot->side / 24, color_fade(COLOR_MIND, 0.6F * opacity));
    draw_glow(shot->ui, shot->to, shot->side, color_fade(COLOR_MIND, 0.7F * opacity));
    emblem(shot, shot->spell->figure, vec_moved(shot->to, 0, -shot->side * 0.7F), opacity);
    ripple(shot, shot->to, COLOR_MIND, 0.9F);
}

static void beguile(const Shot *shot) {
    for (int i = 0; i < 12 && flying(shot); i++) {
        Vec along = vec_between(shot->from, shot->to, fminf(shot->flight * 2 - (float)i / 24, 1));
        if (shot->flight * 2 < (float)i / 24) break;
        mote(shot,
             round_about(along, shot->side * 0.45F * shot->flight, (float)i / 12 + shot->flight),
             0.05F, shot->owner);
    }
    if (shot->event->roll.success)
        burst(shot, shot->to, shot->owner, 14, 0.9F, 0.3F);
    else
        puff(shot, shot->to, COLOR_SMOKE);
}

static void clash(const Shot *shot) {
    bool kills = shot->event->roll.success;
    Vec at = vec_towards(shot->to, shot->from, shot->side * 0.3F);
    burst(shot, at, kills ? COLOR_ATTACK : COLOR_PARCHMENT, kills ? 10 : 5, kills ? 0.7F : 0.4F,
          -0.3F);
}

static void shoot(const Shot *shot, const Spell *shooter) {
    if (strstr(shooter->figure, "dragon")) {
        comet(shot, COLOR_FLAME, 0.2F, 0);
    } else if (flying(shot)) {
        Vec head = vec_between(shot->from, shot->to, shot->flight);
        Vec tail = vec_towards(head, shot->from, shot->side * 0.45F);
        draw_line(shot->ui, tail, head, shot->side / 11, COLOR_INK);
        draw_line(shot->ui, tail, head, shot->side / 22, COLOR_PARCHMENT);
        mote(shot, head, 0.05F, COLOR_GOLD);
    }
    clash(shot);
}

static void perish(const Shot *shot, Color victim) {
    Cause cause = shot->event->cause;
    if (shot->event->target.species == SPECIES_WIZARD) {
        burst(shot, shot->to, victim, 32, 4, 0);
        ripple(shot, shot->to, victim, 3.5F);
    } else if (cause == CAUSE_DISBELIEF || cause == CAUSE_SWEPT) {
        burst(shot, shot->to, cause == CAUSE_SWEPT ? victim : COLOR_MIND, 7, 0.5F, 1);
    } else {
        puff(shot, vec_moved(shot->to, 0, shot->side / 4), color_fade(COLOR_SMOKE, 0.5F));
    }
}

static void draw_shot(const Shot *shot, const Scene *scene) {
    const Event *event = shot->event;
    switch (event->kind) {
    case EVENT_ANNOUNCED: charge_staff(shot); break;
    case EVENT_ABANDONED:
    case EVENT_RETURNED: puff(shot, shot->from, COLOR_SMOKE); break;
    case EVENT_CAST: cast(shot); break;
    case EVENT_APPEARED: conjure(shot); break;
    case EVENT_UPGRADED:
        if (event->spell != NO_SPELL) bestow(shot);
        break;
    case EVENT_BLASTED: blast(shot); break;
    case EVENT_JUDGED: judge(shot); break;
    case EVENT_DISBELIEVED: stare(shot); break;
    case EVENT_SUBVERTED: beguile(shot); break;
    case EVENT_STRUCK: clash(shot); break;
    case EVENT_SHOT: shoot(shot, &scene->rules->spells[event->piece.species]); break;
    case EVENT_BURNED: burst(shot, shot->to, COLOR_FLAME, 8, 0.5F, 1); break;
    case EVENT_GIFTED: burst(shot, shot->from, COLOR_GOOD, 14, 0.9F, 0.8F); break;
    case EVENT_DESTROYED:
        perish(shot, palette_owner(lineup_colour(&scene->lineup, event->target.owner)));
        break;
    default: break;
    }
}

// With reduced motion, a light swells and fades on the square where a spell or a blow lands.
static void glow_only(const Shot *shot, const Cue *cue) {
    if (cue->impact == cue->start) return;
    float opacity = shot->flight * (1 - shot->after);
    Vec at = shot->event->kind == EVENT_UPGRADED ? shot->from : shot->to;
    draw_line(shot->ui, shot->from, at, shot->side / 20, color_fade(shot->owner, 0.7F * opacity));
    draw_glow(shot->ui, at, shot->side, color_fade(shot->owner, opacity));
}

void effects_draw(Ui *ui, Grid grid, const Scene *scene, const Cue *cue) {
    const Event *event = &cue->event;
    Shot shot = {.ui = ui,
                 .event = event,
                 .spell = &scene->rules->spells[event->spell],
                 .from = grid_centre(grid, event->from),
                 .to = grid_centre(grid, event->to),
                 .side = grid.side,
                 .flight = cue_share(scene->clock, cue->start, cue->impact - cue->start),
                 .after = cue_share(scene->clock, cue->impact, 500),
                 .owner = palette_owner_text(lineup_colour(&scene->lineup, event->seat)),
                 .seed = (uint64_t)cue->start + (uint64_t)event->to};
    if (shot.after >= 1) return;
    if (scene->reduced_motion)
        glow_only(&shot, cue);
    else
        draw_shot(&shot, scene);
}
