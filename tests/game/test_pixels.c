#include "game/ui/pixels/atlas.h"
#include "game/ui/pixels/cache.h"
#include "game/ui/pixels/shapes.h"
#include "game/ui/sprite.h"
#include "sim/json/rule_set.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { SIZE = 64 };
#define WHITE 0xffffffffU

static Canvas blank(void) {
    return (Canvas){image_new(SIZE, SIZE), {0, 0, SIZE, SIZE}};
}

// In pixels. It frees the canvas.
static float area_covered(Canvas *canvas) {
    float area = 0;
    for (int i = 0; i < SIZE * SIZE; i++) area += (float)(canvas->image.pixels[i] >> 24) / 255;
    image_free(&canvas->image);
    return area;
}

static float next_between(uint64_t *seed, float low, float high) {
    *seed = hash_number(*seed, 1);
    return low + (high - low) * (float)(*seed % 10000) / 10000;
}

TEST(shapes_cover_their_true_area) {
    Canvas canvas = blank();
    shape_round(&canvas, (Rect){10.3F, 9.6F, 40, 40}, 20, 0, WHITE);
    assert_float_equal(area_covered(&canvas), 1256.6F, 4);
    canvas = blank();
    shape_round(&canvas, (Rect){10.3F, 9.6F, 40, 40}, 20, 5, WHITE);
    assert_float_equal(area_covered(&canvas), 549.8F, 4);
    canvas = blank();
    shape_round(&canvas, (Rect){4, 4, 50, 20}, 0, 2, WHITE);
    assert_float_equal(area_covered(&canvas), 264, 0.1F);
    canvas = blank();
    shape_polygon(&canvas, (Vec[]){{5.5F, 5}, {55.5F, 15}, {25.5F, 45}}, 3, WHITE);
    assert_float_equal(area_covered(&canvas), 900, 2);
}

static void draw_something(const Canvas *canvas, const Image *sprite, uint64_t seed) {
    Vec at[3];
    for (int i = 0; i < 3; i++)
        at[i] = (Vec){next_between(&seed, -60, 120), next_between(&seed, -60, 120)};
    float size = next_between(&seed, 0, 90);
    shape_polygon(canvas, at, 3, 0x80402010);
    shape_round(canvas, (Rect){at[0].x, at[0].y, size, size / 2}, size / 7, (float)(seed % 4),
                0x80102040);
    canvas_glow(canvas, at[1], size, 0x80808000);
    canvas_blit(canvas, sprite, (int)at[2].x, (int)at[2].y, sprite->h + (int)(seed % 3),
                0xc0c00000);
    canvas_warp(canvas, sprite, (Warp){{3, 4}, at[1], {size / 20, 2}, size}, PIXEL_UNTINTED);
}

TEST(a_clip_hides_what_is_outside_and_changes_nothing_inside) {
    Image sprite = image_new(13, 11);
    for (int i = 0; i < sprite.w * sprite.h; i++)
        sprite.pixels[i] = pixel_from_color((uint32_t)hash_number(0, i));
    for (uint64_t seed = 0; seed < 400; seed++) {
        Canvas whole = blank();
        Canvas clipped = blank();
        clipped.clip = (Area){9, 14, 42 + (int)(seed % 4), 51};
        draw_something(&whole, &sprite, seed);
        draw_something(&clipped, &sprite, seed);
        for (int i = 0; i < SIZE * SIZE; i++) {
            Area pixel = {i % SIZE, i / SIZE, i % SIZE + 1, i / SIZE + 1};
            int expected =
                area_overlap(pixel, clipped.clip).right ? (int)(whole.image.pixels[i] >> 24) : 0;
            assert_in_range(abs((int)(clipped.image.pixels[i] >> 24) - expected), 0,
                            expected ? 2 : 1);
        }
        image_free(&whole.image);
        image_free(&clipped.image);
    }
    image_free(&sprite);
}

TEST(scaling_to_any_size_keeps_a_flat_colour) {
    Canvas source = blank();
    canvas_fill(&source, source.clip, 0xff3d6350);
    for (int size = 1; size < 200; size += 3) {
        Image scaled = image_resample(&source.image, (Rect){0, 0, SIZE, SIZE}, size, 201 - size);
        for (int i = 0; i < scaled.w * scaled.h; i++)
            assert_int_equal(scaled.pixels[i], 0xff3d6350);
        image_free(&scaled);
    }
    image_free(&source.image);
}

TEST(the_cache_keeps_what_is_in_use_and_drops_the_oldest_of_the_rest) {
    Cache cache = {0};
    for (Hash frame = 1; frame <= 100; frame++) {
        cache_get(&cache, 0)->ready = true;
        *cache_get(&cache, frame) =
            (CacheEntry){true, image_new(100, 100), .key = frame, .used = cache.frame};
        cache_end_frame(&cache, 400000);
    }
    assert_true(cache_get(&cache, 0)->ready);
    assert_true(cache_get(&cache, 99)->ready);
    assert_false(cache_get(&cache, 89)->ready);
    cache_clear(&cache);
}

static void assert_decodes(const char *name, int owner, int width) {
    const AtlasPage *page = atlas_find(name, owner, width);
    if (!page) {
        fail_msg("the atlas lacks %s: run data/bake.sh", name);
        return;
    }
    Image image = atlas_decode(page);
    assert_int_equal(image.w, page->width);
    assert_true(image.w >= width);
    image_free(&image);
}

TEST(the_atlas_has_every_figure_large_enough_for_a_4k_board) {
    static Rules rules;
    rule_set_builtin(&rules);
    for (SpellId spell = FIRST_SPELL; spell < rules.spell_end; spell++)
        assert_decodes(rules.spells[spell].figure, 0, 219);
    for (int owner = 0; owner < PALETTE_OWNERS; owner++)
        assert_decodes(sprite_wizard(owner), owner, 219);
    assert_decodes("scenery/ground", 0, 1920);
    assert_decodes("scenery/title", 0, 2560);
    assert_ptr_not_equal(atlas_find("magic-castle", 0, 0), atlas_find("magic-castle", 7, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(a_clip_hides_what_is_outside_and_changes_nothing_inside),
        cmocka_unit_test(scaling_to_any_size_keeps_a_flat_colour),
        cmocka_unit_test(the_cache_keeps_what_is_in_use_and_drops_the_oldest_of_the_rest),
        cmocka_unit_test(the_atlas_has_every_figure_large_enough_for_a_4k_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
