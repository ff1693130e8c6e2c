"""The Crane's skeleton and mesh. Its wings are built spread, and its stance folds them."""

from mathutils import Vector

from kit.mesh import Mesh, Paint, Skin, between
from kit.pose import At, paired
from kit.rig import Rig, Spring
from kit.shapes import Ring, ball, loft, spike, strand, tuft
from kit.space import FORWARD, LEFT, UP, Point, placement

SNOW = Paint("snow", 0xFBF6EC, 0.1)
PEARL = Paint("pearl", 0xE6D5CF, 0.06)
VERMILION = Paint("vermilion", 0xEE3A24, 0.15)
CRIMSON = Paint("crimson", 0xA81630, 0.08)
INK = Paint("ink", 0x262038)
GOLD = Paint("gold", 0xF5B83A, 0.2)
BRONZE = Paint("bronze", 0xB9772A)
JEWEL = Paint("jewel", 0x6FF5E4, 1)

HEAD = placement((0, 3.42, 0.72), scale=1.2)
SHOULDER = Vector((0.36, 2.42, 0.36))
WRIST = SHOULDER + Vector((0.82, 0, 0.08))
FOLDED = paired(wing=At(10, -4, -66), hand=At(0, 84, -14), fan=At(yaw=-22), fan_inner=At(yaw=-24))


def _build_rig() -> Rig:
    rig = Rig(FOLDED)
    rig.add_joint("hips", "root", (0, 2.0, -0.15))
    rig.add_joint("chest", "hips", (0, 2.15, 0.2))
    rig.add_joint("neck", "chest", (0, 2.35, 0.62))
    rig.add_joint("neck_middle", "neck", (0, 2.76, 0.78))
    rig.add_joint("neck_top", "neck_middle", (0, 3.12, 0.6))
    rig.add_joint("head", "neck_top", HEAD.translation)
    rig.add_joint("jaw", "head", HEAD @ Vector((0, -0.04, 0.2)))
    rig.add_joint("mouth", "head", HEAD @ Vector((0, -0.05, 0.95)))
    rig.add_joint("crest", "head", HEAD @ Vector((0, 0.16, 0)), Spring((0, 0.4, -0.6), 3.6, 0.35, 22))
    rig.add_joint("ribbon_left", "head", HEAD @ Vector((0.15, 0, -0.05)),
                  Spring((0.2, -0.2, -0.6), 3, 0.35, 28))
    rig.add_joint("wing_left", "chest", SHOULDER)
    rig.add_joint("hand_left", "wing_left", WRIST, Spring((1.4, 0, 0), 5.5, 0.55, 12))
    rig.add_joint("fan_left", "hand_left", WRIST)
    rig.add_joint("fan_inner_left", "fan_left", WRIST)
    rig.add_joint("wingtip_left", "hand_left", WRIST + Vector((1.75, 0, -0.2)))
    rig.add_joint("tail", "hips", (0, 2.02, -0.8), Spring((0, 0, -1), 3.5, 0.5, 12))
    rig.add_joint("train", "tail", (0, 2.0, -0.95))
    rig.add_joint("train_tip", "train", (0, 1.95, -2.0), Spring((0, -0.5, -1), 2.4, 0.4, 28))
    rig.add_joint("train_left", "tail", (0.05, 2.0, -0.95))
    rig.add_joint("train_tip_left", "train_left", (0.42, 1.88, -1.9), Spring((0.3, -0.5, -1), 2.7, 0.4, 28))
    rig.add_joint("thigh_left", "hips", (0.25, 1.85, -0.1))
    rig.add_joint("shin_left", "thigh_left", (0.28, 1.05, -0.42))
    rig.add_joint("foot_left", "shin_left", (0.28, 0.12, -0.05))
    rig.add_leg("foot_left", (0.28, 0, 0.42))
    return rig


RIG = _build_rig()


def _add_feather(mesh: Mesh, base: Point, yaw: float, length: float, width: float, paints: list[Paint],
                 skin: Skin) -> None:
    """Lies level, with a band for each paint. At a yaw of 0 it points left, and at 90 backward."""
    widths = {2: (0.7, 1, 0), 3: (0.6, 1, 0.9, 0), 5: (0.4, 0.75, 0.95, 1, 0.8, 0)}[len(paints)]
    with mesh.placed(placement(base, yaw=yaw) @ placement((0, 0, 0), pitch=-7)):
        strand(mesh, ((0, 0, 0), (length * 0.62, 0.03, length * 0.07), (length, -0.02, 0)),
               [width * share for share in widths], paints, skin, 3, flat=0.14)


