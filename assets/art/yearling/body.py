"""The Yearling's skeleton and mesh."""

import math

from mathutils import Vector

from kit.mesh import Mesh, Paint, between
from kit.rig import Rig, Spring
from kit.shapes import Ring, ball, loft, spike, strand, stud, tuft
from kit.space import FORWARD, LEFT, UP, placement

HIDE = Paint("hide", 0x2F5FA8)
SHADE = Paint("shade", 0x23336E)
SCALE = Paint("scale", 0x45B5C4)
CREAM = Paint("cream", 0xF0DDB0)
GOLD = Paint("gold", 0xE8A833, 0.1)
IVORY = Paint("ivory", 0xFFF6E0, 0.1)
INK = Paint("ink", 0x15142B)
WINE = Paint("wine", 0x8E1A2E)
FLAME = Paint("flame", 0xE03E22, 0.12)
AMBER = Paint("amber", 0xFF8A22, 0.25)
SPARK = Paint("spark", 0xFFCF4D, 0.45)
EYE = Paint("eye", 0xFFF27A, 1)
FURNACE = Paint("furnace", 0xFF5A14, 1)

FIRE = [FLAME, AMBER, SPARK]
EMBERS = [WINE, FLAME, AMBER]
HEAD = placement((0, 2.0, 1.22), scale=1.12)


def _build_rig() -> Rig:
    rig = Rig()
    rig.add_joint("hips", "root", (0, 1.45, -0.9))
    rig.add_joint("spine", "hips", (0, 1.52, -0.3))
    rig.add_joint("chest", "spine", (0, 1.6, 0.3))
    rig.add_joint("neck", "chest", (0, 1.85, 0.75))
    rig.add_joint("head", "neck", HEAD.translation, Spring((0, 0, 0.9), 5, 0.6, 7))
    rig.add_joint("jaw", "head", HEAD @ Vector((0, -0.24, 0.1)))
    rig.add_joint("mouth", "head", HEAD @ Vector((0, -0.28, 0.8)))
    rig.add_joint("horn", "head", HEAD @ Vector((0, 0.6, 0.6)))
    rig.add_joint("beard", "jaw", HEAD @ Vector((0, -0.45, 0.45)), Spring((0, -0.5, 0), 3.2, 0.35, 25))
    rig.add_joint("ear_left", "head", HEAD @ Vector((0.42, 0.16, 0.16)), Spring((0.4, 0.1, 0), 5, 0.3, 18))
    rig.add_joint("mane_top", "head", (0, 2.35, 1.05), Spring((0, 0.6, -0.6), 3, 0.35, 16))
    rig.add_joint("mane_left", "head", (0.4, 1.95, 1.05), Spring((0.6, 0, -0.6), 3.3, 0.35, 16))
    rig.add_joint("tail", "hips", (0, 1.66, -1.28), Spring((0, 0.2, -0.6), 3.5, 0.5, 16))
    rig.add_joint("tail_middle", "tail", (0, 1.76, -1.68), Spring((0, 0.5, -0.3), 3, 0.45, 20))
    rig.add_joint("tail_tip", "tail_middle", (0, 2.12, -1.86), Spring((0, 0.7, 0), 2.8, 0.4, 26))
    rig.add_joint("arm_left", "chest", (0.56, 1.56, 0.55))
    rig.add_joint("forearm_left", "arm_left", (0.7, 0.9, 0.26))
    rig.add_joint("paw_left", "forearm_left", (0.68, 0.27, 0.6))
    rig.add_leg("paw_left", (0.68, 0, 0.98))
    rig.add_joint("thigh_left", "hips", (0.4, 1.4, -0.92))
    rig.add_joint("shin_left", "thigh_left", (0.56, 0.88, -0.56))
    rig.add_joint("foot_left", "shin_left", (0.56, 0.46, -1.16))
    rig.add_leg("foot_left", (0.56, 0, -0.72))
    return rig


RIG = _build_rig()


