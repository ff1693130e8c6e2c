"""Pieces that hold things."""

from itertools import cycle

from furniture.joinery import Piece, across, beside, drawer, feet, front, knob
from furniture.palette import (BAIZE, BINDINGS, BRASS, EBONY, GLASS, IRON, IVORY, MAHOGANY, OAK,
                               PALE_MAHOGANY, PALE_OAK, PALE_SAGE, PALE_WALNUT, SAGE, WALNUT)
from kit.scenery import block, box, deck, lathe, panel, polygon
from kit.shapes import Ring, loft


def wardrobe() -> Piece:
    piece = Piece(hinge=(0, 1.55, -0.28))
    feet(piece.body, 0.48, 0.22, 0.12, EBONY)
    box(piece.body, across(0.55), (0.12, 1.55), across(0.28), WALNUT)
    drawer(piece.chunk("drawer"), across(0.5), (0.17, 0.42), 0.28, PALE_WALNUT, WALNUT)
    for door, side in piece.pair("door"):
        front(door, beside(side, 0.01, 0.5), (0.46, 1.52), 0.28, PALE_WALNUT, GLASS if side > 0 else WALNUT)
        knob(door, 0.045 * side, 1, 0.31)
    box(piece.jaw, across(0.55), (1.55, 1.84), across(0.28), WALNUT)
    front(piece.jaw, across(0.5), (1.58, 1.8), 0.28, PALE_WALNUT, WALNUT)
    box(piece.jaw, across(0.6), (1.84, 1.92), (-0.28, 0.34), PALE_WALNUT)
    loft(piece.chunk("crest"), [Ring((0, y, 0.28), width, 0.04) for y, width in ((1.92, 0.6), (2.04, 0.1))],
         PALE_WALNUT, 4, (0, 0, 1), 1, False)
    return piece


def chest() -> Piece:
    piece = Piece(hinge=(0, 0.45, -0.28))
    box(piece.body, across(0.48), (0, 0.45), across(0.28), OAK)
    arch = ((0.28, 0.45), (0.25, 0.6), (0.1, 0.7), (-0.1, 0.7), (-0.25, 0.6), (-0.28, 0.45))
    for x, paint in (((-0.48, -0.34), OAK), ((-0.34, -0.26), IRON), ((-0.26, 0.26), PALE_OAK),
                     ((0.26, 0.34), IRON), ((0.34, 0.48), OAK)):
        for (z, y), (next_z, next_y) in zip(arch, arch[1:] + arch[:1]):
            polygon(piece.jaw, ((x[0], y, z), (x[1], y, z), (x[1], next_y, next_z), (x[0], next_y, next_z)),
                    paint)
    with piece.jaw.mirrored():
        polygon(piece.jaw, [(0.48, y, z) for z, y in reversed(arch)], OAK)
    for strap, side in piece.pair("strap"):
        box(strap, beside(side, 0.26, 0.34), (0, 0.44), (0.28, 0.3), IRON)
        box(strap, beside(side, 0.48, 0.51), (0.26, 0.31), across(0.1), IRON)
    front(piece.chunk("lock"), across(0.07), (0.29, 0.44), 0.28, BRASS, EBONY)
    return piece


def dresser() -> Piece:
    piece = Piece(hinge=(0, 0.74, -0.25))
    feet(piece.body, 0.45, 0.19, 0.14, EBONY)
    box(piece.body, across(0.52), (0.14, 0.74), across(0.25), MAHOGANY)
    for name, y in (("low", 0.18), ("high", 0.46)):
        drawer(piece.chunk(f"drawer_{name}"), across(0.47), (y, y + 0.25), 0.25, PALE_MAHOGANY, MAHOGANY)
    box(piece.jaw, across(0.52), (0.74, 0.96), across(0.25), MAHOGANY)
    box(piece.jaw, across(0.56), (0.96, 1), (-0.25, 0.3), PALE_MAHOGANY)
    with piece.jaw.mirrored():
        drawer(piece.jaw, (0.02, 0.47), (0.77, 0.93), 0.25, PALE_MAHOGANY, MAHOGANY)
    lathe(piece.chunk("vase"), (0.28, 1, 0), ((0, 0.05), (0.1, 0.1), (0.22, 0.035), (0.28, 0.06), (0.26, 0)),
          [IVORY, GLASS, IVORY], 5)
    return piece


