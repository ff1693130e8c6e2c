"""Lofts, and the shapes that are made from them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mathutils import Vector

from kit.mesh import Mesh, Paint, Skin, Spot
from kit.space import FORWARD, UP, Point, bezier

# One paint; a list with one for each band, whose last goes on to the end; or a function of the band and
# of the angle round it, which is 0 on the `up` side and 180 opposite.
Painter = Paint | list[Paint] | Callable[[int, float], Paint]


class Ring(NamedTuple):
    """A cross-section. One with no width is a point."""

    centre: Point
    width: float  # From the centre, as is the height.
    height: float
    skin: Skin = ""


def _choose(painter: Painter, band: int, angle: float) -> Paint:
    if isinstance(painter, Paint):
        return painter
    if isinstance(painter, list):
        return painter[min(band, len(painter) - 1)]
    return painter(band, min(angle, 360 - angle))


def _add_ring(mesh: Mesh, ring: Ring, tangent: Vector, up: Vector, angles: list[float],
              boxy: float) -> list[int]:
    if ring.width == 0:
        return [mesh.add_vertex(ring.centre, ring.skin)] * len(angles)
    across = tangent.cross(up)
    corners = []
    for angle in angles:
        sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        reach = max(abs(sine), abs(cosine)) ** -boxy
        offset = (across * sine * ring.width + up * cosine * ring.height) * reach
        corners.append(mesh.add_vertex(Vector(ring.centre) + offset, ring.skin))
    return corners


def loft(mesh: Mesh, rings: Sequence[Ring], painter: Painter, sides: int = 8, up: Point = UP,
         boxy: float = 0, ridged: bool = True, capped: bool = True) -> None:
    """Skins a path of rings.

    `up` is the direction of the first ring's height; later rings carry it along without twisting. That side
    has an edge if `ridged`, and otherwise a face. `boxy` runs from 0 for ellipses to 1 for rectangles.
    """
    centres = [Vector(ring.centre) for ring in rings]
    pitch = 360 / sides
    angles = [pitch * (side if ridged else side + 0.5) for side in range(sides)]
    upward = Vector(up)
    loops = []
    for index, ring in enumerate(rings):
        arriving = centres[index] - centres[max(index - 1, 0)]
        leaving = centres[min(index + 1, len(rings) - 1)] - centres[index]
        tangent = (arriving.normalized() + leaving.normalized()).normalized()
        upward = (upward - upward.project(tangent)).normalized()
        loops.append(_add_ring(mesh, ring, tangent, upward, angles, boxy))
    for band, (near, far) in enumerate(zip(loops, loops[1:])):
        for side, angle in enumerate(angles):
            corners = dict.fromkeys((near[side - 1], near[side], far[side], far[side - 1]))
            mesh.add_face(list(corners), _choose(painter, band, abs(angle - pitch / 2)))
    if capped and rings[0].width:
        mesh.add_face(loops[0][::-1], _choose(painter, 0, 90))
    if capped and rings[-1].width:
        mesh.add_face(loops[-1], _choose(painter, len(rings) - 2, 90))


def strand(mesh: Mesh, controls: Sequence[Point], radii: Sequence[float], painter: Painter, skin: Skin = "",
           sides: int = 5, up: Point = UP, flat: float = 1, tip_skin: Skin = "") -> None:
    """A horn, claw or whisker: open-ended rings spaced evenly along a Bezier curve.

    `flat` is its height as a share of its width. Its outer half follows `tip_skin`, if that is given.
    """
    rings = []
    for index, radius in enumerate(radii):
        along = index / (len(radii) - 1)
        rings.append(Ring(bezier(controls, along), radius, radius * flat,
                          tip_skin if tip_skin and along > 0.5 else skin))
    loft(mesh, rings, painter, sides, up, capped=False)


def tuft(mesh: Mesh, controls: Sequence[Point], width: float, painter: Painter, skin: Skin = "",
         up: Point = UP, tip_skin: Skin = "") -> None:
    """A flame-shaped lock of fur in three bands, with its ridge toward `up`. 15 triangles."""
    strand(mesh, controls, (0.7 * width, width, 0.62 * width, 0), painter, skin, 3, up, 0.62, tip_skin)


def spike(mesh: Mesh, base: Point, tip: Point, radius: float, paint: Paint, skin: Skin = "",
          sides: int = 4) -> None:
    strand(mesh, (base, tip), (radius, 0), paint, skin, sides, (Vector(tip) - Vector(base)).orthogonal())


def ball(mesh: Mesh, centre: Point, radii: Point, painter: Painter, skin: Skin = "", sides: int = 6,
         bands: int = 4) -> None:
    """An ellipsoid whose bands run from the back to the front."""
    angles = [math.pi * band / bands for band in range(bands + 1)]
    girths = [round(math.sin(angle), 6) for angle in angles]
    loft(mesh, [Ring(Vector(centre) - FORWARD * radii[2] * math.cos(angle), radii[0] * girth,
                     radii[1] * girth, skin) for angle, girth in zip(angles, girths)], painter, sides)


def stud(mesh: Mesh, spot: Spot, size: Point, paint: Paint, sides: int = 5, up: Point = UP) -> None:
    """A scale, wart or gem on a surface. `size` is its half width, half height and how far it stands out."""
    loft(mesh, [Ring(spot.point - spot.normal * size[2] * 0.2, size[0], size[1], spot.skin),
                Ring(spot.point + spot.normal * size[2], 0, 0, spot.skin)], paint, sides, up, capped=False)
