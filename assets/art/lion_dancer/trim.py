"""The costume's paints, and the fur that edges it."""

from collections.abc import Sequence

from kit.mesh import Mesh, Paint, Skin
from kit.shapes import Ring, ball, loft
from kit.space import UP, Point, bezier

# All of it glows a little, so that the player stays bright in the shadow of a wall.
GOLD = Paint("gold", 0xFFC21F, 0.12)
ORANGE = Paint("orange", 0xFF8A14, 0.12)
RED = Paint("red", 0xE0221E, 0.12)
FUR = Paint("fur", 0xFFF3DC, 0.12)
JADE = Paint("jade", 0x14A878, 0.12)
LINING = Paint("lining", 0x7A1220)
SKIN = Paint("skin", 0xD9A070)
INK = Paint("ink", 0x1A1220)
EYE_WHITE = Paint("eye_white", 0xFFF2C2, 0.5)
MIRROR = Paint("mirror", 0xBFEAFF, 0.8)


def add_fur(mesh: Mesh, controls: Sequence[Point], radius: float, lumps: int, skin: Skin,
            up: Point = UP) -> None:
    """A lumpy roll along a Bezier curve, pointed at both ends."""
    girths = [0, *(radius * (0.68 if index % 2 else 1) for index in range(2 * lumps - 1)), 0]
    loft(mesh, [Ring(bezier(controls, index / (2 * lumps)), girth, girth, skin)
                for index, girth in enumerate(girths)], FUR, 4, up)


def add_pom(mesh: Mesh, centre: Point, radius: float, paint: Paint, skin: Skin) -> None:
    ball(mesh, centre, (radius, radius, radius), paint, skin, 5, 3)