def _add_wing(mesh: Mesh) -> None:
    loft(mesh, [
        Ring(SHOULDER + Vector((-0.16, 0, -0.1)), 0.2, 0.1, between("chest", "wing_left")),
        Ring(SHOULDER + Vector((0.25, 0.03, -0.02)), 0.24, 0.11, "wing_left"),
        Ring(WRIST + Vector((-0.08, 0.02, -0.04)), 0.17, 0.09, "wing_left"),
        Ring(WRIST + Vector((0.12, 0, -0.06)), 0, 0, "wing_left"),
    ], SNOW, 6)
    strand(mesh, (WRIST, WRIST + Vector((0.3, 0.04, 0.1)), WRIST + Vector((0.85, 0.02, 0.04))), (0.1, 0.1, 0),
           GOLD, "hand_left", 4, flat=0.6)
    for index in range(9):
        joint = ("hand_left", "fan_left", "fan_inner_left")[index // 3]
        base = WRIST + Vector((0.1 - 0.015 * index, -0.04 + 0.006 * index, -0.02 * index))
        _add_feather(mesh, base, 9.5 * index, 1.95 - 0.085 * index, 0.17,
                     [SNOW, SNOW, VERMILION, VERMILION, INK], joint)
        _add_feather(mesh, base + UP * 0.05, 9.5 * index + 4, 0.85 - 0.02 * index, 0.12, [PEARL, SNOW], joint)
    for index in range(5):
        base = SHOULDER + Vector((0.74 - 0.17 * index, 0.03, -0.08))
        _add_feather(mesh, base, 84 + 2 * index, 1.25 - 0.04 * index, 0.15, [SNOW, VERMILION, CRIMSON],
                     "wing_left")
        _add_feather(mesh, base + UP * 0.06, 86, 0.72, 0.14, [SNOW, SNOW, GOLD], "wing_left")


def _add_trunk(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0, 2.04, -1.05), 0.1, 0.08, "tail"),
        Ring((0, 2.02, -0.65), 0.3, 0.27, "hips"),
        Ring((0, 2.04, -0.2), 0.44, 0.43, "hips"),
        Ring((0, 2.13, 0.25), 0.46, 0.48, "chest"),
        Ring((0, 2.32, 0.58), 0.34, 0.34, between("chest", "neck", 0.4)),
        Ring((0, 2.56, 0.76), 0.2, 0.2, "neck"),
        Ring((0, 2.78, 0.77), 0.145, 0.15, between("neck", "neck_middle")),
        Ring((0, 2.96, 0.67), 0.125, 0.13, "neck_middle"),
        Ring((0, 3.14, 0.6), 0.12, 0.125, between("neck_middle", "neck_top")),
        Ring((0, 3.32, 0.64), 0.13, 0.14, between("neck_top", "head", 0.3)),
        Ring((0, 3.46, 0.72), 0.14, 0.15, "head"),
    ], [PEARL, SNOW, SNOW, SNOW, SNOW, VERMILION])
    for turn in range(0, 360, 40):
        with mesh.placed(placement((0, 2.66, 0.78), pitch=24) @ placement((0, 0, 0), yaw=turn)):
            tuft(mesh, ((0, 0, 0.1), (0, -0.14, 0.34), (0, -0.5, 0.46)), 0.14, [GOLD, INK, GOLD], "neck",
                 FORWARD + UP)
    with mesh.mirrored():
        for x, y, z in ((0.11, 2.2, 0.76), (0.28, 2.16, 0.62), (0.12, 1.98, 0.6)):
            tuft(mesh, ((x, y, z), (x * 1.2, y - 0.25, z + 0.04), (x, y - 0.48, z - 0.2)), 0.14,
                 [SNOW, SNOW, PEARL], "chest", FORWARD)


def _add_plume(mesh: Mesh, reach: Vector, root: str, tip: str) -> None:
    """A long tail feather that ends in an eye."""
    base = RIG[root]
    bend = RIG[tip]
    eye = bend + reach * 0.75
    loft(mesh, [
        Ring(base, 0.07, 0.025, root), Ring(base.lerp(bend, 0.55) + UP * 0.14, 0.14, 0.03, root),
        Ring(bend, 0.11, 0.03, between(root, tip)), Ring(bend + reach * 0.42, 0.055, 0.025, tip),
        Ring(eye - reach * 0.1, 0.2, 0.04, tip), Ring(eye + reach * 0.08, 0.22, 0.04, tip),
        Ring(bend + reach * 1.25 + UP * 0.22, 0, 0, tip),
    ], [CRIMSON, VERMILION, VERMILION, GOLD, GOLD, VERMILION], 4)
    loft(mesh, [Ring(eye - reach * 0.15, 0, 0, tip), Ring(eye, 0.11, 0.09, tip),
                Ring(eye + reach * 0.15, 0, 0, tip)], JEWEL, 4)


