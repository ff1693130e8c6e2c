// A creature on legs, sent through levels by `go`.
#include "base/vector.h"
#include "feint/legs.h"
#include "site.h"
#include "support/program.h"

#include <string.h>

LEVEL_SUITE(walker);

#define TICK (1.0 / 60)

static const char *walker_path(void) {
    return corpus_path("../creatures/walker.yaml");
}

static const feint_pack *walker(void) {
    char *yaml = read_whole(walker_path(), NULL);
    // The harness adds its own.
    *strstr(yaml, "feint: 1") = '#';
    site.height = 0.9f;
    return pack_of(yaml);
}

static fight *send(const feint_pack *pack, feint_level *level, feint_vec3 from, feint_vec3 to) {
    fight *trip = fight_with(pack, &(fight_options){.host = feint_level_host(level), .shows = SHOW(EMIT)});
    cr_assert_eq(feint_creature_remove(trip->world, trip->creature), FEINT_OK);
    post_target(trip, 0, to);
    trip->creature = fight_spawn(trip, from);
    return trip;
}

static void assert_arrives(const feint_pack *pack, feint_level *level, feint_vec3 from, feint_vec3 to) {
    fight *trip = send(pack, level, from, to);
    double allowed = 1.25 * path_length(level, from, to) / 1.5 + 2;
    for (int second = 1; second <= allowed && !fight_count(trip, FEINT_EVENT_EMIT, "arrived"); second++) {
        fight_to(trip, second);
    }
    feint_vec3 at = fight_body(trip).position;
    cr_assert(fight_count(trip, FEINT_EVENT_EMIT, "arrived") == 1 && vec3_distance(at, to) < 0.4 + site.step,
              "from %g,%g,%g to %g,%g,%g it got to %g,%g,%g", from.x, from.y, from.z, to.x, to.y, to.z, at.x,
              at.y, at.z);
}

static void assert_arrives_anywhere(const char *name) {
    const feint_pack *pack = walker();
    use_model(corpus_path(name));
    feint_level *level = bake_site();
    uint64_t state = 1;
    for (int i = 0; i < 50; i++) {
        feint_vec3 from;
        feint_vec3 to;
        connected_pair(level, &state, &from, &to);
        assert_arrives(pack, level, from, to);
    }
}

Test(walker, arrives_between_any_two_points_of_a_dungeon) {
    assert_arrives_anywhere("levels/recast/dungeon.obj");
}

Test(walker, arrives_between_any_two_points_of_overlapping_floors) {
    assert_arrives_anywhere("levels/recast/nav_test.obj");
}

/// The top of the flight that `stairs` builds, or the floor beside it.
static double stair_height(double riser, double tread, feint_vec3 point, double margin) {
    bool is_on_flight = fabsf(point.x) <= 1 + margin && point.z >= -margin;
    return is_on_flight ? riser * fmin(floor((point.z + margin) / tread) + 1, 12) : 0;
}

static void assert_treads_well(fight *trip, double riser, double tread) {
    feint_stance before = {0};
    for (int tick = 1; !fight_count(trip, FEINT_EVENT_EMIT, "arrived"); tick++) {
        cr_assert_lt(tick, 600, "it never arrives on risers of %g and treads of %g", riser, tread);
        fight_to(trip, tick * TICK);
        feint_stance now;
        cr_assert_eq(feint_creature_legs(trip->world, trip->creature, &now), FEINT_OK);
        for (uint32_t i = 0; i < now.count; i++) {
            feint_vec3 tip = now.legs[i].joints[now.legs[i].bone_count];
            const char *where = text("risers %g, treads %g, tick %d, foot at %g,%g,%g", riser, tread, tick,
                                     tip.x, tip.y, tip.z);
            cr_assert_geq(tip.y, stair_height(riser, tread, tip, -1e-3) - 1e-3, "inside a step: %s", where);
            cr_assert(!now.legs[i].planted || tip.y <= stair_height(riser, tread, tip, 1e-3) + 0.02,
                      "in the air: %s", where);
            cr_assert(!now.legs[i].planted || !before.legs[i].planted ||
                          vec3_distance(tip, before.legs[i].joints[now.legs[i].bone_count]) < 1e-3,
                      "sliding: %s", where);
        }
        before = now;
    }
}

Test(walker, goes_up_and_down_stairs_with_sure_feet) {
    static const double flights[][2] = {{0.10, 0.25}, {0.14, 0.5}, {0.18, 0.28}, {0.22, 0.25}, {0.22, 0.33}};
    for (size_t i = 0; i < sizeof flights / sizeof *flights; i++) {
        clear_site();
        const feint_pack *pack = walker();
        ground(10);
        feint_vec3 top = stairs(flights[i][0], flights[i][1], 12);
        feint_level *level = bake_site();
        assert_treads_well(send(pack, level, AT(0, 0, -2), top), flights[i][0], flights[i][1]);
        assert_treads_well(send(pack, level, top, AT(0, 0, -2)), flights[i][0], flights[i][1]);
        assert_arrives(pack, level, AT(3, 0, top.z), top);
    }
}

