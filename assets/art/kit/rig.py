"""Joints and legs. As built, every joint has the model's own axes, so `head` looks along its +Z."""

from typing import NamedTuple

from mathutils import Vector

from kit.pose import REST, Pose
from kit.space import Point, other_side


class Spring(NamedTuple):
    """Makes a joint trail behind its parent and swing on after it stops."""

    reach: Point  # From the joint to the mass that it carries.
    hertz: float = 3
    damping: float = 0.4  # 1 settles without overshoot.
    limit: float = 30  # Degrees.


class Joint(NamedTuple):
    parent: str
    position: Vector
    spring: Spring | None


class Leg(NamedTuple):
    """Two bones that bend, the way they do at rest, to put a foot where its pose asks."""

    upper: str
    lower: str
    toe: Vector  # The point that the foot rolls over.


def _flip(point: Point) -> Vector:
    return Vector((-point[0], point[1], point[2]))


class Rig:
    """Starts with `root`, on the floor. Adding anything named `_left` adds its `_right` twin.

    `stance` takes the mesh from the shape that it is easiest to build in to its rest pose: it folds a wing.
    """

    def __init__(self, stance: Pose = REST) -> None:
        self.stance = stance
        self.joints = {"root": Joint("", Vector(), None)}
        self.legs: dict[str, Leg] = {}

    def __getitem__(self, name: str) -> Vector:
        return self.joints[name].position.copy()

    def add_joint(self, name: str, parent: str, position: Point, spring: Spring | None = None) -> None:
        self.joints[name] = Joint(parent, Vector(position), spring)
        if name.endswith("_left"):
            twin = spring._replace(reach=_flip(spring.reach)) if spring else None
            self.add_joint(other_side(name), other_side(parent), _flip(position), twin)

    def add_leg(self, foot: str, toe: Point) -> None:
        """Makes a leg of a joint and the two above it."""
        lower = self.joints[foot].parent
        self.legs[foot] = Leg(self.joints[lower].parent, lower, Vector(toe))
        if foot.endswith("_left"):
            self.add_leg(other_side(foot), _flip(toe))
