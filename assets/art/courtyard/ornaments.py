"""Lanterns, drums, braziers, windows and banners."""

import math

from mathutils import Vector

from courtyard.palette import (BRONZE, FLAME, FLAME_TIP, GOLD, HIDE, INK, LACQUER, LANTERN, LANTERN_BELLY,
                               PAPER, TEAL, TIMBER)
from courtyard.writing import add_character
from kit.mesh import Mesh, Paint
from kit.scenery import Span, lathe, panel, polygon
from kit.shapes import Ring, loft, spike, strand
from kit.space import FORWARD, UP, Point, placement, rotation


def add_lantern(mesh: Mesh, hook: Point, radius: float) -> None:
    """It hangs 2.6 radii below its hook, tassel and all."""
    with mesh.placed(placement(hook, scale=radius)):
        lathe(mesh, (0, 0, 0), ((-1.98, 0), (-1.45, 0.95), (-0.65, 0.95), (-0.12, 0)),
              [LANTERN, LANTERN_BELLY, LANTERN], 6)
        spike(mesh, (0, -1.7, 0), (0, -2.6, 0), 0.26, GOLD, sides=3)


def _add_disc(mesh: Mesh, centre: Point, radius: float, paint: Paint) -> None:
    with mesh.placed(placement(centre, scale=radius)):
        polygon(mesh, [rotation(roll=roll) @ UP for roll in range(0, 360, 30)], paint)


def add_drum(mesh: Mesh) -> None:
    loft(mesh, [Ring((0, 1.75, -0.5), 1.15, 1.15), Ring((0, 1.75, 0.25), 0.92, 0.92)], LACQUER, 12,
         capped=False)
    _add_disc(mesh, (0, 1.75, 0.25), 0.92, GOLD)
    _add_disc(mesh, (0, 1.75, 0.275), 0.8, HIDE)
    add_character(mesh, "吉", (0, 1.75, 0.3), 0.85, LACQUER)
    with mesh.mirrored():
        strand(mesh, ((0.85, 0, 0.05), (0.5, 0.95, 0.05)), (0.13, 0.13), INK, sides=3, up=FORWARD)


def add_brazier(mesh: Mesh) -> None:
    lathe(mesh, (0, 0, -0.28), ((0, 0.5), (0.65, 0.2), (1.2, 0.66), (1.3, 0)), [BRONZE, BRONZE, FLAME], 5)
    for x, height in ((-0.3, 0.75), (0, 1.25), (0.3, 0.9)):
        with mesh.placed(placement((x, 1.15, -0.25))):
            strand(mesh, ((0, 0, 0), (x * 0.6 - 0.12, height / 2, 0), (0.1, height, 0)), (0.3, 0.24, 0),
                   [FLAME, FLAME_TIP], sides=3, up=FORWARD)


def add_lattice(mesh: Mesh, x: Span, y: Span, z: float, columns: int, rows: int) -> None:
    """Lit paper behind bars."""
    panel(mesh, x, y, z, PAPER)
    for column in range(1, columns):
        middle, half = x[0] + (x[1] - x[0]) * column / columns, 0.035 if column % 2 else 0.09
        panel(mesh, (middle - half, middle + half), y, z + 0.02, TIMBER)
    for row in range(1, rows):
        middle = y[0] + (y[1] - y[0]) * row / rows
        panel(mesh, x, (middle - 0.035, middle + 0.035), z + 0.02, TIMBER)


def add_moon_window(mesh: Mesh, x: float) -> None:
    with mesh.placed(placement((x, 2.5, 0))):
        _add_disc(mesh, (0, 0, 0.03), 1.15, TEAL)
        _add_disc(mesh, (0, 0, 0.055), 0.95, PAPER)
        for roll in (45, 135):
            with mesh.placed(placement((0, 0, 0), roll=roll)):
                for offset in (-0.5, 0, 0.5):
                    half = math.sqrt(0.96 ** 2 - offset ** 2)
                    panel(mesh, (-half, half), (offset - 0.04, offset + 0.04), 0.08, TIMBER)


def add_banner(mesh: Mesh, top: Point, paint: Paint) -> None:
    for half, drop, z, cloth in ((0.42, 2.6, 0, GOLD), (0.34, 2.48, 0.02, paint)):
        outline = ((-half, 0), (-half, 0.4 - drop), (0, -drop), (half, 0.4 - drop), (half, 0))
        polygon(mesh, [Vector(top) + Vector((x, y, z)) for x, y in outline], cloth)
    for drop in (0.6, 1.2, 1.8):
        with mesh.placed(placement(Vector(top) - Vector((0, drop, 0)), roll=45)):
            panel(mesh, (-0.14, 0.14), (-0.14, 0.14), 0.04, GOLD)
