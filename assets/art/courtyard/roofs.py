"""Hipped roofs with upturned corners. They are only ever seen from the courtyard, so they have no back."""

from collections.abc import Sequence
from typing import NamedTuple

from mathutils import Vector

from courtyard.palette import GOLD, TIMBER
from kit.mesh import Mesh, Paint
from kit.scenery import block, polygon
from kit.shapes import strand
from kit.space import FORWARD, Point, placement

PLAIN = (-1, -0.55, 0.55, 1)  # The fewest joins along an eave that still let its ends turn up.


class Roof(NamedTuple):
    half_width: float
    half_depth: float
    rise: float
    tiles: Sequence[Paint]
    stripes: int = 0  # Runs of tiles across the front.
    run: float = 0  # How far in it slopes, if it stops short of a ridge at a storey above.


def _add_slope(mesh: Mesh, roof: Roof, length: float, depth: float, joins: Sequence[float]) -> None:
    run, curl = roof.run or roof.half_depth, 0.3 + 0.12 * roof.half_depth

    def point(across: float, inset: float, height: float, turned: float) -> Vector:
        return Vector((across * (length - inset), height + turned * curl * abs(across) ** 4, depth - inset))

    lines = ((run, 0, 0), (0.05, -0.13, 1), (0, 0, 1), (run / 2, roof.rise / 3, 0.3), (run, roof.rise, 0))
    for index, (left, right) in enumerate(zip(joins, joins[1:])):
        tile = roof.tiles[index % len(roof.tiles) if len(joins) > len(PLAIN) else -1]
        for low, high, paint in zip(lines, lines[1:], (TIMBER, GOLD, tile, tile)):
            corners = (point(left, *low), point(right, *low), point(right, *high), point(left, *high))
            polygon(mesh, list(dict.fromkeys(corner.freeze() for corner in corners)), paint)


def add_roof(mesh: Mesh, eaves: Point, roof: Roof) -> None:
    """`eaves` is the middle of the roof, at the height of its lowest tiles."""
    joins = [2 * index / roof.stripes - 1 for index in range(roof.stripes + 1)] if roof.stripes else PLAIN
    with mesh.placed(placement(eaves)):
        _add_slope(mesh, roof, roof.half_width, roof.half_depth, joins)
        with mesh.mirrored(), mesh.placed(placement((0, 0, 0), yaw=90)):
            _add_slope(mesh, roof, roof.half_depth, roof.half_width, PLAIN)
        if roof.stripes and not roof.run:
            end, size = roof.half_width - roof.half_depth, roof.rise * 0.3
            block(mesh, (-end, end), (roof.rise - size * 0.3, roof.rise + size * 0.35), (-0.15, 0.15), GOLD)
            with mesh.mirrored(), mesh.placed(placement((end, roof.rise, 0), scale=size)):
                strand(mesh, ((-0.3, -0.1, 0), (0.9, 0.3, 0), (0.1, 1.5, 0)), (0.45, 0.34, 0), GOLD, sides=3,
                       up=FORWARD)
