"""The Crane's displays, and how it takes a blow."""

from crane.poses import COILED, CREST_UP, DISPLAY, LIMP, ruffle, wing, wings
from kit.clip import Clip
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, keys, rush, snap, swell, wave

CRY = CREST_UP + Pose(neck=At(-8), neck_middle=At(30), neck_top=At(-34), head=At(-38), jaw=At(38))


def _roar() -> Clip:
    bow = wings(0, 40, 20, 40) * 0.7 + LIMP * 0.7 + Pose(hips=At(12, y=-0.25))
    glory = wings(24, 0, 48) + DISPLAY + CRY + Pose(hips=At(-20, y=0.05), tail=At(22))
    return Clip("roar", 56, [
        keys((0, REST), (11, bow), (18, glory, brake), (40, glory * 1.04), (56, REST)),
        swell(ruffle(3, 4), 17, 42),
    ], markers={"roar": 15})


def _stagger() -> Clip:
    struck = (wing(50, 20, 40) + wing(-5, 30, 40).mirrored() + CRY
              + Pose(hips=At(-28, 12, y=-0.2, z=-0.4), neck=At(-22), tail=At(25),
                     foot_left=At(-20, y=0.8, z=0.8)))
    sunk = wings(-16, 5, 10, -12) + LIMP + Pose(hips=At(10, 0, 8, y=-0.95))
    return Clip("stagger", 52, [
        keys((0, REST), (4, struck, snap), (7, struck), (15, sunk, rush), (19, sunk * 1.06, brake),
             (34, sunk), (52, REST)),
        swell(wave(Pose(neck=At(yaw=16), head=At(roll=14)), 16), 15, 38), swell(ruffle(10, 6), 37, 51),
    ], markers={"thud": 15})


def _death() -> Clip:
    """A last reach for the sky, and then it folds to the floor with its wings spread."""
    reach = wings(58, 0, 35) + CRY + DISPLAY * 0.4 + Pose(hips=At(-28, y=0.05))
    kneel = wings(12, 0, 20, 25) + CRY * 0.5 + Pose(hips=At(0, 10, 6, y=-1))
    legs = paired(foot=At(z=-0.1))
    down = legs + wings(-13, 12, 0, -4) + Pose(hips=At(6, 14, y=-1.52),
                                               train_tip=At(36)) + paired(train_tip=At(40))
    still = down + Pose(neck=At(76, 10), neck_middle=At(42, 0, -20), neck_top=At(-55, 0, -20),
                        head=At(-66, 0, 50), jaw=At(10), crest=At(-20))
    return Clip("death", 90, [
        keys((0, REST), (8, reach, brake), (22, reach * 1.05), (34, kneel, rush), (42, kneel * 0.95),
             (52, down + COILED * 0.4, rush), (58, down + CRY * 0.7), (72, still, rush),
             (75, still + Pose(neck=At(-7)), brake), (79, still, rush)),
        swell(ruffle(6, 5), 6, 26),
    ], markers={"roar": 4, "thud": 52})


FLICK = CREST_UP * 1.5 + Pose(head=At(roll=14), jaw=At(14))
TELL = Clip("tell", 14, [keys((0, REST), (2, FLICK, snap), (5, CREST_UP * -0.4), (8, FLICK.mirrored()),
                              (14, REST))])

WINCE = COILED * 0.25 + Pose(chest=At(-4, roll=4), head=At(-10, 10), jaw=At(20)) + paired(wing=At(roll=16))
FLINCH = Clip("flinch", 10, [keys((0, REST), (2, WINCE, snap), (10, REST))])

CLIPS = [_roar(), _stagger(), _death(), TELL, FLINCH]
