"""The hunter's joints and mesh. The arms are built holding the gun, and their hands follow it."""

from mathutils import Vector

from hunter.gear import (BRASS, CAPE, COAT, FELT, FORE_GRIP, LAMP, LEATHER, SCARF, SKIN, SOOT,
                         add_blunderbuss)
from kit.mesh import Mesh, between
from kit.rig import Rig, Spring
from kit.shapes import Ring, ball, loft, spike, stud, tuft
from kit.space import FORWARD, UP, placement

GRIP = Vector((-0.12, 1.2, 0.24))


def _build_rig() -> Rig:
    rig = Rig()
    rig.add_joint("hips", "root", (0, 0.94, 0))
    rig.add_joint("chest", "hips", (0, 1.1, 0))
    rig.add_joint("head", "chest", (0, 1.5, 0))
    rig.add_joint("gun", "chest", GRIP)
    rig.add_joint("torch", "gun", GRIP + LAMP)
    rig.add_joint("scarf", "chest", (0.06, 1.5, -0.1), Spring((0, -0.3, -0.1), 3, 0.3, 35))
    rig.add_joint("thigh_left", "hips", (0.1, 0.9, 0))
    rig.add_joint("shin_left", "thigh_left", (0.12, 0.5, 0.08))
    rig.add_joint("foot_left", "shin_left", (0.13, 0.1, -0.02))
    rig.add_leg("foot_left", (0.13, 0, 0.14))
    return rig


RIG = _build_rig()


def _add_head(mesh: Mesh) -> None:
    face = ((1.48, 0.06), (1.54, 0.088), (1.62, 0.098), (1.69, 0.092))
    loft(mesh, [Ring((0, y, 0.01), radius, radius * 1.08, "head") for y, radius in face],
         lambda band, angle: SKIN if angle < 100 else LEATHER, 8, FORWARD, capped=False)
    with mesh.mirrored():
        stud(mesh, mesh.find_spot((0.042, 1.625, 1), (0.042, 1.625, 0)), (0.02, 0.013, 0.008), SOOT, 4)
    spike(mesh, (0, 1.595, 0.1), (0, 1.575, 0.15), 0.026, SKIN, "head", 3)
    hat = ((-0.002, 0), (0, 0.22), (0.02, 0.115), (0.055, 0.108), (0.135, 0.092), (0.14, 0))
    with mesh.placed(placement((0, 1.665, 0.01), pitch=-4, roll=5)):
        loft(mesh, [Ring((0, y, 0), radius, radius * 1.1, "head") for y, radius in hat],
             [FELT, FELT, SCARF, FELT], 10, FORWARD)
        tuft(mesh, ((0.11, 0.03, 0), (0.14, 0.1, -0.08), (0.12, 0.13, -0.2)), 0.025, BRASS, "head")


def _add_coat(mesh: Mesh) -> None:
    trunk = ((0.92, 0.185, "hips"), (0.99, 0.175, "hips"), (1.05, 0.17, "hips"), (1.3, 0.2, "chest"))
    loft(mesh, [Ring((0, y, 0), width, width * 0.76, skin) for y, width, skin in trunk],
         [COAT, LEATHER, COAT], 10, FORWARD, capped=False)
    for y, size in ((1.02, 0.035), (1.11, 0.014), (1.18, 0.014)):
        stud(mesh, mesh.find_spot((0, y, 1), (0, y, 0)), (size, size, 0.015), BRASS, 4)
    cape = ((1.24, 0), (1.241, 0.3), (1.42, 0.24), (1.475, 0.1), (1.51, 0.125), (1.555, 0.095))
    loft(mesh, [Ring((0, y, 0), width, min(width, 0.06 + width * 0.45), "chest") for y, width in cape],
         [LEATHER, CAPE, CAPE, SCARF], 10, FORWARD, capped=False)
    tuft(mesh, (RIG["scarf"], (0.1, 1.42, -0.24), (0.08, 1.12, -0.23)), 0.06, SCARF, "scarf", -FORWARD)
    ball(mesh, (0.19, 0.93, -0.05), (0.05, 0.08, 0.08), LEATHER, "hips", 5, 3)


def _add_skirt(mesh: Mesh) -> None:
    """Half of it, open at the front. It follows the thigh more toward its hem."""
    outline = ((0.16, 0.95), (0.75, 0.7), (1, 0), (0.7, -0.8), (0, -1))
    rows = [[mesh.add_vertex((x * width, y, z * width * 0.8), between("hips", "thigh_left", share))
             for x, z in outline] for y, width, share in ((0.94, 0.185, 0), (0.68, 0.25, 0.7),
                                                          (0.36, 0.3, 0.8), (0.32, 0.305, 0.8))]
    for upper, lower, paint in zip(rows, rows[1:], (COAT, COAT, CAPE)):
        for column in range(len(outline) - 1):
            mesh.add_face((upper[column], lower[column], lower[column + 1], upper[column + 1]), paint)


def _add_leg(mesh: Mesh) -> None:
    hip, knee, ankle = RIG["thigh_left"], RIG["shin_left"], RIG["foot_left"]
    loft(mesh, [Ring(hip, 0.07, 0.08, "thigh_left"),
                Ring(knee, 0.065, 0.07, between("thigh_left", "shin_left")),
                Ring(knee.lerp(ankle, 0.2), 0.075, 0.08, "shin_left"),
                Ring(ankle - UP * 0.03, 0.05, 0.055, "shin_left")], [FELT, LEATHER], 6, FORWARD, capped=False)
    loft(mesh, [Ring((ankle.x, height, z), 0.055, height, "foot_left")
                for z, height in ((-0.09, 0.06), (0.05, 0.055), (0.18, 0.025))], LEATHER, 4, boxy=1,
         ridged=False)


def _add_arm(mesh: Mesh, side: int, elbow: Vector, hand: Vector) -> None:
    shoulder, bend = Vector((0.17 * side, 1.35, 0)), between("chest", "gun", 0.4)
    loft(mesh, [Ring(shoulder, 0.06, 0.06, "chest"), Ring(shoulder.lerp(elbow, 0.8), 0.066, 0.066, bend),
                Ring(elbow.lerp(hand, 0.15), 0.062, 0.062, bend),
                Ring(elbow.lerp(hand, 0.6), 0.05, 0.05, "gun"),
                Ring(elbow.lerp(hand, 0.85), 0.062, 0.062, "gun")], [COAT, COAT, COAT, CAPE], 6, FORWARD)
    ball(mesh, hand, (0.048, 0.048, 0.06), LEATHER, "gun", 5, 3)


def add_body(mesh: Mesh) -> None:
    _add_head(mesh)
    _add_coat(mesh)
    with mesh.mirrored():
        _add_skirt(mesh)
        _add_leg(mesh)
    _add_arm(mesh, 1, Vector((0.2, 1.13, 0.22)), GRIP + FORE_GRIP)
    _add_arm(mesh, -1, Vector((-0.3, 1.1, -0.02)), GRIP)
    with mesh.placed(placement(GRIP)):
        add_blunderbuss(mesh, "gun", 7)
