"""The four pillars, and the strings of lanterns that they carry."""

from mathutils import Vector

from courtyard.ornaments import add_lantern
from courtyard.palette import GOLD, INK, LACQUER, STONE, TEAL
from kit.mesh import Mesh
from kit.scenery import lathe, polygon
from kit.shapes import spike
from kit.space import UP, Point, placement

OFFSET = 7.5
RADIUS = 0.7
HOOK = 7.2


def _add_string(mesh: Mesh, start: Point, end: Point, lanterns: int, sag: float) -> None:
    shares = [index / (lanterns + 1) for index in range(lanterns + 2)]
    points = [Vector(start).lerp(Vector(end), share) - UP * sag * 4 * share * (1 - share) for share in shares]
    for near, far in zip(points, points[1:]):
        ribbon = (near, far, far + UP * 0.05, near + UP * 0.05)
        polygon(mesh, ribbon, INK)
        polygon(mesh, ribbon[::-1], INK)
    for point in points[1:-1]:
        add_lantern(mesh, point + UP * 0.06, 0.38)


def add_pillars(mesh: Mesh) -> None:
    shaft = RADIUS - 0.04
    profile = ((0, RADIUS), (0.6, RADIUS), (0.78, shaft), (4.7, shaft), (5.5, shaft), (6, 0.92), (6.5, 0))
    for yaw in range(0, 360, 90):
        with mesh.placed(placement((0, 0, 0), yaw=yaw)):
            lathe(mesh, (OFFSET, 0, OFFSET), profile, [STONE, GOLD, LACQUER, TEAL, GOLD, TEAL], 10)
            spike(mesh, (OFFSET, 6.2, OFFSET), (OFFSET, HOOK + 0.4, OFFSET), 0.2, GOLD, sides=3)
            _add_string(mesh, (-OFFSET, HOOK, OFFSET), (OFFSET, HOOK, OFFSET), 5, 0.72)
