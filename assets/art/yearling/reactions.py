"""The Yearling's displays, and how it takes a blow."""

from kit.clip import Clip
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, keys, rush, snap, swell, wave
from yearling.poses import BRISTLE, DROOP, SLEEK, TAIL_DOWN, TAIL_OUT, TAIL_UP, lash, shake


def _roar() -> Clip:
    gather = SLEEK + Pose(hips=At(y=-0.18, z=-0.25), neck=At(10, z=-0.1), head=At(24))
    bellow = BRISTLE * 1.3 + TAIL_UP + Pose(hips=At(-6, y=-0.14, z=0.22), neck=At(2, z=0.15), head=At(-20),
                                            jaw=At(50))
    sweep = Pose(neck=At(yaw=13), head=At(yaw=8, roll=-10))
    return Clip("roar", 60, [
        keys((0, REST), (12, gather), (17, bellow + sweep, snap), (42, bellow + sweep.mirrored()),
             (51, Pose(hips=At(y=-0.06), neck=At(8))), (60, REST)),
        swell(shake(4, 4), 16, 44), swell(lash(14, 10), 14, 54),
    ], markers={"roar": 14})


def _stagger() -> Clip:
    struck = Pose(hips=At(-14, y=-0.15, z=-0.35, roll=-6), neck=At(-16, 18), head=At(-16, 14, -18),
                  jaw=At(38), paw_left=At(40, y=0.5, carried=1), paw_right=At(30, y=0.2, carried=1))
    fallen = DROOP + TAIL_DOWN + Pose(hips=At(10, y=-0.38, roll=8), chest=At(roll=10), neck=At(14, -14),
                                      head=At(-8, -8, 12), jaw=At(24))
    return Clip("stagger", 54, [
        keys((0, REST), (4, struck + BRISTLE, snap), (7, struck), (14, fallen, rush),
             (18, fallen * 1.1, brake), (34, fallen), (46, Pose(hips=At(y=-0.05))), (54, REST)),
        swell(wave(Pose(neck=At(yaw=8), head=At(roll=10)), 16), 16, 38), swell(shake(18, 6), 38, 52),
    ], markers={"thud": 14})


def _death() -> Clip:
    howl = (BRISTLE + Pose(hips=At(-36, y=-0.2), neck=At(-10), head=At(-22, roll=12), jaw=At(48))
            + paired(paw=At(50, y=0.6, z=0.3, carried=1)))
    buckle = DROOP + TAIL_DOWN + Pose(hips=At(10, y=-0.3), neck=At(14), jaw=At(22))
    sway = buckle + Pose(hips=At(-5, y=0.05, roll=-8, x=0.12), neck=At(-16, 10))
    limp = (paired(paw=At(45, y=0.2, z=0.2, carried=1), foot=At(50, y=0.1, z=-0.2, carried=1))
            + Pose(paw_left=At(x=-0.75, z=0.35), foot_left=At(x=-0.65, z=-0.2), paw_right=At(x=0.25),
                   foot_right=At(x=0.3)))
    down = limp + DROOP + TAIL_OUT + Pose(hips=At(-3, y=-0.74, x=-0.6, roll=76), jaw=At(20))
    still = down + Pose(neck=At(14, -8), head=At(0, -4, -26), tail=At(yaw=14), tail_middle=At(roll=-6))
    return Clip("death", 90, [
        keys((0, REST), (9, howl, brake), (20, howl * 1.08), (28, buckle, rush), (32, buckle * 1.15, brake),
             (44, sway), (56, down + Pose(neck=At(yaw=18)), rush),
             (60, down + Pose(hips=At(y=0.1, roll=8)), brake), (65, still, rush),
             (72, still + Pose(neck=At(yaw=9), jaw=At(8))), (82, still)),
        swell(shake(6, 5), 6, 24),
    ], markers={"roar": 4, "thud": 56})


FLICK = BRISTLE * 1.5 + paired(mane=At(x=0.12), ear=At(roll=20)) + Pose(mane_top=At(y=0.14))
TELL = Clip("tell", 14, [keys((0, REST), (2, FLICK, snap), (5, SLEEK), (8, FLICK), (14, REST)),
                         swell(wave(Pose(head=At(roll=7)), 7, 2), 0, 13, 2)])

WINCE = SLEEK + Pose(spine=At(y=-0.05, roll=3), chest=At(-2), neck=At(-7, 5, z=-0.08), head=At(7, 5, -8),
                     jaw=At(16))
FLINCH = Clip("flinch", 10, [keys((0, REST), (2, WINCE, snap), (10, REST))])

CLIPS = [_roar(), _stagger(), _death(), TELL, FLINCH]
