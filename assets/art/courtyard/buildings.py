"""The hall and the gate, whose fronts stand in the line of the walls."""

from itertools import product

from courtyard.ornaments import add_lantern, add_lattice, add_moon_window
from courtyard.palette import GLAZED_TILES, GOLD, INK, LACQUER, STONE, TEAL, TILES, TIMBER, WALL
from courtyard.roofs import Roof, add_roof
from courtyard.writing import add_character, add_couplet, add_spring_diamond
from kit.mesh import Mesh
from kit.scenery import block, lathe, panel
from kit.shapes import spike
from kit.space import placement

LINTEL = 4.4
EAVES = 5.8


def _add_front(mesh: Mesh, columns: tuple[float, ...], depth: float) -> None:
    """A plinth, columns and a painted beam, 16 m across."""
    for y, paint in (((0, 0.4), STONE), ((0.4, LINTEL), WALL), ((LINTEL, EAVES + 0.1), TIMBER)):
        block(mesh, (-8, 8), y, (-depth, 0), paint)
    panel(mesh, (8, -8), (0, EAVES + 0.1), -depth, WALL)
    panel(mesh, (-8, 8), (LINTEL, LINTEL + 0.9), 0.02, GOLD)
    panel(mesh, (-8, 8), (LINTEL + 0.08, LINTEL + 0.82), 0.04, TEAL)
    with mesh.mirrored():
        for x in columns:
            lathe(mesh, (x, 0, 0), ((0, 0.34), (EAVES, 0.3)), LACQUER, 6)


def _add_plaque(mesh: Mesh) -> None:
    with mesh.placed(placement((0, LINTEL + 0.5, 0.2), pitch=12)):
        panel(mesh, (-1.3, 1.3), (-0.55, 0.55), 0, GOLD)
        panel(mesh, (-1.2, 1.2), (-0.46, 0.46), 0.02, INK)
        # A plaque is read from the right.
        for x, character in ((0.52, "太"), (-0.52, "平")):
            add_character(mesh, character, (x, 0, 0.04), 0.76, GOLD)


def add_hall(mesh: Mesh) -> None:
    _add_front(mesh, (2.1, 5.05, 8), 7)
    _add_plaque(mesh)
    add_couplet(mesh, 2.1, 0.35)
    panel(mesh, (-8, 8), (0.4, LINTEL), 0.02, TIMBER)
    add_lattice(mesh, (-1.5, 1.5), (0.5, 4.2), 0.04, 4, 2)
    add_spring_diamond(mesh, (0, 2.35, 0.1), 1.05)
    with mesh.mirrored():
        for bay in ((2.7, 4.6), (5.55, 7.5)):
            add_lattice(mesh, bay, (1.7, 4.1), 0.04, 4, 5)
            panel(mesh, bay, (0.6, 1.5), 0.04, LACQUER)
            add_lantern(mesh, (sum(bay) / 2, 5.45, 0), 0.41)
    add_roof(mesh, (0, EAVES, -3.5), Roof(10, 5.4, 1.7, GLAZED_TILES, 17, 3))
    block(mesh, (-7, 7), (7.4, 9), (-5.9, -1.1), LACQUER)
    add_lattice(mesh, (-6.4, 6.4), (7.7, 8.5), -1.07, 10, 1)
    add_roof(mesh, (0, 8.8, -3.5), Roof(8.8, 4.2, 3.2, GLAZED_TILES, 15))


def add_gate(mesh: Mesh) -> None:
    _add_front(mesh, (2.7, 8), 3)
    _add_plaque(mesh)
    add_couplet(mesh, 2.7, 0.35)
    panel(mesh, (-2.4, 2.4), (0, LINTEL), 0.02, INK)
    with mesh.mirrored():
        panel(mesh, (0.04, 2.1), (0.1, 4.2), 0.04, LACQUER)
        for x, y in product((0.7, 1.5), (0.7, 1.3, 3, 3.6)):
            spike(mesh, (x, y, 0.04), (x, y, 0.14), 0.1, GOLD, sides=3)
        spike(mesh, (0.45, 2.15, 0.04), (0.45, 2.15, 0.2), 0.28, GOLD, sides=8)
        add_moon_window(mesh, 5.5)
    add_roof(mesh, (0, EAVES, -1.5), Roof(9.4, 2.9, 2.4, TILES, 13))
