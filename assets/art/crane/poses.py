"""Poses and parts of poses that several of the Crane's clips share."""

import math

from crane.body import FOLDED
from kit.pose import At, Pose, paired
from kit.space import rotation
from kit.tracks import Track, together, wave

FEET = ("foot_left", "foot_right")

COILED = Pose(neck=At(-38), neck_middle=At(-22), neck_top=At(62), head=At(14))
THRUST = Pose(neck=At(58), neck_middle=At(46), neck_top=At(-47), head=At(-68))
LIMP = Pose(neck=At(42), neck_middle=At(58), neck_top=At(-8), head=At(-42), jaw=At(14), crest=At(-25))
CREST_UP = Pose(crest=At(32)) + paired(ribbon=At(20, -50))
DISPLAY = Pose(tail=At(62), train_tip=At(35)) + paired(train=At(yaw=-24), train_tip=At(35))
STREAMING = Pose(train_tip=At(30), crest=At(-18)) + paired(train_tip=At(30, 10))
TUCKED = paired(foot=At(80, y=0.75, z=-0.35, carried=1))


def wing(lift: float, sweep: float = 0, show: float = 0, curl: float = 0) -> Pose:
    """The left wing open: raised, swept forward, twisted to show its underside, and cupped at the wrist."""
    turn = (rotation(yaw=-sweep, roll=lift) @ rotation(-show)).to_euler("ZXY")
    unfolded = Pose(**{name: at for name, at in FOLDED.joints.items() if name.endswith("_left")}) * -1
    return unfolded + Pose(wing_left=At(*map(math.degrees, turn)), hand_left=At(roll=-curl))


def wings(lift: float, sweep: float = 0, show: float = 0, curl: float = 0) -> Pose:
    return wing(lift, sweep, show, curl) + wing(lift, sweep, show, curl).mirrored()


def ruffle(degrees: float, period: float) -> Track:
    return together(wave(Pose(head=At(roll=degrees * 1.5), chest=At(roll=degrees * 0.4)), period),
                    wave(paired(wing=At(roll=degrees)) + Pose(tail=At(yaw=degrees)), period, period * 0.25))
