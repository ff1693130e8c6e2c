#include "site.h"
#include "support/gltf_writer.h"

LEVEL_SUITE(regions);

static int32_t room_at(const feint_level *level, double x, double y, double z) {
    int32_t room = feint_level_region_at(level, AT(x, y, z)).room;
    cr_assert_geq(room, 0, "no room at %g, %g, %g", x, y, z);
    return room;
}

static void wall_with_gap(double z, double width) {
    block(-6, 0, z - 0.1, /**/ -width / 2, 2.8, z + 0.1);
    block(width / 2, 0, z - 0.1, /**/ 6, 2.8, z + 0.1);
}

Test(regions, a_doorway_divides_rooms_but_a_wide_arch_or_furniture_does_not) {
    ground(6);
    wall_with_gap(-2, 1.2);
    wall_with_gap(2, 2.4);
    obstacle(AT(3, 0, -4), AT(1, 2, 3.8), 0);
    const feint_level *level = bake_site();
    cr_assert_neq(room_at(level, 0, 0, -4), room_at(level, 0, 0, 0));
    cr_assert_eq(room_at(level, 0, 0, 4), room_at(level, 0, 0, 0));
    cr_assert_eq(room_at(level, 5, 0, -4), room_at(level, 0, 0, -4));
    cr_assert_eq(room_at(level, 3, 0, -4), room_at(level, 0, 0, -4));
    cr_assert_eq(room_at(level, -4, 0, -2.12), room_at(level, 0, 0, -4));
    cr_assert_eq(room_at(level, -4, 1.5, -1.88), room_at(level, 0, 0, 0));
}

Test(regions, stairs_change_floor_and_room_half_way_up) {
    ground(9);
    feint_vec3 top = stairs(0.2, 0.3, 15);
    block(-6, 0, -6, /**/ -3, 0.9, -3);
    feint_level *level = bake_site();
    feint_region_request places[] = {
        {{0, 0, -3}}, {{-4.5f, 0.9f, -4.5f}}, {{0, 1.2f, 1.65f}}, {{0, 2, 2.85f}},
        {top},        {{40, 0, 0}},           {{NAN, 0, 0}}};
    const int32_t floors[] = {0, 0, 0, 1, 1, -1, -1};
    feint_level_host(level).find_regions(level, places, 7);
    for (int i = 0; i < 7; i++) {
        cr_assert_eq(places[i].floor, floors[i], "place %d is on floor %d", i, places[i].floor);
    }
    cr_assert_neq(places[0].room, places[4].room);
    cr_assert_eq(places[5].room, -1);
}

Test(regions, a_point_inside_upstairs_furniture_is_upstairs) {
    ground(5);
    block(-5, 2.8, -5, /**/ 5, 3, 5);
    block(-0.5, 3, -0.5, /**/ 0.5, 3.8, 0.5);
    const feint_level *level = bake_site();
    cr_assert_eq(room_at(level, 0, 3, 0), room_at(level, 3, 3, 3));
    cr_assert_neq(room_at(level, 0, 3, 0), room_at(level, 0, 0, 0));
}

Test(regions, empties_mark_rooms_and_floors) {
    ground(6);
    block(-6, 0, 3, /**/ 6, 1, 6);
    use_model(write_gltf("marks.gltf",
                         NODES({"room_west", .at = {-4, 0, 0}}, {"Room.001", .at = {4, 1, 0}},
                               {"roomba", .at = {-4, 0, -5}}, {"floor_0"}, {"floor_1", .at = {0, 1, 0}}),
                         NULL));
    const feint_level *level = bake_site();
    cr_assert_neq(room_at(level, -0.5, 0, 0), room_at(level, 0.5, 0, 0));
    cr_assert_eq(room_at(level, -0.5, 0, 0), room_at(level, -4, 0, -5));
    cr_assert_eq(feint_level_region_at(level, AT(0, 1, 5)).floor, 1);
}

Test(regions, meshes_mark_rooms_even_when_left_out) {
    ground(6);
    use_model(scratch_text("rooms.obj", "o room_hall\nv -6 0 -6\nv -6 2 6\nv 6 0 6\nf 1 2 3\n"
                                        "o room_nook\nv 1 0 1\nv 1 2 3\nv 3 0 3\nf 4 5 6\n"));
    site.left_out = (const char *[]){"room_hall", "room_nook"};
    site.left_out_count = 2;
    const feint_level *level = bake_site();
    cr_assert_eq(room_at(level, 1.1, 0, 1.1), room_at(level, 2.9, 0, 2.9));
    cr_assert_eq(room_at(level, 0.9, 0, 2), room_at(level, 3.1, 0, 2));
    cr_assert_neq(room_at(level, 0.9, 0, 2), room_at(level, 1.1, 0, 2));
}
