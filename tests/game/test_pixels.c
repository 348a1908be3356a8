#include "game/ui/pixels/atlas.h"
#include "game/ui/pixels/cache.h"
#include "game/ui/pixels/shapes.h"
#include "game/ui/sprite.h"
#include "sim/base/rng.h"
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

static float next_between(Rng *rng, float low, float high) {
    return low + (high - low) * (float)rng_below(rng, 10000) / 10000;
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
    Rng rng = {seed};
    Vec at[3];
    for (int i = 0; i < 3; i++)
        at[i] = (Vec){next_between(&rng, -60, 120), next_between(&rng, -60, 120)};
    float size = next_between(&rng, 0, 90);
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

// A blot with clear rows above and below, and ragged clear ends.
static Image blot(void) {
    Image image = image_new(21, 17);
    for (int y = 3; y < 15; y++)
        for (int x = y % 5; x < image.w - y % 7; x++)
            image_row(&image, y)[x] = pixel_from_color((uint32_t)hash_number(x, y));
    return image;
}

static void assert_same_picture(Canvas *a, Canvas *b) {
    assert_memory_equal(a->image.pixels, b->image.pixels, sizeof(Pixel) * SIZE * SIZE);
    image_free(&a->image);
    image_free(&b->image);
}

TEST(skipping_the_clear_parts_of_a_picture_changes_no_pixel) {
    Image plain = blot();
    Image surveyed = blot();
    image_survey(&surveyed);
    for (uint64_t seed = 0; seed < 400; seed++) {
        Canvas slow = blank();
        Canvas quick = blank();
        draw_something(&slow, &plain, seed);
        draw_something(&quick, &surveyed, seed);
        assert_same_picture(&slow, &quick);
    }
    image_free(&plain);
    image_free(&surveyed);
}

TEST(a_warp_that_only_moves_a_picture_is_a_plain_copy) {
    Image sprite = blot();
    image_survey(&sprite);
    for (int at = -20; at < SIZE; at += 7) {
        Canvas copied = blank();
        Canvas warped = blank();
        canvas_blit(&copied, &sprite, at, 40 - at, sprite.h, PIXEL_UNTINTED);
        Warp warp = {{10, 15}, {(float)at + 10, 55 - (float)at}, {1, 1}, 0};
        canvas_warp(&warped, &sprite, warp, PIXEL_UNTINTED);
        assert_same_picture(&copied, &warped);
    }
    image_free(&sprite);
}

TEST(a_turned_and_stretched_picture_covers_its_true_area) {
    Canvas square = {image_new(12, 12), {0, 0, 12, 12}};
    canvas_fill(&square, square.clip, WHITE);
    for (int turn = 0; turn < 16; turn++) {
        Canvas canvas = blank();
        Warp warp = {{6, 10}, {32, 32}, {1.5F, 2}, 0.3927F * (float)turn};
        canvas_warp(&canvas, &square.image, warp, PIXEL_UNTINTED);
        assert_float_equal(area_covered(&canvas), 12 * 12 * 3, 3);
    }
    image_free(&square.image);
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
        cmocka_unit_test(skipping_the_clear_parts_of_a_picture_changes_no_pixel),
        cmocka_unit_test(a_warp_that_only_moves_a_picture_is_a_plain_copy),
        cmocka_unit_test(a_turned_and_stretched_picture_covers_its_true_area),
        cmocka_unit_test(scaling_to_any_size_keeps_a_flat_colour),
        cmocka_unit_test(the_cache_keeps_what_is_in_use_and_drops_the_oldest_of_the_rest),
        cmocka_unit_test(the_atlas_has_every_figure_large_enough_for_a_4k_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
