"""Poses and parts of poses that several of the Yearling's clips share."""

from kit.pose import At, Pose, paired
from kit.tracks import Track, together, wave

FEET = ("paw_left", "foot_right", "paw_right", "foot_left")

BRISTLE = Pose(mane_top=At(22, y=0.08)) + paired(mane=At(yaw=-22, x=0.08), ear=At(yaw=-15, roll=20))
SLEEK = Pose(mane_top=At(-16)) + paired(mane=At(yaw=14), ear=At(yaw=35))
DROOP = Pose(mane_top=At(-12, y=-0.05)) + paired(mane=At(roll=-14), ear=At(roll=-35))
TAIL_UP = Pose(tail=At(40), tail_middle=At(-12), tail_tip=At(-15))
TAIL_OUT = Pose(tail=At(-8), tail_middle=At(-42), tail_tip=At(-30))
TAIL_DOWN = Pose(tail=At(-45), tail_middle=At(-50), tail_tip=At(-10))
HORNS_DOWN = Pose(hips=At(4, y=-0.1), chest=At(5), neck=At(24, y=-0.08), head=At(12))
STALK = Pose(hips=At(2, y=-0.12), neck=At(14), head=At(-14), jaw=At(6))


def lash(degrees: float, period: float) -> Track:
    """A wave that runs down the tail."""
    return together(wave(Pose(tail=At(yaw=degrees)), period),
                    wave(Pose(tail_middle=At(roll=degrees)), period, period * 0.15),
                    wave(Pose(tail_tip=At(roll=degrees)), period, period * 0.3))


def shake(degrees: float, period: float) -> Track:
    """The head rolls and the shoulders follow, as a wet dog's do."""
    return together(wave(Pose(head=At(yaw=degrees * 0.5, roll=degrees)), period),
                    wave(Pose(neck=At(yaw=degrees * 0.3), chest=At(roll=degrees * 0.2)), period,
                         period * 0.2))