def _add_trunk(mesh: Mesh) -> None:
    def coat(band: int, angle: float) -> Paint:
        return SHADE if angle < 40 else HIDE if angle < 135 else CREAM if band % 2 else GOLD

    loft(mesh, [
        Ring((0, 1.5, -1.42), 0.18, 0.2, "hips"),
        Ring((0, 1.48, -1.18), 0.42, 0.39, "hips"),
        Ring((0, 1.5, -0.82), 0.46, 0.42, "hips"),
        Ring((0, 1.52, -0.48), 0.42, 0.4, between("hips", "spine")),
        Ring((0, 1.52, -0.16), 0.53, 0.55, "spine"),
        Ring((0, 1.55, 0.16), 0.64, 0.7, between("spine", "chest")),
        Ring((0, 1.58, 0.52), 0.68, 0.74, "chest"),
        Ring((0, 1.66, 0.86), 0.56, 0.66, between("chest", "neck", 0.3)),
        Ring((0, 1.86, 1.2), 0.36, 0.42, between("neck", "head")),
    ], coat, sides=10)
    with mesh.mirrored():
        for row, height in enumerate((1.78, 1.58, 1.38)):
            for column in range(4):
                z = 0.02 - 0.22 * column - 0.11 * (row % 2)
                y = 1.55 + (height - 1.55) * (1.15 - 0.12 * column)
                stud(mesh, mesh.find_spot((2, y, z), (0, y, z)), (0.085, 0.12, 0.045), SCALE, 4, -FORWARD)
    ridge = [mesh.find_spot((0, 3, z), (0, 0, z)) for z in (-0.1, -0.36, -0.62, -0.88, -1.1)]
    for index, spot in enumerate(ridge):
        size = 0.5 - 0.05 * index
        base = spot.point - UP * 0.06
        strand(mesh, (base, base + UP * size * 0.7, base + Vector((0, size * 0.8, -size * 0.75))),
               (0.09, 0.07, 0), [GOLD, SPARK], spot.skin, 3, FORWARD, 2)


def _add_toes(mesh: Mesh, front: Vector, size: float, joint: str) -> None:
    with mesh.placed(placement(front, scale=size)):
        for side in (-1, 0, 1):
            with mesh.placed(placement((0.155 * side, 0, -0.05 * abs(side)), yaw=14 * side)):
                loft(mesh, [Ring((0, 0.14, -0.26), 0.1, 0.14, joint),
                            Ring((0, 0.13, -0.06), 0.105, 0.13, joint),
                            Ring((0, 0.09, 0.04), 0.06, 0.075, joint)], CREAM, 5)
                spike(mesh, (0, 0.11, 0.02), (0, 0.01, 0.2), 0.058, INK, joint, 3)


def _add_foreleg(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0.48, 2.0, 0.58), 0.12, 0.2, between("chest", "arm_left", 0.3)),
        Ring((0.6, 1.58, 0.54), 0.33, 0.44, "arm_left"),
        Ring((0.68, 1.18, 0.38), 0.27, 0.33, "arm_left"),
        Ring(RIG["forearm_left"], 0.22, 0.25, between("arm_left", "forearm_left")),
        Ring((0.7, 0.66, 0.4), 0.24, 0.26, "forearm_left"),
        Ring((0.68, 0.34, 0.56), 0.18, 0.19, between("forearm_left", "paw_left", 0.3)),
        Ring((0.68, 0.2, 0.63), 0.26, 0.26, "paw_left"),
        Ring((0.68, 0, 0.64), 0.26, 0.25, "paw_left"),
    ], [HIDE, HIDE, HIDE, HIDE, SHADE], 7, FORWARD)
    loft(mesh, [Ring((0.685, 0.49, 0.48), 0.245, 0.26, "forearm_left"),
                Ring((0.68, 0.37, 0.545), 0.23, 0.245, "forearm_left")], GOLD, 7, FORWARD)
    _add_toes(mesh, Vector((0.68, 0, 0.98)), 1.12, "paw_left")
    for drop, length in ((0, 0.5), (0.2, 0.38)):
        base = Vector((0.76, 0.86 - drop, 0.2 + drop * 0.5))
        bend, tip = Vector((0.2, 0.1, -0.8)), Vector((0.35, 1.1, -0.7))
        tuft(mesh, (base, base + bend * length, base + tip * length), 0.14, FIRE, "forearm_left", LEFT)


def _add_hind_leg(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0.3, 1.8, -1.0), 0.1, 0.2, between("hips", "thigh_left", 0.3)),
        Ring((0.42, 1.42, -0.92), 0.28, 0.44, "thigh_left"),
        Ring((0.52, 1.08, -0.74), 0.25, 0.35, "thigh_left"),
        Ring((0.56, 0.82, -0.7), 0.19, 0.25, between("thigh_left", "shin_left", 0.6)),
        Ring((0.56, 0.6, -1.0), 0.14, 0.16, "shin_left"),
        Ring((0.56, 0.42, -1.12), 0.14, 0.16, between("shin_left", "foot_left", 0.7)),
        Ring((0.56, 0.18, -1.02), 0.2, 0.2, "foot_left"),
        Ring((0.56, 0, -1.0), 0.22, 0.21, "foot_left"),
    ], [HIDE, HIDE, HIDE, HIDE, SHADE], 7, FORWARD)
    _add_toes(mesh, Vector((0.56, 0, -0.72)), 0.92, "foot_left")
    tuft(mesh, ((0.58, 0.42, -1.16), (0.62, 0.36, -1.56), (0.64, 0.8, -1.6)), 0.13, FIRE, "foot_left", LEFT)
    for y, z in ((1.52, -0.8), (1.52, -1.04), (1.32, -0.92), (1.32, -0.68), (1.12, -0.78)):
        stud(mesh, mesh.find_spot((2, y, z), (0, y, z)), (0.085, 0.12, 0.045), SCALE, 4, -FORWARD)


