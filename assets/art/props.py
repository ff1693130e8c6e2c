"""Things that fly. Each is centred on the origin and points along +Z, and all but the first have radius 1."""

from kit.mesh import Mesh, Paint
from kit.scenery import Scenery, polygon
from kit.shapes import Ring, ball, loft, spike
from kit.space import LEFT, placement, rotation

PAPER = Paint("paper", 0xE8261E, 0.3)
GOLD = Paint("gold", 0xFFC53A, 0.35)
BRASS = Paint("brass", 0xD98A1C, 0.25)
CORE = Paint("core", 0xFFD65C, 1)
BLAZE = Paint("blaze", 0xFF7E18, 1)
EMBER = Paint("ember", 0xF0421A, 1)
VANE = Paint("vane", 0xFFFBF2, 0.6)
VANE_SHADE = Paint("vane_shade", 0xCFE2F5, 0.5)


def _firecracker() -> Mesh:
    mesh = Mesh()
    loft(mesh, [Ring((0, 0, z), 0.052, 0.052) for z in (-0.085, -0.05, 0.14, 0.175)], [GOLD, PAPER, GOLD], 7)
    spike(mesh, (0, 0, -0.085), (0, 0.015, -0.16), 0.014, BRASS, sides=3)
    ball(mesh, (0, 0.012, -0.147), (0.028, 0.028, 0.028), CORE, sides=4, bands=2)
    return mesh


def _fireball() -> Mesh:
    mesh = Mesh()
    ball(mesh, (0, 0, 0), (1, 1, 1), [EMBER, EMBER, BLAZE, BLAZE, CORE], sides=7, bands=5)
    for roll in range(0, 360, 72):
        with mesh.placed(placement((0, 0, 0), roll=roll)):
            spike(mesh, (0, 0.58, -0.25), (0.15, 0.62, -1.3), 0.36, EMBER)
    return mesh


def _feather() -> Mesh:
    """Its section is a flat diamond, so that it shows from the side too."""
    def barbs(band: int, angle: float) -> Paint:
        return GOLD if band == 0 else PAPER if band > 4 else VANE_SHADE if band % 2 else VANE

    mesh = Mesh()
    profile = ((-1, 0), (-0.66, 0.04), (-0.52, 0.22), (-0.2, 0.2), (-0.14, 0.31), (0.42, 0.27), (0.76, 0.16),
               (1, 0))
    loft(mesh, [Ring((0, 0.08 * (0.5 - z * z), z), width, width * 0.35) for z, width in profile], barbs, 4)
    return mesh


def _coin() -> Mesh:
    """A cash coin: its axis is Z, and its hole is square."""
    mesh = Mesh()
    rim = [rotation(roll=30 * step + 45) @ LEFT for step in range(12)]
    loft(mesh, [Ring((0, 0, z), 1, 1) for z in (-0.1, 0.1)], BRASS, 12, ridged=False, capped=False)
    for quarter in range(4):
        arc = [rim[(3 * quarter + step) % 12] for step in range(4)]
        hole = [arc[-1] * 0.4, arc[0] * 0.4]
        for yaw in (0, 180):
            with mesh.placed(placement((0, 0, 0), yaw=yaw)):
                polygon(mesh, [(point.x, point.y, 0.1) for point in arc + hole], GOLD)
        polygon(mesh, [(*hole[end].xy, z) for end, z in ((0, -0.1), (1, -0.1), (1, 0.1), (0, 0.1))], BRASS)
    return mesh


def build() -> Scenery:
    return Scenery({"firecracker": _firecracker(), "fireball": _fireball(), "feather": _feather(),
                    "coin": _coin()}, {})
