"""A flat-shaded mesh whose faces have paints and whose vertices follow joints."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from mathutils import Matrix, Vector
from mathutils.bvhtree import BVHTree
from mathutils.interpolate import poly_3d_calc

from kit.space import Point, other_side

# One joint's name, or a weight for each of up to four. Scenery has no joints, and leaves it empty.
Skin = str | Mapping[str, float]


class Paint(NamedTuple):
    name: str
    colour: int  # 0xRRGGBB, in sRGB.
    glow: float = 0  # The share of its colour that it gives off, from 0 to 1.


class Face(NamedTuple):
    corners: Sequence[int]  # Anticlockwise from outside.
    paint: Paint


class Spot(NamedTuple):
    point: Vector
    normal: Vector
    skin: Skin


def between(first: str, second: str, share: float = 0.5) -> Skin:
    """A skin that gives `share` to the second joint and the rest to the first."""
    return {first: 1 - share, second: share}


class Mesh:
    def __init__(self) -> None:
        self.points: list[Vector] = []
        self.weights: list[Mapping[str, float]] = []
        self.faces: list[Face] = []

    def add_vertex(self, point: Point, skin: Skin = "") -> int:
        self.points.append(Vector(point))
        self.weights.append({} if not skin else {skin: 1} if isinstance(skin, str) else skin)
        return len(self.points) - 1

    def add_face(self, corners: Sequence[int], paint: Paint) -> None:
        self.faces.append(Face(corners, paint))

    def count_triangles(self) -> int:
        return sum(len(face.corners) - 2 for face in self.faces)

    @contextmanager
    def mirrored(self) -> Iterator[None]:
        """What is added inside is added again across X = 0, on the other side's joints."""
        first_vertex, first_face = len(self.points), len(self.faces)
        yield
        shift = len(self.points) - first_vertex
        for point, weights in zip(self.points[first_vertex:], self.weights[first_vertex:]):
            swapped = {other_side(joint): weight for joint, weight in weights.items()}
            self.add_vertex((-point.x, point.y, point.z), swapped)
        for face in self.faces[first_face:]:
            self.add_face([corner + shift for corner in reversed(face.corners)], face.paint)

    @contextmanager
    def placed(self, matrix: Matrix) -> Iterator[None]:
        """What is added inside is moved by `matrix` on leaving."""
        first = len(self.points)
        yield
        self.points[first:] = [matrix @ point for point in self.points[first:]]

    def find_spot(self, outside: Point, inside: Point) -> Spot:
        """Where a ray from one point through the other first meets the mesh, for setting details on it."""
        tree = BVHTree.FromPolygons(self.points, [face.corners for face in self.faces])
        point, normal, face, _ = tree.ray_cast(Vector(outside), Vector(inside) - Vector(outside))
        if point is None:
            raise ValueError(f"nothing lies on the ray from {tuple(outside)} through {tuple(inside)}")
        corners = self.faces[face].corners
        skin: dict[str, float] = {}
        for corner, share in zip(corners, poly_3d_calc([self.points[corner] for corner in corners], point)):
            for joint, weight in self.weights[corner].items():
                skin[joint] = skin.get(joint, 0) + weight * share
        return Spot(point, normal, skin)
