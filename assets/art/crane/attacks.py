"""The Crane's attacks. Each wind-up holds its wings in a different way."""

from crane.poses import COILED, CREST_UP, DISPLAY, FEET, STREAMING, THRUST, TUCKED, ruffle, wing, wings
from kit.clip import Clip, Step, attack
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, keys, linear, rush, snap, swell


def _stab() -> Clip:
    """Sinks low with its wings shut and its neck drawn back, then lunges like a fencer."""
    drawn = COILED * 1.25 + CREST_UP + Pose(hips=At(2, y=-0.8, z=-0.45), head=At(-10), tail=At(28))
    lunge = THRUST + STREAMING + wings(18, -55) + Pose(hips=At(24, y=-0.55, z=0.2), tail=At(-10))
    stride = Pose(foot_left=At(z=0.8), foot_right=At(15, z=-0.9))
    return Clip("stab", 48, [
        keys((19, REST), (24, Pose(root=At(z=2.6)), linear)),
        keys((0, REST), (3, Pose(hips=At(y=0.04), neck=At(8))), (13, drawn * 0.92), (19, drawn),
             (23, lunge, brake), (26, lunge + Pose(hips=At(4, y=-0.12, z=0.15))), (33, lunge * 0.95),
             (42, COILED * 0.25), (48, REST)),
        keys((19, REST), (24, stride), (33, stride), (39, Pose(foot_right=stride["foot_right"])), (45, REST)),
    ], [*(Step(foot, 19, 24, 0.25) for foot in FEET), Step("foot_left", 33, 39, 0.3),
        Step("foot_right", 39, 45, 0.35)], sections=attack(19, 26), markers={"bail": 12, "swing": 19})


def _flurry() -> Clip:
    """Hoods its wings forward over its prey and pecks from under them."""
    hood = wings(20, 38, 30, 48) + CREST_UP + Pose(hips=At(16, y=-0.3), tail=At(10))
    high = hood + Pose(neck=At(-24), neck_middle=At(18), neck_top=At(-6), head=At(30), jaw=At(16))
    peck = hood + THRUST + Pose(hips=At(14, y=-0.18, z=0.45), head=At(8))
    aside = Pose(neck=At(yaw=12))
    return Clip("flurry", 58, [
        keys((0, REST), (8, wings(30, -10, 30) + Pose(hips=At(-8))), (16, high), (20, high),
             (23, peck + aside, rush), (28, high), (31, peck + aside.mirrored(), rush), (36, high),
             (44, hood * 0.8 + THRUST * 0.4), (58, REST)),
        swell(ruffle(7, 6), 42, 57),
    ], sections=attack(20, 36), repeats="strike", markers={"bail": 13, "peck": 23, "peck_again": 31})


def _wing_sweep() -> Clip:
    """Raises its right wing like a sabre, and cuts low across its front."""
    raised = (wing(38, 22, 62).mirrored() + COILED * 0.4 + CREST_UP
              + Pose(hips=At(-14, -20, -18, y=-0.2, x=0.2), neck=At(yaw=10), head=At(16, 10, 14)))
    cut = wing(-14, 30, 10).mirrored() + Pose(hips=At(12, 35, 8, y=-0.75, z=0.4), head=At(-10, -25))
    through = (wing(-4, 55, 5, 10).mirrored() + wing(30, -30, 20) * 0.7
               + Pose(hips=At(12, 82, 6, y=-0.7, z=0.4), neck=At(yaw=-25), head=At(-10, -35)))
    return Clip("wing_sweep", 48, [
        keys((0, REST), (13, raised * 0.94), (20, raised), (24, cut, rush), (28, through, brake),
             (34, through * 0.94), (48, REST)),
    ], sections=attack(20, 28), markers={"bail": 13, "swing": 21})


def _spin() -> Clip:
    """Wrings itself round until its back and its raised train are all that show, then whirls twice."""
    wrung = (wings(4, 0, 45) + CREST_UP + DISPLAY
             + Pose(hips=At(0, -150, y=-0.55), neck=At(yaw=40), neck_top=At(yaw=30), head=At(8, 60)))
    whirl = wings(-17) + STREAMING + Pose(hips=At(y=-0.5), tail=At(12)) + paired(
        foot=At(45, x=-0.15, y=0.62, carried=1))
    bow = wings(-12, -25, 15) + THRUST * 0.45 + Pose(hips=At(22, y=-0.7))
    round_twice = Pose(hips=At(yaw=720))
    return Clip("spin", 72, [
        keys((0, REST), (16, wrung * 0.92), (24, wrung), (28, whirl, rush),
             (42, whirl + Pose(hips=At(yaw=640)), linear),
             (46, bow + round_twice + Pose(hips=At(yaw=22)), brake), (57, bow * 0.9 + round_twice),
             (72, round_twice)),
    ], sections=attack(24, 44), markers={"bail": 15, "swing": 26, "swing_again": 35})