def _add_tail(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0, 1.62, -1.22), 0.16, 0.16, "hips"),
        Ring((0, 1.64, -1.5), 0.11, 0.11, "tail"),
        Ring((0, 1.8, -1.74), 0.09, 0.09, between("tail", "tail_middle")),
        Ring((0, 2.02, -1.85), 0.085, 0.085, "tail_middle"),
        Ring((0, 2.14, -1.86), 0.14, 0.14, "tail_tip"),
    ], [HIDE, HIDE, SHADE, GOLD], 5)
    base = RIG["tail_tip"]
    strand(mesh, (base, base + Vector((0, 0.45, -0.2)), base + Vector((0, 0.6, 0.2)), base + UP * 0.95),
           (0.1, 0.24, 0.15, 0), FIRE, "tail_tip", 4, FORWARD)
    for yaw in (45, 135, 225, 315):
        with mesh.placed(placement(base, yaw=yaw)):
            tuft(mesh, ((0, 0, 0), (0, 0.2, 0.42), (0, 0.45, 0.14), (0, 0.66, 0.36)), 0.15, EMBERS,
                 "tail_tip", FORWARD - UP)


def _add_skull(mesh: Mesh) -> None:
    def coat(band: int, angle: float) -> Paint:
        return WINE if angle > 150 and band else CREAM if band > 2 and angle > 30 else HIDE

    loft(mesh, [
        Ring((0, 0.04, -0.2), 0.36, 0.34, "head"),
        Ring((0, 0.06, 0.14), 0.47, 0.36, "head"),
        Ring((0, 0.06, 0.42), 0.42, 0.3, "head"),
        Ring((0, -0.06, 0.52), 0.31, 0.17, "head"),
        Ring((0, -0.06, 0.72), 0.33, 0.16, "head"),
        Ring((0, -0.07, 0.86), 0.24, 0.13, "head"),
    ], coat, 8, boxy=0.45, ridged=False)
    loft(mesh, [Ring((0, 0.1, 0.68), 0.09, 0.04, "head"), Ring((0, 0.07, 0.84), 0.17, 0.095, "head"),
                Ring((0, 0.04, 0.92), 0.11, 0.06, "head")], WINE, 5, -UP)
    ball(mesh, (0, -0.26, 0.26), (0.27, 0.17, 0.24), FURNACE, between("head", "jaw"), 6, 3)
    strand(mesh, ((0, 0.28, 0.36), (0, 0.48, 0.62), (0, 0.8, 0.6)), (0.12, 0.095, 0.06, 0), [GOLD, IVORY],
           "head", 5, FORWARD)


def _add_face(mesh: Mesh) -> None:
    with mesh.placed(placement((0.27, 0.17, 0.485), yaw=27, roll=18, pitch=-14, scale=1.1)):
        ball(mesh, (0, 0, 0), (0.18, 0.115, 0.05), INK, "head", 6, 2)
        ball(mesh, (0, 0, 0.025), (0.14, 0.085, 0.06), EYE, "head", 6, 3)
        ball(mesh, (-0.015, 0.005, 0.075), (0.018, 0.055, 0.02), INK, "head", 4, 2)
    tuft(mesh, ((0.04, 0.2, 0.58), (0.3, 0.42, 0.56), (0.5, 0.36, 0.44), (0.66, 0.54, 0.3)), 0.085,
         [CREAM, IVORY], "head", FORWARD + UP * 0.5)
    strand(mesh, ((0.26, 0.3, 0.14), (0.95, 0.45, -0.02), (1.15, 0.95, 0.2), (0.72, 1.14, 0.68)),
           (0.17, 0.16, 0.14, 0.11, 0.07, 0), [SHADE, CREAM, IVORY], "head", 6, FORWARD)
    strand(mesh, ((0.4, 0.14, 0.2), (0.68, 0.12, 0.26), (0.92, 0.26, 0.12)), (0.07, 0.15, 0),
           lambda band, angle: WINE if angle > 150 else HIDE, "ear_left", 3, -FORWARD, 0.6)
    for y, length in ((-0.04, 0.44), (-0.2, 0.36)):
        tuft(mesh, ((0.3, y, 0.46), (0.3 + length * 0.7, y - 0.14, 0.42), (0.36 + length, y - 0.04, 0.18)),
             0.1, [CREAM, IVORY], "head", FORWARD)
    strand(mesh, ((0.21, -0.16, 0.77), (0.23, -0.34, 0.83), (0.21, -0.5, 0.77)), (0.062, 0.048, 0), IVORY,
           "head", 4, FORWARD)
    for x, z in ((0.04, 0.83), (0.12, 0.82), (0.27, 0.62), (0.27, 0.5)):
        spike(mesh, (x, -0.17, z), (x, -0.3, z), 0.048, IVORY, "head", 3)


