"""Paving round a flower medallion. Neighbours share their corners, so nothing overlaps and no crack shows."""

import math
import random
from itertools import product

from mathutils import Vector

from courtyard.palette import BLOSSOM, CLAY, DARK_CLAY, INLAY, LACQUER, PATH, PAVING, SLATE
from courtyard.walls import HALF_WIDTH
from kit.mesh import Mesh, Paint
from kit.scenery import deck, polygon
from kit.space import placement

SLABS = 8  # From the centre to a wall.
SLAB = HALF_WIDTH / SLABS
MEDALLION = 3  # Slabs from the centre to the edge of its square.
SPOKES = 8 * MEDALLION


def _add_paving(mesh: Mesh, chance: random.Random) -> None:
    for column, row in product(range(-SLABS, SLABS), repeat=2):
        further = max(abs(column + 0.5), abs(row + 0.5))
        if further < MEDALLION:
            continue
        paint = SLATE if further > SLABS - 1 else chance.choice(PAVING)
        deck(mesh, (column * SLAB, (column + 1) * SLAB), 0, (row * SLAB, (row + 1) * SLAB),
             PATH[(column + row) % 2] if column in (-1, 0) else paint)


def _circle(*radii: float) -> list[Vector]:
    """A point on each spoke, at each of the radii in turn."""
    return [Vector((math.sin(math.tau * spoke / SPOKES), 0, math.cos(math.tau * spoke / SPOKES)))
            * radii[spoke % len(radii)] for spoke in range(SPOKES)]


def _add_medallion(mesh: Mesh) -> None:
    rim = [point * MEDALLION / max(abs(point.x), abs(point.z)) for point in _circle(1)]
    square = [Vector((round(point.x), 0, round(point.z))) * SLAB for point in rim]
    petals = (4.15, 4.15, 2.9)
    heart = (1.2, 1.2, 1.9)
    bands: list[tuple[list[Paint], list[Vector]]] = [
        ([CLAY, DARK_CLAY, DARK_CLAY], _circle(*(radius - 0.14 for radius in petals))),
        ([INLAY], _circle(*petals)), ([SLATE], _circle(4.6)), (PATH, _circle(5.4)), ([PAVING[2]], square),
    ]
    inner = _circle(*heart)
    polygon(mesh, inner, PAVING[3])
    for paints, outer in bands:
        for spoke in range(SPOKES):
            polygon(mesh, (inner[spoke - 1], outer[spoke - 1], outer[spoke], inner[spoke]),
                    paints[(spoke - 1) % len(paints)])
        inner = outer


def _add_litter(mesh: Mesh, chance: random.Random) -> None:
    """Firecracker paper and petals, which drift toward the walls."""
    for _ in range(60):
        drift = placement((0, 0, 0), yaw=90 * chance.randrange(4)) @ Vector(
            (chance.uniform(-14, 14), 0.015, chance.triangular(4, 14.7, 14.7)))
        with mesh.placed(placement(drift, yaw=chance.uniform(0, 360), scale=chance.uniform(0.07, 0.13))):
            polygon(mesh, ((-1, 0, -0.6), (0, 0, 1.2), (1, 0, -0.6)), chance.choice((LACQUER, BLOSSOM[0])))


def build_floor() -> Mesh:
    mesh, chance = Mesh(), random.Random(1)
    _add_paving(mesh, chance)
    _add_medallion(mesh)
    _add_litter(mesh, chance)
    return mesh
