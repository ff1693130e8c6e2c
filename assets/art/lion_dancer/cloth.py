"""The lion's body: scalloped flounces that overlap toward the tail, each edged with red and fur."""

import math
from typing import NamedTuple

from mathutils import Vector

from kit.mesh import Mesh, Skin
from kit.shapes import strand
from kit.space import FORWARD, placement
from lion_dancer.skeleton import RIG
from lion_dancer.trim import FUR, GOLD, JADE, LINING, RED, add_pom


class Arch(NamedTuple):
    """A section of the cloth. The last ones lean back, like a pram's hood, to close the rump."""

    crown: Vector
    hem: Vector  # The left one.
    joint: str
    hem_joint: str


ARCHES = [
    Arch(Vector((0, 1.36, 0.3)), Vector((0.3, 0.76, 0.52)), "neck", "front_hem"),
    Arch(Vector((0, 1.2, 0.0)), Vector((0.37, 0.64, 0.22)), "front", "front_hem"),
    Arch(Vector((0, 1.1, -0.28)), Vector((0.37, 0.6, -0.1)), "back", "back_hem"),
    Arch(Vector((0, 1.11, -0.56)), Vector((0.38, 0.6, -0.4)), "rear", "rear_hem"),
    Arch(Vector((0, 1.08, -0.86)), Vector((0.38, 0.61, -0.62)), "rear", "rear_hem"),
    Arch(Vector((0, 0.76, -1.02)), Vector((0.36, 0.62, -0.76)), "flap", "rear_hem"),
]
COLUMNS = 15  # Three to a scallop.


def _drape(along: float, around: float, lift: float) -> tuple[Vector, Skin]:
    """`along` counts arches, and `around` runs from -1 at the right hem to 1 at the left."""
    index = min(int(along), len(ARCHES) - 2)
    near, far, share = ARCHES[index], ARCHES[index + 1], along - index
    crown, hem = near.crown.lerp(far.crown, share), near.hem.lerp(far.hem, share)
    middle = Vector((0, hem.y, hem.z))
    angle = around * math.pi / 2
    out = Vector((hem.x * math.sin(angle), 0, 0)) + (crown - middle) * max(math.cos(angle), 0) ** 0.75
    share, loose = min(share, 1), abs(around) ** 2
    side = "left" if around > 0 else "right"
    skin: dict[str, float] = {}
    for arch, weight in ((near, 1 - share), (far, share)):
        for joint, part in ((arch.joint, 1 - loose), (f"{arch.hem_joint}_{side}", loose)):
            skin[joint] = skin.get(joint, 0) + weight * part
    return middle + out + out.normalized() * lift, skin


def _add_flounce(mesh: Mesh, row: int) -> None:
    # Each line is how far down the flounce it lies, how much of the scallop it shows, and its lift.
    lines = ((-0.2, 0, -0.01), (0.52, 1, 0.012), (0.78, 1, 0.018), (0.88, 1, 0.05), (1, 1, 0))
    grid = [[mesh.add_vertex(*_drape(max(row + down + wave * (0.12 if column % 3 else -0.14), 0),
                                     2 * column / COLUMNS - 1, lift))
             for column in range(COLUMNS + 1)] for down, wave, lift in lines]
    for near, far, paint in zip(grid, grid[1:], (GOLD, RED, FUR, FUR)):
        for column in range(COLUMNS):
            mesh.add_face((near[column], near[column + 1], far[column + 1], far[column]), paint)


def _add_lining(mesh: Mesh) -> None:
    grid = [[mesh.add_vertex(*_drape(along, around, -0.01)) for around in (-1, -0.4, 0.4, 1)]
            for along in range(len(ARCHES))]
    for near, far in zip(grid, grid[1:]):
        for column in range(3):
            mesh.add_face((near[column], far[column], far[column + 1], near[column + 1]), LINING)


def _add_tail(mesh: Mesh) -> None:
    for roll, size in ((-42, 0.8), (0, 1), (42, 0.8)):
        with mesh.placed(placement(RIG["tail"], pitch=-30, roll=roll, scale=size)):
            strand(mesh, ((0, -0.04, 0), (0, 0.12, -0.14), (0, 0.34, -0.1), (0, 0.42, 0.08)),
                   (0.04, 0.085, 0.11, 0.075, 0), [GOLD, RED, RED, FUR], "tail", 3, -FORWARD, 0.7)


def add_cloth(mesh: Mesh) -> None:
    for row in range(len(ARCHES) - 1):
        _add_flounce(mesh, row)
    for along in (1.35, 2.35, 3.35):
        centre, skin = _drape(along, 0, 0.045)
        add_pom(mesh, centre, 0.065, JADE, skin)
    _add_lining(mesh)
    _add_tail(mesh)