def _feather_fan() -> Clip:
    """Draws itself up with both wings in a tall V, and claps them forward."""
    tall = wings(52, -18, 40) + DISPLAY * 0.5 + CREST_UP + Pose(hips=At(-24, y=0.04, z=-0.15), neck=At(8),
                                                                head=At(22), tail=At(20))
    clap = wings(-4, 62, 50, 22) + THRUST * 0.4 + Pose(hips=At(8, y=-0.4, z=0.15), jaw=At(28))
    return Clip("feather_fan", 58, [
        keys((0, REST), (4, Pose(hips=At(8, y=-0.2))), (15, tall * 0.95), (22, tall), (26, clap, rush),
             (29, clap * 1.08, brake), (38, tall), (47, wings(-10, 0, 20) * 0.7 + Pose(hips=At(5, y=-0.2))),
             (58, REST)),
    ], sections=attack(22, 38), repeats="strike", markers={"bail": 15, "fire": 26})


def _dive() -> Clip:
    """Beats its way up out of reach, hangs there, and falls beak first."""
    crouch = wings(50, -10, 20) + Pose(hips=At(14, y=-0.75))
    trailing = paired(foot=At(85, y=0.1, z=-0.4, carried=1))
    rising = wings(-40, 10, 10, 20) + trailing + Pose(hips=At(-28, y=1.3), head=At(20))
    hanging = wings(48, 0, 35) + TUCKED + CREST_UP + COILED * 0.7 + Pose(hips=At(-12, y=2.3), head=At(32))
    arrow = wings(10, -58) + THRUST + STREAMING + paired(foot=At(110, y=0.7, z=-1.3, carried=1))
    stuck = wings(32, -5, 10) + THRUST + Pose(hips=At(44, y=-0.5), neck=At(-14), head=At(24), tail=At(-5))
    return Clip("dive", 82, [
        keys((8, REST), (28, Pose(root=At(z=-1)), brake), (32, Pose(root=At(z=-1))),
             (41, Pose(root=At(z=5)), linear)),
        keys((0, REST), (8, crouch), (14, rising, brake), (19, hanging + Pose(hips=At(y=-0.6))),
             (23, rising + Pose(hips=At(10, y=0.95))), (30, hanging), (32, hanging),
             (36, arrow + Pose(hips=At(34, y=1.5))), (41, stuck, linear),
             (44, stuck + Pose(hips=At(y=-0.15), neck=At(-8)), brake), (62, stuck),
             (67, COILED * 0.7 + wings(10, 10, 30)
              + Pose(hips=At(-16, y=-0.2, z=-0.25), jaw=At(24), tail=At(20)), brake),
             (82, REST)),
        swell(ruffle(9, 7), 46, 63),
    ], [Step(foot, 8, 41, 0, 0) for foot in FEET], sections=attack(32, 42),
        markers={"bail": 7, "flap": 10, "flap_again": 20, "slam": 41})


def _kick() -> Clip:
    """The crane stance: on one leg, with its wings arched."""
    poised = (wings(62, 5, 40, 80) + CREST_UP + COILED * 0.3
              + Pose(hips=At(-14, y=-0.05, x=0.2), head=At(14), foot_right=At(40, y=0.95, z=0.7)))
    kick = (wings(5, -35, 30) + Pose(hips=At(-36, y=-0.3, x=0.15, z=0.5), neck=At(24), head=At(22),
                                     jaw=At(26), tail=At(40), foot_right=At(-70, x=0.2, y=1.55, z=2.35)))
    return Clip("kick", 46, [
        keys((0, REST), (12, poised), (19, poised + Pose(hips=At(y=-0.15), foot_right=At(z=-0.25))),
             (22, kick, snap), (27, kick * 0.96), (34, poised * 0.6), (40, Pose(hips=At(6, y=-0.18)), rush),
             (46, REST)),
    ], sections=attack(19, 26), markers={"bail": 12, "swing": 19})


CLIPS = [_stab(), _flurry(), _wing_sweep(), _spin(), _feather_fan(), _dive(), _kick()]
