"""Poses and parts of poses that several of the Toad's clips share."""

from kit.pose import At, Pose, paired
from kit.tracks import Track, together, wave

FEET = ("hand_left", "hand_right", "foot")

GAPE = Pose(head=At(-26), jaw=At(44), tongue=At(24))
GULP = Pose(coin=At(-60, z=-0.55), tongue_middle=At(z=-0.25))
CHEEKS = paired(cheek=At(x=0.95, y=0.32, z=0.5))
BLOAT = Pose(back=At(y=0.34), throat=At(y=-0.14, z=0.42)) + paired(flank=At(x=0.42, y=0.1))
SQUASH = Pose(hips=At(y=-0.32), back=At(y=-0.25), throat=At(y=0.2, z=0.15)) + paired(flank=At(x=0.36, y=0.1))
STRETCH = Pose(back=At(y=0.12)) + paired(flank=At(x=-0.16))
SHUT = paired(lid=At(66, 14, -14))
GLARE = paired(lid=At(-28))
BALL = (SHUT + GULP + Pose(hips=At(y=0.16), chest=At(16, z=-0.22), head=At(10, z=-0.2), ingot=At(y=-0.45),
                           foot=At(25, y=0.3, z=1, carried=1), thigh=At(z=0.55, y=-0.1))
        + paired(hand=At(0, -70, x=-0.6, y=0.25, z=-0.4, carried=1), arm=At(x=-0.15), whisker=At(yaw=45)))


def tongue_out(metres: float, yaw: float = 0) -> Pose:
    """Slopes down far enough that its end is at a dancer's waist."""
    return GAPE + Pose(tongue=At(5, yaw), tongue_middle=At(z=metres / 2), coin=At(z=metres / 2))


def wobble(amount: float, period: float) -> Track:
    """Its bulk quivers like jelly."""
    return together(wave(SQUASH * (amount * 0.3), period),
                    wave(Pose(head=At(amount * 3)), period, period * 0.25))


def reel(period: float) -> Track:
    """Rocks round in a circle, dizzy."""
    return together(wave(Pose(hips=At(roll=7), head=At(yaw=6), lid_left=At(20), lid_right=At(-20)), period),
                    wave(Pose(hips=At(5)), period, period / 4))
