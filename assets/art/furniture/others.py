"""Pieces to sit in, to play, to tell the time by and to keep warm at."""

from furniture.joinery import Piece, across, beside, feet, front, knob
from furniture.palette import (BRASS, EBONY, EMBERS, IRON, IVORY, MAHOGANY, PALE_MAHOGANY, PALE_VELVET, STEEL,
                               VELVET, WALNUT)
from kit.scenery import box, deck, lathe, panel, polygon
from kit.shapes import Ring, loft
from kit.space import FORWARD


def armchair() -> Piece:
    piece = Piece(hinge=(0, 0.38, -0.22))
    feet(piece.body, 0.32, 0.27, 0.16, WALNUT)
    box(piece.body, across(0.38), (0.16, 0.38), across(0.34), VELVET)
    cushion = ((0.38, 0.28), (0.48, 0.29), (0.53, 0.23))
    loft(piece.jaw, [Ring((0, y, 0.07), half, half) for y, half in cushion], PALE_VELVET, 4, FORWARD, 1,
         False)
    loft(piece.chunk("back"), [Ring((0, y, z), width, 0.07) for y, z, width in (
        (0.38, -0.27, 0.37), (0.98, -0.32, 0.41), (1.13, -0.33, 0.26))], VELVET, 4, FORWARD, 1, False)
    panel(piece.chunk("back"), across(0.14), (0.84, 1.04), -0.235, IVORY)
    for arm, side in piece.pair("arm"):
        box(arm, beside(side, 0.29, 0.39), (0.38, 0.62), (-0.22, 0.32), VELVET)
        loft(arm, [Ring((0.36 * side, 0.65, z), 0.09, 0.08) for z in (-0.24, 0.35)], PALE_VELVET, 6)
    return piece


def clock() -> Piece:
    piece = Piece(hinge=(0, 1.42, -0.18))
    box(piece.body, across(0.28), (0, 0.42), across(0.2), MAHOGANY)
    box(piece.body, across(0.21), (0.42, 1.42), (-0.18, 0.14), MAHOGANY)
    front(piece.chunk("plinth"), across(0.23), (0.07, 0.36), 0.2, PALE_MAHOGANY, MAHOGANY)
    door = piece.chunk("door")
    front(door, across(0.17), (0.48, 1.36), 0.14, PALE_MAHOGANY, EBONY)
    panel(door, across(0.01), (0.75, 1.29), 0.18, BRASS)
    loft(door, [Ring((0, 0.7, z), radius, radius) for z, radius in ((0.18, 0.075), (0.2, 0))], BRASS, 8)
    box(piece.jaw, across(0.27), (1.42, 1.9), (-0.18, 0.2), PALE_MAHOGANY)
    dial = [Ring((0, 1.66, z), radius, radius) for z, radius in ((0.2, 0.21), (0.22, 0.18), (0.222, 0))]
    loft(piece.jaw, dial, [BRASS, IVORY], 10, capped=False)
    for hand in (((0.014, 1.655), (-0.02, 1.81)), ((0.09, 1.6), (0.01, 1.675))):
        polygon(piece.jaw, [(x, y, 0.228) for x, y in ((-0.014, 1.645), *hand)], EBONY)
    crown = piece.chunk("crown")
    loft(crown, [Ring((0, y, 0.02), width, 0.21) for y, width in ((1.9, 0.31), (1.94, 0.31), (2.04, 0.06))],
         MAHOGANY, 4, FORWARD, 1, False)
    return piece


def piano() -> Piece:
    piece = Piece(hinge=(0, 0.76, -0.3))
    box(piece.body, across(0.66), (0, 0.76), (-0.3, 0.04), EBONY)
    box(piece.body, across(0.66), (0.62, 0.72), (0.04, 0.3), EBONY)
    for post, side in piece.pair("post"):
        lathe(post, (0.59 * side, 0, 0.23), ((0, 0.05), (0.1, 0.03), (0.45, 0.06), (0.62, 0.04)), WALNUT, 5)
    keys = piece.chunk("keys")
    box(keys, across(0.6), (0.72, 0.75), (0.05, 0.28), IVORY)
    for key in range(20):
        if key % 7 not in (2, 6):
            deck(keys, (0.057 * key - 0.56, 0.057 * key - 0.525), 0.756, (0.05, 0.2), EBONY)
    front(piece.chunk("board"), across(0.5), (0.1, 0.56), 0.04, WALNUT, EBONY)
    box(piece.jaw, across(0.66), (0.76, 1.22), (-0.3, 0.04), EBONY)
    box(piece.jaw, across(0.69), (1.22, 1.26), (-0.3, 0.08), WALNUT)
    front(piece.jaw, across(0.58), (0.84, 1.17), 0.04, WALNUT, EBONY)
    with piece.jaw.mirrored():
        panel(piece.jaw, (0.005, 0.18), (0.86, 1.1), 0.085, IVORY)
    return piece


def stove() -> Piece:
    piece = Piece(hinge=(0, 0.66, -0.3))
    feet(piece.body, 0.17, 0.17, 0.2, IRON)
    lathe(piece.body, (0, 0.16, 0), ((0, 0), (0.01, 0.25), (0.26, 0.34), (0.5, 0.3), (0.501, 0)), IRON, 8)
    lathe(piece.jaw, (0, 0.66, 0), ((0, 0), (0.001, 0.3), (0.18, 0.22), (0.2, 0.3), (0.25, 0.3), (0.251, 0)),
          [IRON, IRON, STEEL], 8)
    door = piece.chunk("door")
    box(door, across(0.15), (0.3, 0.58), (0.27, 0.35), STEEL)
    for x in (-0.1, -0.02, 0.06):
        panel(door, (x, x + 0.04), (0.35, 0.5), 0.356, EMBERS)
    knob(door, 0.125, 0.54, 0.35)
    lathe(piece.chunk("pipe"), (0, 0.91, -0.16), ((0, 0.08), (0.5, 0.08), (0.52, 0.11), (0.6, 0)), IRON, 6)
    lathe(piece.chunk("kettle"), (0.08, 0.91, 0.1), ((0, 0.1), (0.08, 0.12), (0.16, 0.05), (0.2, 0)),
          BRASS, 6)
    return piece