def _add_jaw(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0, -0.32, 0.0), 0.36, 0.16, "jaw"),
        Ring((0, -0.38, 0.4), 0.33, 0.12, "jaw"),
        Ring((0, -0.4, 0.68), 0.26, 0.1, "jaw"),
        Ring((0, -0.39, 0.79), 0.16, 0.07, "jaw"),
    ], lambda band, angle: WINE if angle < 50 else CREAM if band else HIDE, 8, boxy=0.45, ridged=False)
    strand(mesh, ((0, -0.27, 0.25), (0, -0.24, 0.5), (0, -0.29, 0.72)), (0.13, 0.12, 0), FURNACE, "jaw", 3,
           flat=0.35)
    tuft(mesh, ((0, -0.42, 0.62), (0, -0.72, 0.72), (0, -0.8, 0.42), (0, -1.02, 0.48)), 0.15, FIRE, "jaw",
         FORWARD, "beard")
    with mesh.mirrored():
        strand(mesh, ((0.28, -0.36, 0.6), (0.42, -0.22, 0.68), (0.42, 0, 0.66)), (0.06, 0.048, 0), IVORY,
               "jaw", 4, FORWARD)
        spike(mesh, (0.08, -0.34, 0.74), (0.08, -0.24, 0.76), 0.042, IVORY, "jaw", 3)
        tuft(mesh, ((0.16, -0.42, 0.46), (0.26, -0.68, 0.5), (0.24, -0.86, 0.26)), 0.14, FIRE, "jaw", FORWARD,
             "beard")


def _add_mane_ring(mesh: Mesh, centre: Vector, radius: float, angles: range, sweep: float,
                   paints: list[Paint], joint: str) -> None:
    """Locks that leave a circle and lick back and up. `sweep` is 0 for a halo and 1 to lie along the back."""
    for index, degrees in enumerate(angles):
        out = Vector((math.sin(math.radians(degrees)), math.cos(math.radians(degrees)), 0))
        length = (0.86 if index % 2 else 1.0) * (0.86 + 0.04 * out.y)
        flow = out.lerp(-FORWARD, sweep).normalized() * length
        base = centre + out * radius
        controls = (base, base + flow * 0.4 + out * 0.16, base + flow * 0.75 - FORWARD * 0.2,
                    base + flow + out * 0.06 + UP * 0.16 - FORWARD * 0.08)
        loose = "mane_top" if degrees < 45 else "mane_left"
        tuft(mesh, controls, 0.27, paints, joint, out * sweep + FORWARD * (1 - sweep),
             loose if joint == "head" else between(joint, loose, 0.35))


def _add_mane(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0, 1.85, 0.25), 0.5, 0.5, "chest"),
        Ring((0, 1.9, 0.7), 0.76, 0.78, "neck"),
        Ring((0, 1.96, 1.08), 0.7, 0.72, between("neck", "head", 0.8)),
        Ring((0, 2.0, 1.3), 0.4, 0.36, "head"),
    ], WINE, capped=False)
    with mesh.mirrored():
        _add_mane_ring(mesh, Vector((0, 2.0, 1.26)), 0.36, range(13, 160, 26), 0.32, FIRE, "head")
        _add_mane_ring(mesh, Vector((0, 1.96, 1.04)), 0.56, range(26, 140, 28), 0.48, EMBERS, "neck")
        _add_mane_ring(mesh, Vector((0, 1.88, 0.66)), 0.56, range(16, 90, 32), 0.7, EMBERS, "chest")
        tuft(mesh, ((0.16, 1.6, 1.2), (0.2, 1.3, 1.42), (0.12, 0.95, 1.2)), 0.22, FIRE, "neck", FORWARD)
        tuft(mesh, ((0.42, 1.6, 0.98), (0.62, 1.3, 1.16), (0.52, 0.95, 0.95)), 0.22, EMBERS, "chest", FORWARD)
        tuft(mesh, ((0.2, 1.5, 1.0), (0.28, 1.1, 1.22), (0.16, 0.72, 0.92)), 0.24, EMBERS, "chest", FORWARD)


def build_mesh() -> Mesh:
    mesh = Mesh()
    _add_trunk(mesh)
    _add_tail(mesh)
    with mesh.mirrored():
        _add_foreleg(mesh)
        _add_hind_leg(mesh)
    _add_mane(mesh)
    with mesh.placed(HEAD):
        _add_skull(mesh)
        _add_jaw(mesh)
        with mesh.mirrored():
            _add_face(mesh)
    return mesh
