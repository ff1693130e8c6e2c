"""Axes, curves and the naming of sides."""

import math
from collections.abc import Sequence

from mathutils import Euler, Matrix, Quaternion, Vector

Point = Sequence[float]

LEFT = Vector((1, 0, 0))
UP = Vector((0, 1, 0))
FORWARD = Vector((0, 0, 1))


def rotation(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Quaternion:
    """Pitch tips the nose down, yaw turns it left, and roll lifts the left side."""
    return Euler([math.radians(angle) for angle in (pitch, yaw, roll)], "ZXY").to_quaternion()


def placement(origin: Point, pitch: float = 0, yaw: float = 0, roll: float = 0, scale: float = 1) -> Matrix:
    return Matrix.LocRotScale(Vector(origin), rotation(pitch, yaw, roll), Vector((scale, scale, scale)))


def bezier(controls: Sequence[Point], along: float) -> Vector:
    points = [Vector(control) for control in controls]
    while len(points) > 1:
        points = [near.lerp(far, along) for near, far in zip(points, points[1:])]
    return points[0]


def other_side(name: str) -> str:
    """Swaps a `_left` ending for `_right` and back. Any other name is its own mirror image."""
    stem, _, side = name.rpartition("_")
    return {"left": f"{stem}_right", "right": f"{stem}_left"}.get(side, name)
