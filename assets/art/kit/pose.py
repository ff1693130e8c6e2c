"""Poses, as departures from rest that can be added, scaled and mirrored."""

from typing import NamedTuple

from mathutils import Quaternion, Vector

from kit.space import other_side, rotation


class At(NamedTuple):
    """How a joint is turned and moved in its parent's space.

    A leg's foot is the exception: it is set against the floor, whatever the body does, and the leg bends
    to suit. As `carried` goes to 1 it leaves the floor's space for that of the joint its leg hangs from.
    """

    pitch: float = 0
    yaw: float = 0
    roll: float = 0
    x: float = 0
    y: float = 0
    z: float = 0
    carried: float = 0

    def turn(self) -> Quaternion:
        return rotation(self.pitch, self.yaw, self.roll)

    def shift(self) -> Vector:
        return Vector((self.x, self.y, self.z))

    def mirrored(self) -> "At":
        return self._replace(yaw=-self.yaw, roll=-self.roll, x=-self.x)


class Pose:
    def __init__(self, **joints: At) -> None:
        self.joints = joints

    def __getitem__(self, name: str) -> At:
        return self.joints.get(name, At())

    def __add__(self, other: "Pose") -> "Pose":
        sums = {name: At(*(mine + theirs for mine, theirs in zip(self[name], at)))
                for name, at in other.joints.items()}
        return Pose(**(self.joints | sums))

    def __mul__(self, factor: float) -> "Pose":
        return Pose(**{name: At(*(value * factor for value in at)) for name, at in self.joints.items()})

    def mirrored(self) -> "Pose":
        return Pose(**{other_side(name): at.mirrored() for name, at in self.joints.items()})


REST = Pose()


def paired(**joints: At) -> Pose:
    """`paired(ear=...)` poses `ear_left` so, and `ear_right` as its mirror image."""
    left = Pose(**{f"{name}_left": at for name, at in joints.items()})
    return left + left.mirrored()
