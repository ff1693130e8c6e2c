"""What a mimic hides. Each is about a metre long from the origin: a tooth along +Y, and the rest along +Z."""

import math

from kit.mesh import Mesh, Paint
from kit.scenery import Scenery
from kit.shapes import Ring, ball, loft, spike, strand
from kit.space import FORWARD, LEFT, UP, rotation

# All of it glows a little, so that it shows in an unlit room.
MEAT = Paint("meat", 0x740C16, 0.22)
RAW = Paint("raw", 0xA3222C, 0.2)
CLOT = Paint("clot", 0x3A0610, 0.2)
GULLET = Paint("gullet", 0x080103)
ENAMEL = Paint("enamel", 0xDCD2B4, 0.22)
TARTAR = Paint("tartar", 0xB8A070, 0.16)
SHELL = Paint("shell", 0x241820, 0.25)
SHEEN = Paint("sheen", 0x40262E, 0.2)
IRIS = Paint("iris", 0xFFC800, 1)
BLOODSHOT = Paint("bloodshot", 0xFF6A10, 0.8)
PUPIL = Paint("pupil", 0x050203)


def _eye(side: int) -> Mesh:
    """Its lid slants down from that side of X toward the other, so that a pair scowls."""
    mesh = Mesh()
    socket = ((-0.45, 0), (-0.3, 0.46), (0.02, 0.6), (0.17, 0.47), (0.3, 0.36), (0.42, 0))
    loft(mesh, [Ring((0, 0, z), radius, radius * 0.88) for z, radius in socket],
         [CLOT, MEAT, RAW, BLOODSHOT, IRIS], 8)
    slit = ((-0.33, 0.31, 0), (0, 0.4, 0.085), (0.33, 0.31, 0))
    loft(mesh, [Ring((0, y, z), width, width * 0.7) for y, z, width in slit], PUPIL, 4, FORWARD)
    strand(mesh, ((-0.62 * side, 0.02, 0.2), (-0.1 * side, 0.3, 0.5), (0.68 * side, 0.5, 0.02)),
           (0, 0.15, 0.18, 0.14, 0), CLOT, sides=4)
    return mesh


def _tooth() -> Mesh:
    mesh = Mesh()
    strand(mesh, ((0, -0.2, 0), (0, 0.6, 0.22), (0, 1.15, -0.06)), (0.36, 0.27, 0.2, 0.12, 0),
           [MEAT, TARTAR, ENAMEL], sides=4, up=FORWARD, flat=0.8)
    return mesh


def _tongue() -> Mesh:
    def paint(band: int, angle: float) -> Paint:
        return MEAT if angle > 90 or band < 2 else RAW

    mesh = Mesh()
    curve = ((0, -0.04, 0), (0, 0.28, 0.55), (0.05, -0.05, 0.85), (0.03, -0.42, 0.8), (-0.05, -0.3, 1.08))
    strand(mesh, curve, (0.11, 0.125, 0.125, 0.115, 0.1, 0.085, 0.065, 0.04, 0), paint, sides=6, flat=0.42)
    return mesh


def _roughen(mesh: Mesh) -> None:
    for index, point in enumerate(mesh.points):
        point.xy *= 1 + 0.09 * math.sin(index * 2.4)


def _flesh() -> Mesh:
    """A lumpy ball, a metre across about the origin, with a throat at its front."""
    def paint(band: int, angle: float) -> Paint:
        return (CLOT, MEAT, RAW if int(angle // 40) % 2 else MEAT, MEAT, RAW, CLOT, GULLET)[band]

    mesh = Mesh()
    profile = ((-0.5, 0), (-0.42, 0.38), (-0.12, 0.52), (0.2, 0.52), (0.42, 0.4), (0.47, 0.3), (0.475, 0.2),
               (0.48, 0))
    loft(mesh, [Ring((0, 0, z), radius, radius) for z, radius in profile], paint, 9)
    _roughen(mesh)
    for roll in range(0, 360, 40):
        outward = rotation(roll=roll) @ UP
        spike(mesh, outward * 0.29 + FORWARD * 0.45, outward * 0.13 + FORWARD * 0.55, 0.05, ENAMEL, sides=3)
    return mesh


def _meat() -> Mesh:
    """The same size, with no throat."""
    def paint(band: int, angle: float) -> Paint:
        return (CLOT, MEAT, RAW, MEAT)[(band + int(angle // 50)) % 4]

    mesh = Mesh()
    ball(mesh, (0, 0, 0), (0.56, 0.56, 0.5), paint, sides=7)
    _roughen(mesh)
    return mesh


def _sinew() -> Mesh:
    mesh = Mesh()
    profile = ((0, 1), (0.3, 0.45), (0.8, 0.6), (1, 0))
    loft(mesh, [Ring((0, 0, z), radius, radius) for z, radius in profile], [MEAT, RAW, MEAT], 4, capped=False)
    return mesh


def _limb(profile: tuple[tuple[float, float], ...], paints: list[Paint], barbs: tuple[float, ...]) -> Mesh:
    """A leg's bone, of radius 1 at its thickest. Its back is toward +Y."""
    def paint(band: int, angle: float) -> Paint:
        return SHEEN if paints[band] == SHELL and angle < 60 else paints[band]

    mesh = Mesh()
    loft(mesh, [Ring((0, 0, z), radius * 0.8, radius) for z, radius in profile], paint, 5, capped=False)
    for z in barbs:
        spike(mesh, (0, 0.5, z), (0, 2.2, z + 0.09), 0.05, TARTAR, sides=3)
        # Across the bone a unit is far shorter than along it.
        for point in mesh.points[-4:]:
            point.x *= 9
    return mesh


def _knuckle() -> Mesh:
    mesh = Mesh()
    ball(mesh, (0, 0, 0), (1, 1, 1), [MEAT, RAW, MEAT], sides=5, bands=3)
    strand(mesh, ((0, 0.5, 0), (0, 2, 0), (0, 2.9, -0.8)), (0.6, 0.35, 0), [TARTAR, ENAMEL], sides=3, up=LEFT)
    return mesh


def build() -> Scenery:
    thigh = _limb(((0, 1.2), (0.2, 0.7), (0.3, 1), (0.75, 0.8), (1, 0.55)), [MEAT, RAW, SHELL, SHELL], (0.5,))
    shin = _limb(((0, 0.6), (0.18, 0.95), (0.66, 0.5), (0.7, 0.58), (1, 0)), [SHELL, SHELL, MEAT, ENAMEL],
                 (0.2, 0.42))
    return Scenery({"eye_left": _eye(1), "eye_right": _eye(-1), "tooth": _tooth(), "tongue": _tongue(),
                    "flesh": _flesh(), "meat": _meat(), "sinew": _sinew(), "thigh": thigh, "shin": shin,
                    "knuckle": _knuckle()}, {})
