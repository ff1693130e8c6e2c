"""What several pieces are made of. A piece stands on the origin and faces +Z."""

from collections import defaultdict
from collections.abc import Iterator

from furniture.palette import BRASS
from kit.mesh import Mesh, Paint
from kit.scenery import Span, box, lathe, panel
from kit.shapes import spike
from kit.space import Point


class Piece:
    """Meshes under the names that `feint mimic` reads, and the point that the jaw turns on."""

    def __init__(self, hinge: Point) -> None:
        self.meshes: defaultdict[str, Mesh] = defaultdict(Mesh)
        self.hinge = hinge
        self.body = self.meshes["body"]
        self.jaw = self.meshes["jaw"]

    def chunk(self, name: str) -> Mesh:
        return self.meshes[f"chunk_{name}"]

    def pair(self, name: str) -> Iterator[tuple[Mesh, int]]:
        """A chunk on each side, with the sign of its X."""
        yield self.chunk(f"{name}_left"), 1
        yield self.chunk(f"{name}_right"), -1

    def depth_behind(self) -> float:
        return float(-min(point.z for mesh in self.meshes.values() for point in mesh.points))


def across(half: float) -> Span:
    return -half, half


def beside(side: int, inner: float, outer: float) -> Span:
    return (inner, outer) if side > 0 else (-outer, -inner)


def knob(mesh: Mesh, x: float, y: float, z: float) -> None:
    spike(mesh, (x, y, z), (x, y, z + 0.04), 0.03, BRASS)


def front(mesh: Mesh, x: Span, y: Span, z: float, frame: Paint, field: Paint) -> None:
    """A door or the face of a drawer, whose back is at `z`."""
    margin = min(0.07, (y[1] - y[0]) / 6)
    box(mesh, x, y, (z, z + 0.03), frame)
    panel(mesh, (x[0] + margin, x[1] - margin), (y[0] + margin, y[1] - margin), z + 0.036, field)


def drawer(mesh: Mesh, x: Span, y: Span, z: float, frame: Paint, field: Paint) -> None:
    front(mesh, x, y, z, frame, field)
    knob(mesh, sum(x) / 2, sum(y) / 2, z + 0.036)


def feet(mesh: Mesh, x: float, z: float, height: float, paint: Paint) -> None:
    with mesh.mirrored():
        for end in across(z):
            lathe(mesh, (x, 0, end), ((0, 0.03), (height, 0.06)), paint, 4)
