"""What shows of the two dancers: a sash, frilled trousers and shoes made like paws."""

from mathutils import Vector

from kit.mesh import Mesh, between
from kit.shapes import Ring, loft, spike
from kit.space import FORWARD, placement
from lion_dancer.skeleton import DANCERS, RIG
from lion_dancer.trim import FUR, GOLD, INK, RED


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
        for x in (-0.055, 0, 0.055):
            spike(mesh, (x, 0.05, 0.17), (x * 1.2, 0.01, 0.26), 0.036, FUR, foot, 3)


def add_dancers(mesh: Mesh) -> None:
    for dancer, z in DANCERS.items():
        chest = Ring((0, 1.1, z + 0.04), 0.2, 0.14, "neck") if dancer == "front" else Ring(
            (0, 0.98, z + 0.2), 0.18, 0.1, dancer)
        loft(mesh, [Ring((0, 0.66, z), 0, 0, dancer), Ring((0, 0.78, z), 0.23, 0.16, dancer),
                    Ring((0, 0.88, z + 0.02), 0.2, 0.14, dancer), chest], [GOLD, RED, GOLD], 6, FORWARD,
             capped=False)
        with mesh.mirrored():
            _add_leg(mesh, dancer)
