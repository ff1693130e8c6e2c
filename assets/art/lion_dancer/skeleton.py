"""The lion's joints. `rear` and `front` are the two dancers' hips, and `back` is the cloth between them."""

from mathutils import Vector

from kit.rig import Rig, Spring
from kit.space import placement

HEAD = placement((0, 1.24, 0.54), scale=1.06)
EYE = Vector((0.185, 0.075, 0.285))  # In the head's space.
DANCERS = {"front": 0.4, "rear": -0.66}  # Where each stands along Z.


def _add_head(rig: Rig) -> None:
    rig.add_joint("neck", "front", (0, 1.02, 0.4))
    rig.add_joint("head", "neck", HEAD.translation, Spring((0, 0.2, 0.5), 6, 0.55, 8))
    rig.add_joint("jaw", "head", HEAD @ Vector((0, -0.22, 0.08)), Spring((0, 0, 0.45), 6, 0.5, 6))
    rig.add_joint("mouth", "head", HEAD @ Vector((0, -0.24, 0.5)))
    rig.add_joint("beard", "jaw", HEAD @ Vector((0, -0.32, 0.42)), Spring((0, -0.3, 0), 3.5, 0.35, 30))
    rig.add_joint("lid_left", "head", HEAD @ EYE)
    rig.add_joint("ear_left", "head", HEAD @ Vector((0.3, 0.17, -0.04)), Spring((0.2, 0.2, 0), 5, 0.3, 25))
    rig.add_joint("pom_left", "head", HEAD @ Vector((0.12, -0.1, 0.45)), Spring((0, 0.15, 0.1), 6, 0.15, 22))


def _build_rig() -> Rig:
    rig = Rig()
    rig.add_joint("body", "root", (0, 0.95, 0))
    rig.add_joint("rear", "body", (0, 0.8, DANCERS["rear"]))
    rig.add_joint("back", "rear", (0, 0.9, -0.15))
    rig.add_joint("front", "back", (0, 0.8, DANCERS["front"]))
    _add_head(rig)
    rig.add_joint("flap", "rear", (0, 1.02, -0.9), Spring((0, -0.35, -0.2), 3.5, 0.4, 22))
    rig.add_joint("tail", "rear", (0, 1.06, -0.9), Spring((0, 0.3, -0.2), 4, 0.3, 28))
    for joint in ("front", "back", "rear"):
        rig.add_joint(f"{joint}_hem_left", joint, (0.26, 1.02, rig[joint].z),
                      Spring((0.18, -0.4, 0), 3.2, 0.35, 20))
    for dancer, z in DANCERS.items():
        rig.add_joint(f"{dancer}_thigh_left", dancer, (0.13, 0.78, z))
        rig.add_joint(f"{dancer}_shin_left", f"{dancer}_thigh_left", (0.24, 0.47, z + 0.17))
        rig.add_joint(f"{dancer}_foot_left", f"{dancer}_shin_left", (0.25, 0.1, z - 0.03))
        rig.add_leg(f"{dancer}_foot_left", (0.27, 0, z + 0.17))
    return rig


RIG = _build_rig()
