"""The lion's head: a painted shell on which everything is rimmed with fur."""

from mathutils import Vector

from kit.mesh import Mesh, Paint
from kit.shapes import Ring, loft, spike, strand, stud, tuft
from kit.space import FORWARD, UP, placement, rotation
from lion_dancer.skeleton import EYE, HEAD
from lion_dancer.trim import EYE_WHITE, FUR, GOLD, INK, JADE, LINING, MIRROR, ORANGE, RED, add_fur, add_pom


def _add_shell(mesh: Mesh) -> None:
    def pattern(band: int, angle: float) -> Paint:
        gore = int(angle // 30) % 2
        return (LINING, RED, ORANGE if gore else GOLD, GOLD if gore else RED, JADE, GOLD)[band]

    profile = ((-0.21, 0), (-0.2, 0.36), (-0.07, 0.39), (0.13, 0.37), (0.27, 0.27), (0.305, 0.21), (0.35, 0))
    rings = [Ring((0, y, 0), radius, radius * 0.95, "head") for y, radius in profile]
    loft(mesh, rings, pattern, 12, FORWARD)
    with mesh.mirrored():
        for yaw, paint in ((112, RED), (150, JADE)):
            stud(mesh, mesh.find_spot(rotation(yaw=yaw) @ FORWARD + UP * 0.05, UP * 0.05),
                 (0.07, 0.085, 0.04), paint, 4)
    loft(mesh, [Ring((0, -0.11, 0.15), 0.37, 0.1, "head"), Ring((0, -0.115, 0.38), 0.32, 0.085, "head"),
                Ring((0, -0.12, 0.49), 0.17, 0.06, "head")],
         lambda band, angle: LINING if angle > 130 else GOLD, 6, boxy=0.3, ridged=False)
    loft(mesh, [Ring((0, 0.06, 0.32), 0.04, 0.04, "head"), Ring((0, -0.03, 0.47), 0.1, 0.07, "head"),
                Ring((0, -0.06, 0.54), 0.06, 0.04, "head")], [JADE, RED], 5)


def _add_crown(mesh: Mesh) -> None:
    strand(mesh, ((0, 0.28, -0.08), (0, 0.5, -0.12), (0, 0.58, 0.04), (0, 0.47, 0.17)),
           (0.11, 0.075, 0.06, 0.05, 0), [GOLD, RED, GOLD, FUR], "head", 5, FORWARD)
    with mesh.placed(placement((0, 0.245, 0.29), pitch=-22)):
        loft(mesh, [Ring((0, 0, -0.07), 0.09, 0.09, "head"), Ring((0, 0, 0.02), 0.105, 0.105, "head"),
                    Ring((0, 0, 0.035), 0.07, 0.07, "head"), Ring((0, 0, 0.045), 0, 0, "head")],
             [RED, RED, MIRROR], 8, capped=False)
    add_fur(mesh, ((0.38, -0.17, 0.1), (0.56, -0.14, -0.55), (-0.56, -0.14, -0.55), (-0.38, -0.17, 0.1)),
            0.08, 5, "head")
    add_fur(mesh, ((0, 0.36, -0.12), (0, 0.33, -0.4), (0, -0.02, -0.4)), 0.065, 2, "head")


def _add_eye(mesh: Mesh) -> None:
    with mesh.placed(placement(EYE, yaw=17)):
        profile = ((-0.03, 0.155), (0.04, 0.135), (0.045, 0.11), (0.09, 0.075), (0.106, 0.052), (0.118, 0))
        loft(mesh, [Ring((0, 0, z), radius, radius, "head") for z, radius in profile],
             [RED, INK, EYE_WHITE, JADE, INK], 8, capped=False)
        spike(mesh, (0.018, 0.012, 0.11), (0.018, 0.012, 0.125), 0.02, MIRROR, "head")
    with mesh.placed(placement(EYE, pitch=-38)):
        lid = ((-0.01, 0.155), (0.035, 0.148), (0.105, 0.105), (0.145, 0))
        loft(mesh, [Ring((0, y, 0), radius, radius, "lid_left") for y, radius in lid], [INK, ORANGE], 7,
             FORWARD)
    add_fur(mesh, ((0.04, 0.12, 0.39), (0.14, 0.34, 0.38), (0.36, 0.3, 0.3), (0.47, 0.16, 0.1)), 0.068, 3,
            "head", FORWARD)
    add_fur(mesh, ((0.1, -0.03, 0.42), (0.36, -0.1, 0.42), (0.43, 0.1, 0.12)), 0.045, 2, "head")


def _add_side(mesh: Mesh) -> None:
    add_fur(mesh, ((-0.05, -0.13, 0.54), (0.3, -0.24, 0.56), (0.44, -0.22, 0.32), (0.41, -0.08, 0.02)), 0.062,
            4, "head")
    for x, z in ((0.05, 0.48), (0.15, 0.46)):
        spike(mesh, (x, -0.18, z), (x, -0.28, z), 0.05, EYE_WHITE, "head", 3)
    add_pom(mesh, (0.17, -0.055, 0.51), 0.062, RED, "pom_left")
    add_pom(mesh, (0.2, 0.36, 0.12), 0.07, RED, "head")
    with mesh.placed(placement((0.29, 0.16, -0.06), yaw=20, roll=-48)):
        strand(mesh, ((0, -0.04, 0), (0, 0.26, 0)), (0.07, 0.11, 0), RED, "ear_left", 4, FORWARD, 0.4)
        add_fur(mesh, ((-0.07, 0, 0), (-0.24, 0.34, 0), (0.24, 0.34, 0), (0.07, 0, 0)), 0.052, 3, "ear_left",
                FORWARD)


def _add_jaw(mesh: Mesh) -> None:
    loft(mesh, [Ring((0, -0.24, 0.05), 0.34, 0.03, "jaw"), Ring((0, -0.31, 0.34), 0.31, 0.035, "jaw"),
                Ring((0, -0.33, 0.48), 0.16, 0.03, "jaw")], lambda band, angle: RED if angle < 90 else GOLD,
         4, boxy=1, ridged=False)
    add_fur(mesh, ((0.36, -0.25, 0.08), (0.44, -0.37, 0.65), (-0.44, -0.37, 0.65), (-0.36, -0.25, 0.08)),
            0.055, 5, "jaw")
    for x in (-0.2, -0.1, 0, 0.1, 0.2):
        root = Vector((x, -0.34, 0.47 - 2 * x * x))
        length = 0.34 - 0.5 * abs(x)
        tuft(mesh, (root, root + Vector((0, -0.5, 0.15)) * length, root + Vector((0, -1, -0.15)) * length),
             0.075, FUR, "jaw", FORWARD, "beard")


def add_head(mesh: Mesh) -> None:
    with mesh.placed(HEAD):
        _add_shell(mesh)
        _add_crown(mesh)
        _add_jaw(mesh)
        with mesh.mirrored():
            _add_eye(mesh)
            _add_side(mesh)
