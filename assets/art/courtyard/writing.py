"""New Year greetings, brushed on red."""

from mathutils import Vector

from courtyard.palette import GOLD, INK, SILK
from kit.mesh import Mesh, Paint
from kit.scenery import panel, polygon
from kit.space import Point, placement

# Each stroke is the x and y of its start and of its end, on a square from 0 to 10.
STROKES = {
    "天": ((2, 8.6, 8, 8.9), (1, 5.6, 9, 5.9), (5, 8.7, 4.6, 4), (4.7, 4.6, 1, 0.6), (5, 5, 9.4, 0.7)),
    "下": ((0.6, 8.5, 9.4, 8.8), (4.8, 8.6, 4.8, 0.2), (5.6, 6.2, 8.2, 4.2)),
    "太": ((0.8, 6.6, 9.2, 6.9), (5, 9.8, 4.6, 4.4), (4.7, 5, 0.8, 0.6), (5, 6, 9.4, 0.7),
          (4.2, 2.4, 5.6, 0.6)),
    "平": ((1.6, 8.8, 8.4, 9), (2.4, 7.4, 3.4, 5.2), (7.6, 7.6, 6.5, 5.2), (0.4, 3.9, 9.6, 4.1),
          (5, 8.9, 5, 0)),
    "大": ((0.8, 6.4, 9.2, 6.7), (5, 9.8, 4.6, 4.4), (4.7, 5, 0.8, 0.6), (5, 5.8, 9.4, 0.7)),
    "吉": ((0.6, 7.9, 9.4, 8.1), (5, 10, 5, 5.4), (2, 5.4, 8, 5.5), (2.5, 3.7, 2.8, 0.1), (2.5, 3.3, 7.8, 3.4),
          (7.5, 3.6, 7.2, 0.1), (2.8, 0.7, 7.3, 0.7)),
    "利": ((4.8, 9.5, 1.2, 8.4), (0.3, 6.3, 5.6, 6.5), (3.1, 8.8, 3.1, 0), (3, 6, 0.3, 2),
          (3.3, 5.2, 5.3, 3.2), (6.8, 8, 6.8, 2.8), (9, 9.8, 9, 0.2), (9.2, 0.3, 7.4, 1)),
    "春": ((2, 8.7, 8, 8.9), (2.5, 7.2, 7.5, 7.3), (0.6, 5.6, 9.4, 5.7), (5.2, 10, 4, 5.6), (4, 5.8, 0.4, 2.4),
          (6, 5.6, 9.8, 2.6), (3.4, 4, 3.4, 0), (3.4, 3.7, 6.8, 3.7), (6.6, 4, 6.6, 0), (3.4, 2.1, 6.6, 2.1),
          (3.4, 0.5, 6.6, 0.5)),
}


def add_character(mesh: Mesh, character: str, centre: Point, size: float, paint: Paint) -> None:
    with mesh.placed(placement(centre, scale=size / 10) @ placement((-5, -5, 0))):
        for stroke in STROKES[character]:
            start, end = Vector((*stroke[:2], 0)), Vector((*stroke[2:], 0))
            side = (end - start).normalized().cross(Vector((0, 0, 1)))
            polygon(mesh, (start + side * 0.6, end + side * 0.4, end - side * 0.4, start - side * 0.6), paint)


def add_couplet(mesh: Mesh, x: float, z: float) -> None:
    """Peace under heaven on the right, which is read first, and great luck and profit on the left."""
    for middle, line in ((x, "天下太平"), (-x, "大吉大利")):
        panel(mesh, (middle - 0.44, middle + 0.44), (0.85, 4.25), z, GOLD)
        panel(mesh, (middle - 0.38, middle + 0.38), (0.91, 4.19), z + 0.015, SILK)
        for index, character in enumerate(line):
            add_character(mesh, character, (middle, 3.72 - 0.78 * index, z + 0.03), 0.6, INK)


def add_spring_diamond(mesh: Mesh, centre: Point, size: float) -> None:
    with mesh.placed(placement(centre, scale=size)):
        for reach, z, paint in ((1, 0, GOLD), (0.9, 0.02, SILK)):
            polygon(mesh, ((reach, 0, z), (0, reach, z), (-reach, 0, z), (0, -reach, z)), paint)
        add_character(mesh, "春", (0, 0, 0.04), 0.92, INK)
