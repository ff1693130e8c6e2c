"""Paving round a lotus medallion. Neighbours share their corners, so that no crack shows."""

import random
from itertools import product

from mathutils import Vector

from courtyard.palette import BLOSSOM, CLAY, INLAY, LACQUER, PATH, PAVING, SLATE
from courtyard.walls import HALF_WIDTH
from kit.mesh import Mesh
from kit.scenery import deck, polygon
from kit.space import FORWARD, UP, placement, rotation

SLABS = 8  # From the centre to a wall.
SLAB = HALF_WIDTH / SLABS
MEDALLION = 3  # Slabs from the centre to the edge of its square.
SPOKES = 8 * MEDALLION
LAYER = 0.002  # The gap between inlays, which lie on one another.


def _add_paving(mesh: Mesh, chance: random.Random) -> None:
    for column, row in product(range(-SLABS, SLABS), repeat=2):
        further = max(abs(column + 0.5), abs(row + 0.5))
        if further < MEDALLION:
            continue
        paint = SLATE if further > SLABS - 1 else chance.choice(PAVING)
        deck(mesh, (column * SLAB, (column + 1) * SLAB), 0, (row * SLAB, (row + 1) * SLAB),
             PATH[(column + row) % 2] if column in (-1, 0) else paint)


def _circle(radius: float) -> list[Vector]:
    return [rotation(yaw=360 * spoke / SPOKES) @ FORWARD * radius for spoke in range(SPOKES)]


def _add_medallion(mesh: Mesh) -> None:
    rim = [point * MEDALLION / max(abs(point.x), abs(point.z)) for point in _circle(1)]
    square = [Vector((round(point.x), 0, round(point.z))) * SLAB for point in rim]
    circles = (_circle(4.5), _circle(4.64), _circle(5.4), square)
    polygon(mesh, circles[0], SLATE)
    for inner, outer, paints in zip(circles, circles[1:], ([INLAY], PATH, [PAVING[2]])):
        for spoke in range(SPOKES):
            polygon(mesh, (inner[spoke - 1], outer[spoke - 1], outer[spoke], inner[spoke]),
                    paints[spoke % len(paints)])


def _add_lotus(mesh: Mesh) -> None:
    petal = ((0, 0), (-0.18, 0.58), (-0.15, 0.8), (0, 1), (0.15, 0.8), (0.18, 0.58))
    layers = ((22.5, 4.2, PAVING[1]), (0, 4.25, INLAY), (0, 3.95, CLAY))
    for layer, (turn, length, paint) in enumerate(layers, 1):
        for yaw in range(0, 360, 45):
            with mesh.placed(placement((0, LAYER * layer, 0), yaw=yaw + turn, scale=length)):
                polygon(mesh, [(x, 0, z) for x, z in petal], paint)
    for layer, (radius, paint) in enumerate(((1.15, INLAY), (1, SLATE)), len(layers) + 1):
        polygon(mesh, [point + UP * LAYER * layer for point in _circle(radius)[::2]], paint)


def _add_litter(mesh: Mesh, chance: random.Random) -> None:
    """Firecracker paper and petals, which drift toward the walls."""
    for _ in range(60):
        drift = placement((0, 0, 0), yaw=90 * chance.randrange(4)) @ Vector(
            (chance.uniform(-14, 14), LAYER, chance.triangular(5.5, 14.7, 14.7)))
        with mesh.placed(placement(drift, yaw=chance.uniform(0, 360), scale=chance.uniform(0.07, 0.13))):
            polygon(mesh, ((-1, 0, -0.6), (0, 0, 1.2), (1, 0, -0.6)), chance.choice((LACQUER, BLOSSOM[0])))


def build_floor() -> Mesh:
    mesh, chance = Mesh(), random.Random(1)
    _add_paving(mesh, chance)
    _add_medallion(mesh)
    _add_lotus(mesh)
    _add_litter(mesh, chance)
    return mesh
