"""The red walls, with their niches and tiled copings."""

from collections.abc import Callable

from courtyard.ornaments import add_banner, add_brazier, add_drum, add_moon_window
from courtyard.palette import GOLD, SLATE, STONE, TEAL, TILES, TIMBER, WALL
from courtyard.writing import add_spring_diamond
from kit.mesh import Mesh
from kit.scenery import Span, block, deck, panel, polygon
from kit.space import placement

HALF_WIDTH = 15
HEIGHT = 4.6
THICKNESS = 1.2
FRIEZE = 3.9
EAVES = 0.38


def _add_masonry(mesh: Mesh, x: Span) -> None:
    for y, paint in (((0, 0.8), STONE), ((0.8, 0.92), TIMBER), ((0.92, FRIEZE), WALL)):
        panel(mesh, x, y, 0, paint)


def _add_top(mesh: Mesh, x: Span) -> None:
    """The frieze and the coping, and an outer face for the sun to cast a shadow from."""
    for y, paint in (((FRIEZE, FRIEZE + 0.08), GOLD), ((FRIEZE + 0.08, HEIGHT), TEAL)):
        panel(mesh, x, y, 0, paint)
    lip, ridge = HEIGHT + 0.1, HEIGHT + 0.95
    panel(mesh, x[::-1], (0, ridge), -THICKNESS, WALL)
    panel(mesh, x, (HEIGHT, lip), EAVES, GOLD)
    panel(mesh, x, (ridge - 0.1, ridge + 0.15), -0.6, TIMBER)
    deck(mesh, x[::-1], HEIGHT, (0, EAVES), TIMBER)
    runs = round((x[1] - x[0]) / 1.1)
    for run in range(runs):
        left, right = (x[0] + (x[1] - x[0]) * edge / runs for edge in (run, run + 1))
        polygon(mesh, ((left, lip, EAVES), (right, lip, EAVES), (right, ridge, -0.65), (left, ridge, -0.65)),
                TILES[run % 2])


def _add_niche(mesh: Mesh, x: float, half: float, furnish: Callable[[Mesh], None]) -> None:
    with mesh.placed(placement((x, 0, 0))):
        block(mesh, (-half, half), (0, FRIEZE), (0, -1), TIMBER)
        deck(mesh, (-half, half), 0, (-1, 0), SLATE)
        deck(mesh, (half, -half), FRIEZE, (-1, 0), TIMBER)
        with mesh.mirrored():
            block(mesh, (half, half + 0.25), (0, FRIEZE), (0, 0.12), STONE)
            polygon(mesh, ((half, FRIEZE, 0), (half * 0.3, FRIEZE, 0), (half, FRIEZE - 0.7, 0)), GOLD)
        furnish(mesh)


def add_side_wall(mesh: Mesh) -> None:
    _add_top(mesh, (-HALF_WIDTH - 0.6, HALF_WIDTH + 0.6))
    _add_niche(mesh, 0, 1.6, add_drum)
    with mesh.mirrored():
        _add_masonry(mesh, (1.6, 5))
        _add_niche(mesh, 6, 1, add_brazier)
        _add_masonry(mesh, (7, HALF_WIDTH))
        add_banner(mesh, (3.3, FRIEZE, 0.05), TEAL)
        add_moon_window(mesh, 11)


def add_end_wall(mesh: Mesh) -> None:
    """Leaves the middle for a building."""
    with mesh.mirrored():
        _add_masonry(mesh, (8, HALF_WIDTH))
        _add_top(mesh, (8, HALF_WIDTH + 0.6))
        for x in (9.4, 13.8):
            add_banner(mesh, (x, FRIEZE, 0.05), TEAL)
    for x in (-11.6, 11.6):
        add_spring_diamond(mesh, (x, 2.45, 0.03), 1.15)
