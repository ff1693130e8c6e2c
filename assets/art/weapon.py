"""The blunderbuss and the hands that hold it, for the first-person view. It points along +Z from the hand at
the trigger, and has the empties `muzzle` and `torch`."""

from mathutils import Vector

from hunter.gear import CAPE, COAT, FORE_GRIP, LAMP, LEATHER, MUZZLE, add_blunderbuss, add_fittings
from kit.mesh import Mesh
from kit.scenery import Scenery
from kit.shapes import Ring, ball, loft
from kit.space import FORWARD, UP, bezier


def _add_finger(mesh: Mesh, curve: list[Vector], radius: float, up: Vector) -> None:
    joints = ((0, 1.1), (0.33, 1), (0.66, 0.95), (0.94, 0.85), (1, 0.4))
    loft(mesh, [Ring(bezier(curve, along), radius * girth, radius * girth) for along, girth in joints],
         [LEATHER, LEATHER, CAPE], 5, up)


def _add_hand(mesh: Mesh, grip: Vector, side: int, elbow: Vector) -> None:
    """Its palm is on one `side` of the stock, and its fingers curl up the other."""
    palm = grip + Vector((0.022 * side, -0.012, 0))
    ball(mesh, palm, (0.03, 0.036, 0.056), LEATHER, sides=6)
    for z in (-0.03, -0.008, 0.014, 0.036):
        curl = [grip + Vector((x * side, y, z)) for x, y in ((0.01, -0.03), (-0.06, -0.03), (-0.028, 0.048))]
        _add_finger(mesh, curl, 0.012, FORWARD)
    thumb = [palm + Vector((x * side, y, z))
             for x, y, z in ((0.008, 0, -0.03), (0.024, 0.05, -0.01), (0.004, 0.062, 0.05))]
    _add_finger(mesh, thumb, 0.015, UP)
    arm = ((0.03, 0.026), (0.2, 0.028), (0.21, 0.046), (0.36, 0.05), (0.37, 0.042), (1, 0.06))
    loft(mesh, [Ring(palm.lerp(elbow, along), radius, radius) for along, radius in arm],
         [LEATHER, CAPE, CAPE, CAPE, COAT], 8)


def build() -> Scenery:
    mesh = Mesh()
    add_blunderbuss(mesh, "", 10)
    add_fittings(mesh)
    _add_hand(mesh, FORE_GRIP, 1, Vector((0.24, -0.26, -0.06)))
    _add_hand(mesh, Vector((0, -0.01, -0.05)), -1, Vector((-0.14, -0.2, -0.4)))
    return Scenery({"weapon": mesh}, {"muzzle": MUZZLE, "torch": LAMP})