/// The model is narrower than the walker, so a smaller one climbs it.
Test(walker, climbs_an_artists_open_stairs) {
    use_model(corpus_path("levels/kenney/stairsOpen.glb"));
    ground(4);
    block(1.82, 1.3, -0.8, /**/ 4, 1.34, 0);
    site.radius = 0.2f;
    site.height = 0.45f;
    site.step = 0.2f;
    const feint_pack *pack =
        pack_of("body: {radius: 0.2, height: 0.45, speed: 1.5}\nlegs: {count: 6, reach: 0.55}\n"
                "tree: [{go: target}, {emit: arrived}, {wait: forever}]");
    assert_arrives(pack, bake_site(), AT(3, 0, -0.4), AT(3, 1.34, -0.4));
}

static const char *write_site(void) {
    const char *obj = "";
    for (uint32_t i = 0; i < 3 * site.triangle_count; i++) {
        feint_vec3 at = site.triangles[i];
        obj = text("%sv %g %g %g\n%s", obj, at.x, at.y, at.z, i % 3 == 2 ? "f -3 -2 -1\n" : "");
    }
    return scratch_text("site.obj", obj);
}

static const char *last_line(program_result run) {
    cr_assert_eq(run.exit_status, 0, "%s", run.errors);
    return strstr(run.output, "ends at");
}

Test(walker, saved_half_way_up_ends_on_the_same_hash) {
    ground(8);
    stairs(0.2, 0.25, 12);
    const char *level = write_site();
    const char *saved = scratch_path("half.world");
#define RUN_ON_STAIRS(...) last_line(RUN("feint", "run", walker_path(), "--level", level, __VA_ARGS__))
    const char *whole = RUN_ON_STAIRS("--start", "0,0,-1", "--target", "0,2.4,5", "--for", "6s");
    const char *half =
        RUN_ON_STAIRS("--start", "0,0,-1", "--target", "0,2.4,5", "--for", "1.6s", "--save", saved);
    cr_assert_not_null(strstr(half, "ends at 0.000, 1."), "%s", half);
    cr_assert_not_null(strstr(whole, "ends at 0.000, 2.400, 4.600"), "%s", whole);
    cr_assert_str_eq(RUN_ON_STAIRS("--load", saved, "--for", "4.4s"), whole);
}

Test(walker, is_put_on_the_nearest_ground_or_told_why_not) {
    block(10, 0, 10, /**/ 14, 1, 14);
    const char *creature =
        scratch_text("still.yaml", "feint: 1\nbody: {radius: 0.4, height: 1}\ntree: {wait: forever}\n");
    program_result run =
        RUN("feint", "run", creature, "--level", write_site(), "--start", "12,9,12", "--for", "0");
    cr_assert_not_null(strstr(last_line(run), "12.000, 1.000, 12.000"));
    cr_assert_not_null(strstr(run.errors, "cannot stand at 12,9,12"));
    clear_site();
    ground(0.2);
    run = RUN("feint", "run", creature, "--level", write_site(), "--for", "1s");
    cr_assert_eq(run.exit_status, 1);
    cr_assert_not_null(strstr(run.errors, "site.obj: nothing is walkable"), "%s", run.errors);
}

Test(walker, fails_on_its_own_floor_under_a_target_with_no_stairs) {
    ground(5);
    block(-5, 2.8, -5, /**/ 5, 3, 5);
    fight *trip = send(pack_of(ONCE("{go: target}")), bake_site(), AT(0, 0, 0), AT(0, 3, 0));
    fight_to(trip, 1);
    cr_assert_eq(fight_count(trip, FEINT_EVENT_EMIT, "failed"), 1);
    ASSERT_AT(fight_body(trip).position, 0, 0, 0, 0);
}

Test(walker, reaches_furniture_from_beside_it) {
    ground(5);
    obstacle(AT(0, 0, 2), AT(2, 0.8, 1.6), 0);
    fight *trip = send(pack_of("body: {radius: 0.4, speed: 3}\n" ONCE("{go: target}")), bake_site(),
                       AT(0, 0, -3), AT(0, 0, 1.9));
    fight_to(trip, 3);
    cr_assert_eq(fight_count(trip, FEINT_EVENT_EMIT, "done"), 1);
    ASSERT_AT(fight_body(trip).position, 0, 0, 0.8, 0.15);
}

Test(walker, does_not_oscillate_at_0_4_m_a_tick) {
    ground(8);
    for (int i = 0; i < 4; i++) {
        block(i % 2 ? -2 : -8, 0, 3 * i - 4.6, /**/ i % 2 ? 8 : 2, 3, 3 * i - 4.4);
    }
    feint_level *level = bake_site();
    feint_vec3 goal = AT(0, 0, 7);
    fight *trip = send(pack_of("body: {radius: 0.4, speed: 24}\n" ONCE("{go: target, within: 0.1}")), level,
                       AT(0, 0, -7), goal);
    float left = INFINITY;
    for (int tick = 1; !fight_count(trip, FEINT_EVENT_EMIT, NULL); tick++) {
        cr_assert_lt(tick, 300);
        fight_to(trip, tick * TICK);
        float now = path_length(level, fight_body(trip).position, goal);
        cr_assert_leq(now, left + 1e-3f, "it goes back by %g m in tick %d", now - left, tick);
        left = now;
    }
    cr_assert_eq(fight_count(trip, FEINT_EVENT_EMIT, "done"), 1);
    ASSERT_NEAR(left, 0.1, 0.01);
}
