"""What shows over the walls: plum trees, the town's roofs, a pagoda and the hills."""

import random

from mathutils import Vector

from courtyard.ornaments import add_lattice
from courtyard.palette import BLOSSOM, FAR_TILES, GOLD, HILLS, TIMBER, WALL
from courtyard.roofs import Roof, add_roof
from kit.mesh import Mesh
from kit.scenery import block, polygon
from kit.shapes import ball, spike
from kit.space import FORWARD, UP, placement, rotation

PEAKS = 12


def _add_plum_tree(mesh: Mesh, chance: random.Random) -> None:
    for x, y, z in ((-2.9, 7.4, 0.8), (-1, 9, 0), (1.1, 8.6, 1), (3, 7.3, 0.3)):
        fork, tip = UP * 5, Vector((x, y, z))
        spike(mesh, fork, tip, 0.25, TIMBER, sides=3)
        for along, size in ((0.55, 0.7), (0.75, 0.95), (1, 0.6)):
            spray = fork.lerp(tip, along) + Vector([chance.uniform(-0.35, 0.35) for _ in range(3)])
            with mesh.placed(placement(spray, *(chance.uniform(0, 360) for _ in range(3)))):
                ball(mesh, (0, 0, 0), (size, size, size), chance.choice(BLOSSOM), sides=4, bands=2)


def _add_storey(mesh: Mesh, floor: float, roof: Roof, height: float) -> None:
    half, depth, eaves = roof.half_width - 1.3, roof.half_depth - 1.3, floor + height
    block(mesh, (-half, half), (floor, eaves), (-depth, depth), WALL)
    add_lattice(mesh, (-half / 2, half / 2), (eaves - 1.8, eaves - 0.5), depth + 0.1, 2, 1)
    add_roof(mesh, (0, eaves, 0), roof)


def _add_pagoda(mesh: Mesh) -> None:
    floor = 0.0
    for storey, height in enumerate((11, 3.4, 3.3, 3.2)):
        half = 4.8 - 0.5 * storey
        _add_storey(mesh, floor, Roof(half, half, 2.2, FAR_TILES), height)
        floor += height
    spike(mesh, (0, floor + 1.6, 0), (0, floor + 6, 0), 0.4, GOLD)


def _add_hills(mesh: Mesh, chance: random.Random) -> None:
    """Two ranges, each a ring of slopes that lean away."""
    for radius, tallest, paint in zip((62, 78), (19, 32), HILLS):
        crest = [share * height for _ in range(PEAKS) for height in [chance.uniform(0.68, 1) * tallest]
                 for share in (0.55, 0.92, 1, 0.72)]
        ways = [rotation(yaw=radius + 360 * index / len(crest)) @ FORWARD for index in range(len(crest))]
        feet = [way * (radius - 14) for way in ways]
        tops = [way * (radius + chance.uniform(-2, 2)) + UP * height for way, height in zip(ways, crest)]
        for index in range(len(crest)):
            polygon(mesh, (feet[index], feet[index - 1], tops[index - 1], tops[index]), paint)


def build_backdrop() -> Mesh:
    mesh, chance = Mesh(), random.Random(2)
    for x, z, yaw in ((-13, -16.8, 5), (13.4, -16.8, -8), (16.8, 9, 270)):
        with mesh.placed(placement((x, 0, z), yaw=yaw)):
            _add_plum_tree(mesh, chance)
    for x, z, yaw in ((-22, 0, 90), (22, -2, 270)):
        with mesh.placed(placement((x, 0, z), yaw=yaw)):
            _add_storey(mesh, 0, Roof(7, 4, 3, FAR_TILES), 8.4)
    with mesh.placed(placement((-27, 0, -46), yaw=22)):
        _add_pagoda(mesh)
    _add_hills(mesh, chance)
    return mesh