def bookcase() -> Piece:
    piece = Piece(hinge=(0, 1.3, -0.2))
    paints, heights = cycle(BINDINGS), cycle((0.3, 0.24, 0.33, 0.27, 0.22, 0.31, 0.26))
    for case, rise in ((piece.body, (0, 1.3)), (piece.jaw, (1.3, 1.8))):
        box(case, across(0.45), rise, (-0.2, -0.16), WALNUT)
        with case.mirrored():
            box(case, (0.45, 0.5), rise, across(0.2), OAK)
    box(piece.body, across(0.45), (0, 0.45), (-0.16, 0.17), OAK)
    box(piece.jaw, across(0.54), (1.68, 1.82), (-0.21, 0.24), PALE_OAK)
    for door, side in piece.pair("door"):
        drawer(door, beside(side, 0.01, 0.44), (0.06, 0.42), 0.17, PALE_OAK, OAK)
    for shelf, y, count in ((piece.chunk("shelf_low"), 0.45, 5), (piece.chunk("shelf_high"), 0.88, 4),
                            (piece.jaw, 1.3, 5)):
        box(shelf, across(0.45), (y, y + 0.04), (-0.16, 0.19), PALE_OAK)
        for index in range(count):
            x, top, paint = (0.17 * index - 0.44, 0.17 * index - 0.28), y + 0.04 + next(heights), next(paints)
            block(shelf, x, (y + 0.04, top), (-0.1, 0.14), paint)
            deck(shelf, x, top, (-0.1, 0.14), paint)
    return piece


def desk() -> Piece:
    piece = Piece(hinge=(0, 0.72, -0.3))
    box(piece.body, across(0.58), (0.6, 0.72), across(0.3), WALNUT)
    with piece.body.mirrored():
        box(piece.body, (0.24, 0.58), (0, 0.6), across(0.3), WALNUT)
    for drawers, side in piece.pair("drawers"):
        for y in (0.08, 0.36):
            drawer(drawers, beside(side, 0.27, 0.55), (y, y + 0.25), 0.3, PALE_WALNUT, WALNUT)
    box(piece.jaw, across(0.62), (0.72, 0.79), (-0.3, 0.34), PALE_WALNUT)
    deck(piece.jaw, across(0.4), 0.795, (-0.08, 0.28), BAIZE)
    deck(piece.jaw, (-0.16, 0.06), 0.8, (-0.04, 0.24), IVORY)
    gallery = piece.chunk("pigeonholes")
    box(gallery, across(0.58), (0.79, 1.05), (-0.3, -0.12), WALNUT)
    for x in (-0.54, -0.17, 0.2):
        panel(gallery, (x, x + 0.34), (0.84, 1.01), -0.114, EBONY)
    return piece


def cupboard() -> Piece:
    piece = Piece(hinge=(0, 0.62, -0.22))
    feet(piece.body, 0.25, 0.16, 0.16, SAGE)
    box(piece.body, across(0.31), (0.16, 0.62), across(0.22), SAGE)
    for door, side in piece.pair("door"):
        front(door, beside(side, 0.005, 0.28), (0.19, 0.6), 0.22, PALE_SAGE, SAGE)
        knob(door, 0.04 * side, 0.45, 0.25)
    box(piece.jaw, across(0.31), (0.62, 0.78), across(0.22), SAGE)
    drawer(piece.jaw, across(0.28), (0.64, 0.76), 0.22, PALE_SAGE, SAGE)
    box(piece.jaw, across(0.34), (0.78, 0.82), (-0.22, 0.26), PALE_OAK)
    lathe(piece.chunk("candle"), (-0.12, 0.82, 0), ((0, 0.07), (0.04, 0.02), (0.2, 0.02), (0.21, 0)),
          [BRASS, IVORY], 5)
    return piece