def _add_tail(mesh: Mesh) -> None:
    _add_plume(mesh, Vector((0, -0.8, -0.95)), "train", "train_tip")
    with mesh.mirrored():
        _add_plume(mesh, Vector((0.35, -0.75, -0.7)), "train_left", "train_tip_left")
        for x, rise in ((0.12, 0.62), (0.42, 0.36)):
            tuft(mesh, ((x * 0.3, 2.15, -0.7), (x, 2.15, -1.3), (x * 1.2, 2.15 + rise, -1.6)), 0.15,
                 [SNOW, SNOW, VERMILION], "tail")


def _add_leg(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0.22, 1.98, -0.06), 0.2, 0.27, between("hips", "thigh_left")),
        Ring((0.26, 1.62, -0.19), 0.18, 0.22, "thigh_left"),
        Ring((0.27, 1.34, -0.3), 0.11, 0.12, "thigh_left"),
        Ring((0.275, 1.3, -0.32), 0.06, 0.065, "thigh_left"),
        Ring((0.28, 1.15, -0.385), 0.06, 0.065, "thigh_left"),
        Ring(RIG["shin_left"], 0.1, 0.11, between("thigh_left", "shin_left")),
        Ring((0.28, 0.93, -0.375), 0.06, 0.065, "shin_left"),
        Ring((0.28, 0.26, -0.105), 0.055, 0.06, "shin_left"),
        Ring(RIG["foot_left"], 0.1, 0.11, between("shin_left", "foot_left")),
        Ring((0.28, 0.02, -0.03), 0.08, 0.09, "foot_left"),
    ], [SNOW, VERMILION, BRONZE, BRONZE, GOLD], 6, FORWARD)
    spike(mesh, (0.28, 0.4, -0.18), (0.28, 0.46, -0.48), 0.05, INK, "shin_left", 3)
    for yaw, length in ((0, 0.66), (42, 0.54), (-36, 0.54), (180, 0.36)):
        with mesh.placed(placement((0.28, 0, -0.04), yaw=yaw)):
            strand(mesh, ((0, 0.08, 0), (0, 0.02, length * 0.5), (0, 0.16, length * 0.75), (0, 0, length)),
                   (0.065, 0.05, 0.055, 0), [GOLD, GOLD, INK], "foot_left", 4)


def _add_head(mesh: Mesh) -> None:
    def coat(band: int, angle: float) -> Paint:
        return GOLD if band > 2 else VERMILION if angle < 45 and band else SNOW

    loft(mesh, [
        Ring((0, 0.03, -0.22), 0.07, 0.08, "head"), Ring((0, 0.04, -0.08), 0.17, 0.18, "head"),
        Ring((0, 0.04, 0.12), 0.165, 0.17, "head"), Ring((0, 0.02, 0.3), 0.095, 0.085, "head"),
        Ring((0, 0.01, 0.62), 0.06, 0.05, "head"), Ring((0, -0.04, 1.08), 0, 0, "head"),
    ], coat)
    loft(mesh, [Ring((0, -0.07, 0.12), 0.1, 0.06, "jaw"), Ring((0, -0.07, 0.34), 0.075, 0.045, "jaw"),
                Ring((0, -0.055, 0.98), 0, 0, "jaw")], lambda band, angle: CRIMSON if angle < 90 else BRONZE,
         4)
    for x, rise, length in ((0, 0.66, 0.36), (0.24, 0.5, 0.48), (-0.24, 0.5, 0.48), (0, 0.3, 0.8)):
        end = Vector((x, 0.16 + rise, -length))
        strand(mesh, ((0, 0.16, 0.12 - length * 0.2), (x * 0.3, 0.2 + rise * 0.8, -length * 0.15), end),
               (0.03, 0.045, 0.09, 0.02), [CRIMSON, VERMILION], "crest", 4, LEFT, 0.7)
        ball(mesh, end, (0.06, 0.06, 0.08), JEWEL, "crest", 4, 2)
    with mesh.mirrored():
        with mesh.placed(placement((0.145, 0.075, 0.15), yaw=62, roll=18)):
            ball(mesh, (0.03, 0, 0), (0.17, 0.075, 0.035), INK, "head", 6, 2)
            ball(mesh, (0, 0, 0.015), (0.085, 0.048, 0.04), JEWEL, "head", 6, 2)
        tuft(mesh, ((0.07, 0.11, 0.27), (0.2, 0.16, 0.1), (0.3, 0.3, -0.22)), 0.04, CRIMSON, "head", LEFT)
        tuft(mesh, ((0.13, -0.02, 0.02), (0.3, -0.02, -0.3), (0.22, -0.35, -0.45), (0.36, -0.42, -0.8)), 0.08,
             [SNOW, SNOW, VERMILION], "ribbon_left", LEFT)


def build_mesh() -> Mesh:
    mesh = Mesh()
    _add_trunk(mesh)
    _add_tail(mesh)
    with mesh.mirrored():
        _add_wing(mesh)
        _add_leg(mesh)
    with mesh.placed(HEAD):
        _add_head(mesh)
    return mesh
