"""Models that are several still meshes, and the flat and turned shapes that buildings are made of."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import bpy
from mathutils import Matrix

from kit.mesh import Mesh, Paint
from kit.scene import add_object, make_material
from kit.shapes import Painter, Ring, loft
from kit.space import FORWARD, Point

Span = tuple[float, float]


class Scenery(NamedTuple):
    meshes: Mapping[str, Mesh]
    empties: Mapping[str, Point | Matrix]


def polygon(mesh: Mesh, corners: Sequence[Point], paint: Paint) -> None:
    mesh.add_face([mesh.add_vertex(corner) for corner in corners], paint)


def panel(mesh: Mesh, x: Span, y: Span, z: float, paint: Paint) -> None:
    """A rectangle that faces +Z. Swapping the ends of a span turns it, or a deck, over."""
    polygon(mesh, ((x[0], y[0], z), (x[1], y[0], z), (x[1], y[1], z), (x[0], y[1], z)), paint)


def deck(mesh: Mesh, x: Span, y: float, z: Span, paint: Paint) -> None:
    """A rectangle that faces up."""
    polygon(mesh, ((x[0], y, z[0]), (x[0], y, z[1]), (x[1], y, z[1]), (x[1], y, z[0])), paint)


def block(mesh: Mesh, x: Span, y: Span, z: Span, paint: Paint) -> None:
    """The front and sides of a box. With the ends of `z` swapped it is the inside of a recess."""
    panel(mesh, x, y, z[1], paint)
    for edge, (start, end) in ((x[0], z), (x[1], z[::-1])):
        polygon(mesh, ((edge, y[0], start), (edge, y[0], end), (edge, y[1], end), (edge, y[1], start)), paint)


def box(mesh: Mesh, x: Span, y: Span, z: Span, paint: Paint) -> None:
    block(mesh, x, y, z, paint)
    panel(mesh, x[::-1], y, z[0], paint)
    deck(mesh, x, y[1], z, paint)
    deck(mesh, x[::-1], y[0], z, paint)


def lathe(mesh: Mesh, foot: Point, profile: Sequence[Span], painter: Painter, sides: int) -> None:
    """Turns `(height, radius)` pairs about the upright through `foot`, and leaves the ends open."""
    rings = [Ring((foot[0], foot[1] + height, foot[2]), radius, radius) for height, radius in profile]
    loft(mesh, rings, painter, sides, FORWARD, capped=False)


def assemble(scenery: Scenery) -> None:
    """Replaces the scene. The meshes share one material for each paint."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    paints = list(dict.fromkeys(face.paint for mesh in scenery.meshes.values() for face in mesh.faces))
    materials = [make_material(paint) for paint in paints]
    for name, mesh in scenery.meshes.items():
        data = bpy.data.meshes.new(name)
        data.from_pydata(mesh.points, [], [face.corners for face in mesh.faces])
        for material in materials:
            data.materials.append(material)
        data.polygons.foreach_set("material_index", [paints.index(face.paint) for face in mesh.faces])
        add_object(name, data)
    for name, at in scenery.empties.items():
        add_object(name, None).matrix_world = at if isinstance(at, Matrix) else Matrix.Translation(at)
