#include "support/gltf_writer.h"
#include "support/program.h"

static const char *walker(void) {
    return write_gltf(
        "walker.gltf",
        NODES({"root"}, {"hips", "root", .at = {0, 1, 0}, .box = 1}, {"left", "hips"}, {"right", "hips"}),
        TAKES({"walk", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 2, 0, 0.5, 3)},
                                {"root", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(0), /**/ 2, YAW(90))})},
              {"nod", CHANNELS({"hips", FEINT_ROTATION, KEYS(0, PITCH(0), /**/ 0.7771, PITCH(20))})}));
}

Test(inspect, json_is_one_object_with_joints_meshes_and_takes) {
    program_result result = RUN("feint", "inspect", walker(), "--json");
    cr_assert_eq(result.exit_status, 0);
    cr_assert_str_eq(
        result.output,
        "{\"joints\":[\"root\",\"hips\",\"left\",\"right\"],\"meshes\":[\"skin\"],\"takes\":["
        "{\"name\":\"walk\",\"length\":2.0,\"travel\":[0.0,0.5,3.0],\"frame_rate\":30.0,"
        "\"motion\":{\"x\":0.0,\"z\":3.0,\"yaw\":90.0}},"
        "{\"name\":\"nod\",\"length\":0.7771,\"travel\":[0.0,0.0,0.0],\"frame_rate\":null,"
        "\"motion\":{\"x\":0.0,\"z\":0.0,\"yaw\":0.0}}],"
        "\"root\":\"root\",\"size\":[1.0,1.0,1.0],\"lower\":[-0.5,0.5,-0.5],\"upper\":[0.5,1.5,0.5]}\n");
}

Test(inspect, text_shows_the_skeleton_and_what_each_take_does) {
    const char *output = RUN("feint", "inspect", walker()).output;
    assert_holds(output, "4 joints; root motion comes from `root`\n  root > hips\n    left\n    right\n");
    assert_holds(output, "12 triangles, skinned");
    assert_holds(output, "60f at 30 fps   3.000 m forward at 1.50 m/s, turns 90 degrees left\n");
    assert_holds(output, "in place\n");
}

Test(inspect, an_obj_is_the_pose_with_root_motion_left_in) {
    const char *obj = scratch_path("pose.obj");
    cr_assert_eq(RUN("feint", "inspect", walker(), "--obj", obj).exit_status, 0);
    assert_holds(read_whole(obj, NULL), "o skin\nv -0.500000 0.500000 -0.500000\n");
    assert_holds(read_whole(obj, NULL), "\nf 1 3 2\n");
    const char *times[] = {"1", "1s", "1000ms", "30f"};
    for (int i = 0; i < 4; i++) {
        cr_assert_eq(
            RUN("feint", "inspect", walker(), "--obj", obj, "--take", "walk", "--time", times[i]).exit_status,
            0);
        assert_holds(read_whole(obj, NULL), "o skin\nv -0.500000 0.750000 1.000000\n");
    }
}

Test(inspect, bad_input_exits_with_1_and_leaves_the_old_obj) {
    const char *obj = scratch_text("pose.obj", "old");
    assert_fails(RUN("feint", "inspect", walker(), "--obj", obj, "--take", "run"), 1,
                 "no take `run`; it has these:\n  walk\n  nod\n");
    assert_fails(RUN("feint", "inspect", walker(), "--obj", obj, "--take", "nod", "--time", "3f"), 1,
                 "no frame rate");
    assert_fails(RUN("feint", "inspect", scratch_text("empty.fbx", ""), "--obj", obj), 1,
                 "empty.fbx: the file is empty");
    assert_fails(RUN("feint", "inspect", write_gltf("bare.gltf", NODES({"root"}), NULL), "--obj", obj), 1,
                 "no mesh");
    assert_fails(RUN("feint", "inspect", walker(), "--json", "--obj", scratch_path("no/pose.obj")), 1,
                 "no/pose.obj");
    cr_assert_str_eq(read_whole(obj, NULL), "old");
}

Test(inspect, a_bad_command_line_exits_with_2) {
    const char *obj = scratch_path("pose.obj");
    assert_fails(RUN("feint", "inspect"), 2, "usage");
    assert_fails(RUN("feint", "inspect", walker(), "--take", "walk"), 2, "usage");
    assert_fails(RUN("feint", "inspect", walker(), "--obj", obj, "--time", "1"), 2, "usage");
    const char *times[] = {"", "soon", "-1", "1m", "nan", "inf", "0x1f"};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        assert_fails(RUN("feint", "inspect", walker(), "--obj", obj, "--take", "walk", "--time", times[i]), 2,
                     "is not a time");
    }
}
