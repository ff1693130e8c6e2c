"""The two dancers, in shirts, sashes, frilled trousers and shoes made like paws."""

from mathutils import Vector

from kit.mesh import Mesh, between
from kit.shapes import Ring, ball, loft, spike
from kit.space import FORWARD, placement
from lion_dancer.skeleton import DANCERS, RIG
from lion_dancer.trim import FUR, GOLD, INK, RED, SKIN


def _add_leg(mesh: Mesh, dancer: str) -> None:
    thigh, shin, foot = (f"{dancer}_{part}_left" for part in ("thigh", "shin", "foot"))
    hip, knee, ankle = RIG[thigh], RIG[shin], RIG[foot]
    rings = [Ring(hip, 0.13, 0.14, thigh)]
    for top, bottom, along, girth, skin in ((hip, knee, 0.62, 0.125, thigh), (knee, ankle, 0.2, 0.115, shin),
                                            (knee, ankle, 0.66, 0.1, shin)):
        rings += [Ring(top.lerp(bottom, along + down), girth + flare, girth + flare, skin)
                  for down, flare in ((0, 0), (0.12, 0.04), (0.22, -0.015))]
    rings.append(Ring(ankle - Vector((0, 0.03, 0)), 0.06, 0.06, between(shin, foot)))
    loft(mesh, rings, [GOLD, FUR, FUR] * 3 + [RED], 6, FORWARD, capped=False)
    with mesh.placed(placement((ankle.x, 0, ankle.z), yaw=8)):
        loft(mesh, [Ring((0, 0.06, -0.08), 0.06, 0.06, foot), Ring((0, 0.06, 0.09), 0.085, 0.06, foot),
                    Ring((0, 0.04, 0.19), 0.08, 0.04, foot)],
             lambda band, angle: INK if angle > 135 else RED, 4, boxy=1, ridged=False)
        for x in (-0.04, 0.04):
            spike(mesh, (x, 0.05, 0.17), (x * 1.2, 0.01, 0.26), 0.045, FUR, foot, 3)


def _add_trunk(mesh: Mesh, dancer: str, shoulders: list[Ring]) -> None:
    z = DANCERS[dancer]
    loft(mesh, [Ring((0, 0.66, z), 0, 0, dancer), Ring((0, 0.8, z), 0.23, 0.15, dancer), *shoulders],
         [GOLD, RED, FUR], 5, FORWARD, capped=False)


def add_dancers(mesh: Mesh) -> None:
    _add_trunk(mesh, "front", [Ring((0, 0.88, 0.41), 0.2, 0.14, "front"),
                               Ring((0, 1.1, 0.44), 0.21, 0.14, "neck")])
    # The rear dancer is bent double and holds the other's sash. His upper half shows when the lion rears.
    _add_trunk(mesh, "rear", [Ring((0, 0.87, -0.54), 0.19, 0.12, "rear"),
                              Ring((0, 0.87, -0.2), 0.22, 0.12, "back"), Ring((0, 0.87, -0.1), 0, 0, "back")])
    ball(mesh, (0, 0.86, -0.03), (0.1, 0.11, 0.13), [SKIN, SKIN, INK], "back", 5, 3)
    with mesh.mirrored():
        loft(mesh, [Ring((0.17, 0.86, -0.24), 0.065, 0.065, "back"),
                    Ring((0.25, 0.8, 0), 0.06, 0.06, "back"),
                    Ring((0.17, 0.83, 0.38), 0.045, 0.045, "front")], [FUR, SKIN], 3, capped=False)
        for dancer in DANCERS:
            _add_leg(mesh, dancer)
