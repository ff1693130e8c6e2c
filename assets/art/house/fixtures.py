"""What is built in or hung up, and so is never a mimic. Each has its back to a wall at Z = 0."""

from collections.abc import Sequence

from house.palette import FLAME, GILT, LINEN, MOONLIGHT, PANELLING, SHADE, SKIN, SOOT, STONE, TRIM, Scheme
from kit.mesh import Mesh, Paint
from kit.scenery import Span, block, box, deck, lathe, panel, polygon
from kit.shapes import Ring, loft, spike
from kit.space import Point


def _paint(mesh: Mesh, outline: Sequence[Span], paint: Paint) -> None:
    polygon(mesh, [(x, y, 0.05) for x, y in outline], paint)


def window(mesh: Mesh, scheme: Scheme) -> None:
    panel(mesh, (-0.62, 0.62), (1.15, 2.85), 0.02, TRIM)
    box(mesh, (-0.95, 0.95), (2.85, 3.05), (0, 0.1), scheme.cloth)
    with mesh.mirrored():
        for y in (1.23, 1.77, 2.31):
            panel(mesh, (0.025, 0.54), (y, y + 0.49), 0.03, MOONLIGHT)
        _paint(mesh, ((0.3, 2.85), (0.7, 1.7), (0.6, 1.05), (0.92, 1.05), (0.92, 2.85)), scheme.cloth)


def front_door(mesh: Mesh, _: Scheme) -> None:
    panel(mesh, (-1.1, 1.1), (0, 3), 0.03, TRIM)
    with mesh.mirrored():
        panel(mesh, (0.1, 0.9), (2.45, 2.85), 0.04, MOONLIGHT)
        for y in ((0.15, 1), (1.15, 2.3)):
            panel(mesh, (0.1, 0.9), y, 0.04, PANELLING)
        spike(mesh, (0.06, 1.08, 0.04), (0.06, 1.08, 0.1), 0.04, GILT)


def _frame(mesh: Mesh, half: float, top: float) -> None:
    box(mesh, (-half, half), (1.65, top), (0, 0.04), GILT)
    panel(mesh, (0.06 - half, half - 0.06), (1.71, top - 0.06), 0.045, SOOT)


def portrait(mesh: Mesh, scheme: Scheme) -> None:
    _frame(mesh, 0.36, 2.6)
    _paint(mesh, ((-0.26, 1.71), (0.26, 1.71), (0.19, 2.02), (0, 2.1), (-0.19, 2.02)), scheme.cloth)
    loft(mesh, [Ring((0, 2.22, 0.055), 0.11, 0.15), Ring((0, 2.22, 0.06), 0, 0)], SKIN, 7, capped=False)


def landscape(mesh: Mesh, scheme: Scheme) -> None:
    _frame(mesh, 0.65, 2.45)
    _paint(mesh, ((-0.59, 1.71), (0.59, 1.71), (0.59, 1.9), (-0.2, 2.15), (-0.59, 1.95)), scheme.cloth)
    loft(mesh, [Ring((0.3, 2.22, 0.05), 0.07, 0.07), Ring((0.3, 2.22, 0.055), 0, 0)], LINEN, 7, capped=False)


def _candle(mesh: Mesh, foot: Point) -> None:
    lathe(mesh, foot, ((0, 0.07), (0.05, 0.02), (0.27, 0.02), (0.35, 0)), [GILT, LINEN, SHADE], 4)


def hearth(mesh: Mesh, _: Scheme) -> None:
    block(mesh, (-0.9, 0.9), (0, 1.25), (0, 0.3), STONE)
    box(mesh, (-1, 1), (1.25, 1.35), (0, 0.38), TRIM)
    panel(mesh, (-0.55, 0.55), (0, 0.9), 0.305, SOOT)
    for x, height in ((-0.2, 0.3), (0, 0.5), (0.18, 0.36)):
        spike(mesh, (x, 0, 0.33), (x * 0.8, height, 0.32), 0.12, FLAME, sides=3)
    with mesh.mirrored():
        _candle(mesh, (0.8, 1.35, 0.2))


def bed(mesh: Mesh, scheme: Scheme) -> None:
    box(mesh, (-0.85, 0.85), (0, 1.3), (0, 0.08), TRIM)
    box(mesh, (-0.85, 0.85), (0, 0.85), (2, 2.08), TRIM)
    box(mesh, (-0.78, 0.78), (0, 0.62), (0.08, 0.8), LINEN)
    box(mesh, (-0.82, 0.82), (0, 0.66), (0.8, 2), scheme.cloth)
    with mesh.mirrored():
        loft(mesh, [Ring((x, 0.68, 0.35), 0.2, 0.09) for x in (0.06, 0.68)], LINEN, 6)


def table(mesh: Mesh, scheme: Scheme) -> None:
    box(mesh, (-1.5, 1.5), (0.5, 0.8), (0.05, 1.15), LINEN)
    deck(mesh, (-1.5, 1.5), 0.805, (0.42, 0.78), scheme.cloth)
    with mesh.mirrored():
        for z in (0.2, 1):
            lathe(mesh, (1.35, 0, z), ((0, 0.04), (0.5, 0.08)), TRIM, 4)
        _candle(mesh, (0.5, 0.8, 0.6))
        for x in (0.35, 1.05):
            lathe(mesh, (x, 0.81, 0.97), ((0, 0.13), (0.005, 0)), STONE, 7)


def ceiling_lamp(mesh: Mesh, rose: Point) -> None:
    lathe(mesh, rose, ((-0.36, 0), (-0.3, 0.22), (-0.18, 0.28), (-0.17, 0.02), (0, 0.02)),
          [SHADE, SHADE, GILT], 6)


FIXTURES = {add.__name__: add for add in (window, front_door, portrait, landscape, hearth, bed, table)}
