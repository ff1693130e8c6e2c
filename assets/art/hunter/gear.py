"""The hunter's paints, and the blunderbuss that both the body and the first-person view hold."""

from mathutils import Vector

from kit.mesh import Mesh, Paint, Skin
from kit.shapes import Ring, loft, spike, strand

# All of it glows a little, so that a hunter shows in an unlit room.
COAT = Paint("coat", 0x8A6A48, 0.05)
CAPE = Paint("cape", 0x65492F, 0.05)
FELT = Paint("felt", 0x3A3136, 0.05)
SCARF = Paint("scarf", 0xB02A26, 0.08)
SKIN = Paint("skin", 0xBC8862, 0.06)
LEATHER = Paint("leather", 0x4A2E20, 0.06)
WOOD = Paint("wood", 0x5E3018, 0.06)
BRASS = Paint("brass", 0x96702E, 0.08)
STEEL = Paint("steel", 0x434A55, 0.06)
SOOT = Paint("soot", 0x0E0B0C)
LENS = Paint("lens", 0xFFE9B0, 1)

# In the gun's space, whose origin is the hand at the trigger.
MUZZLE = Vector((0, 0.06, 0.62))
LAMP = Vector((0.075, 0.05, 0.42))
FORE_GRIP = Vector((0, 0, 0.26))


def _tube(mesh: Mesh, axis: Vector, profile: list[tuple[float, float]], paints: list[Paint], skin: Skin,
          sides: int) -> None:
    """Turns `(z, radius)` pairs. Unlike a loft's, they may double back, as the inside of a bore does."""
    first = len(mesh.points)
    loft(mesh, [Ring((axis.x, axis.y, index), radius, radius, skin)
                for index, (_, radius) in enumerate(profile)], paints, sides, capped=False)
    for point in mesh.points[first:]:
        point.z = axis.z + profile[round(point.z)][0]


def add_blunderbuss(mesh: Mesh, skin: Skin, sides: int) -> None:
    stock = ((-0.3, -0.05, 0.022, 0.06), (-0.06, 0, 0.018, 0.026), (0.03, 0.03, 0.027, 0.036),
             (0.4, 0.03, 0.023, 0.022))
    loft(mesh, [Ring((0, y, z), width, height, skin) for z, y, width, height in stock], WOOD, 6, boxy=0.5)
    _tube(mesh, MUZZLE, [(-0.61, 0), (-0.58, 0.028), (-0.42, 0.026), (-0.16, 0.025), (-0.06, 0.038),
                         (0, 0.068), (-0.04, 0.036), (-0.06, 0)],
          [STEEL, STEEL, BRASS, BRASS, BRASS, BRASS, SOOT], skin, sides)
    _tube(mesh, LAMP, [(-0.14, 0), (-0.12, 0.03), (-0.03, 0.034), (0, 0.046), (0.012, 0)],
          [BRASS, SOOT, BRASS, LENS], skin, sides)


def add_fittings(mesh: Mesh) -> None:
    """What shows only from close by."""
    for z in (-0.43, -0.27):
        _tube(mesh, MUZZLE, [(z, 0.024), (z, 0.032), (z + 0.02, 0.032), (z + 0.02, 0.024)], [STEEL], "", 10)
    for z in (-0.1, -0.075, -0.05):
        _tube(mesh, LAMP, [(z, 0.03), (z, 0.037), (z + 0.008, 0.037), (z + 0.008, 0.03)], [BRASS], "", 10)
    strand(mesh, ((0, 0.05, 0.35), LAMP - Vector((0, 0, 0.07))), (0.014, 0.014), STEEL, sides=4)
    strand(mesh, ((0, 0.04, 0), (0, 0.08, -0.05), (0, 0.105, -0.01), (0, 0.1, 0.025)),
           (0.011, 0.008, 0.008, 0.011, 0), STEEL, sides=4, up=(1, 0, 0))
    strand(mesh, ((0, 0, 0.09), (0, -0.07, 0.06), (0, -0.02, -0.02)), (0.005,) * 4, BRASS, sides=4,
           up=(1, 0, 0))
    spike(mesh, (0, 0.08, 0.47), (0, 0.105, 0.47), 0.007, STEEL)
