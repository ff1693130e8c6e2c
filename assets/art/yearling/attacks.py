"""The Yearling's attacks. Each wind-up has a silhouette of its own."""

from kit.clip import Clip, Step, attack
from kit.gait import patter
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, keys, linear, rush, snap, swell, wave
from yearling.poses import (BRISTLE, DROOP, FEET, HORNS_DOWN, SLEEK, STALK, TAIL_DOWN, TAIL_OUT, TAIL_UP,
                            lash, shake)


def _paw() -> Clip:
    """Horns down, scraping the ground like a bull."""
    toss = Pose(hips=At(-4), neck=At(-16), head=At(-12, roll=10), jaw=At(18))
    aim = HORNS_DOWN + TAIL_UP + Pose(hips=At(y=0.04, roll=-4, x=0.08), head=At(8))
    reach = Pose(paw_right=At(25, y=0.6, z=0.5), chest=At(roll=-6, yaw=5))
    dig = Pose(paw_right=At(10, z=0.45))
    drag = Pose(paw_right=At(40, z=-0.6), chest=At(roll=4, yaw=-6))
    kick = Pose(paw_right=At(80, y=0.45, z=-0.95), chest=At(yaw=-7))
    return Clip("paw", 36, [
        keys((0, REST), (4, toss), (11, aim + BRISTLE), (27, aim + BRISTLE),
             (33, HORNS_DOWN + SLEEK + TAIL_OUT + Pose(hips=At(y=-0.22, z=-0.3))),
             (36, HORNS_DOWN + SLEEK + TAIL_OUT + Pose(hips=At(-4, y=-0.1)), rush)),
        keys((2, REST), (8, reach), (10, dig, rush), (13, drag, linear), (15, kick, brake), (20, reach),
             (22, dig, rush), (25, drag, linear), (27, kick, brake), (32, REST)),
        swell(lash(18, 12), 4, 32),
    ], markers={"scrape": 10, "scrape_again": 22, "bail": 18})


def _crash() -> Clip:
    squash = HORNS_DOWN + BRISTLE + TAIL_UP + Pose(hips=At(10, y=0.3, z=0.25), spine=At(4, z=-0.12),
                                                   chest=At(z=-0.12), neck=At(-12, z=-0.2), head=At(16))
    rebound = Pose(hips=At(-17, y=-0.3, z=-0.5), neck=At(-16), head=At(-18, roll=16), jaw=At(32))
    dazed = DROOP + TAIL_DOWN + Pose(hips=At(-3, y=-0.42, z=-0.25), neck=At(20), jaw=At(22))
    return Clip("crash", 54, [
        keys((0, HORNS_DOWN + SLEEK), (2, squash + paired(foot=At(40, y=0.55)), snap),
             (9, rebound + paired(paw=At(40, y=0.3, carried=1))), (15, dazed, rush), (28, dazed),
             (38, STALK * 0.5), (54, HORNS_DOWN)),
        swell(wave(Pose(neck=At(yaw=14), head=At(roll=16), hips=At(roll=4)), 16, 18), 12, 32),
        swell(wave(Pose(head=At(10)), 16, 22), 12, 32), swell(shake(20, 6), 28, 40, 3),
        swell(wave(Pose(chest=At(roll=5), hips=At(y=0.03)), 8, 39), 34, 54),
    ], patter(FEET, 34, 53, 2, 0.32), sections={"impact": 0, "stunned": 9, "turn": 34}, markers={"thud": 0})


def _pant() -> Clip:
    spent = DROOP + TAIL_DOWN + Pose(hips=At(5, y=-0.14), chest=At(4), neck=At(22), head=At(-8), jaw=At(24))
    return Clip("pant", 54, [
        keys((0, HORNS_DOWN), (8, spent), (40, spent), (54, REST)),
        swell(wave(Pose(chest=At(-3, y=0.05), spine=At(y=0.03), neck=At(5), jaw=At(-10)), 10), 2, 46, 6),
        swell(shake(12, 6), 41, 53),
    ])


def _pounce() -> Clip:
    """Backs away and flattens itself to the floor."""
    coil = SLEEK + TAIL_OUT + Pose(hips=At(2, y=-0.58, z=-0.25), spine=At(5), chest=At(2), neck=At(12),
                                   head=At(-20), jaw=At(4))
    launch = (TAIL_OUT + Pose(hips=At(-15, y=0.12), spine=At(-4), neck=At(8), head=At(10), jaw=At(25))
              + paired(paw=At(10, y=0.45, z=0.5, carried=1), foot=At(70, y=0.1, z=-0.75, carried=1)))
    flight = (BRISTLE + TAIL_OUT + Pose(hips=At(0, y=0.55), neck=At(12), head=At(-8), jaw=At(42))
              + paired(paw=At(-35, x=0.25, y=0.7, z=0.95, carried=1), foot=At(100, y=0.5, z=-1, carried=1)))
    touch = (TAIL_UP + Pose(hips=At(17, y=0.3), neck=At(-4), head=At(-6), jaw=At(34))
             + paired(foot=At(50, y=0.3, z=-0.3, carried=1)))
    absorb = BRISTLE + Pose(hips=At(6, y=-0.36, z=0.15), spine=At(3), neck=At(12), head=At(-6))
    return Clip("pounce", 62, [
        keys((0, REST), (18, Pose(root=At(z=-0.6))), (24, Pose(root=At(z=-0.6))),
             (35, Pose(root=At(z=3.9)), linear), (41, Pose(root=At(z=4.3)), brake)),
        keys((0, REST), (4, Pose(hips=At(-3, y=0.03), neck=At(-8))), (15, coil * 0.9), (24, coil * 1.08),
             (27, launch, brake), (31, flight), (35, touch, rush), (39, absorb, brake), (45, absorb * 0.85),
             (54, Pose(hips=At(-2, y=0.02), neck=At(-4))), (62, REST)),
        swell(wave(Pose(hips=At(yaw=4, roll=5), spine=At(yaw=-6, roll=-5)), 6), 11, 24),
        swell(lash(20, 9), 4, 24),
        swell(shake(9, 7), 46, 60),
    ], [Step("foot_left", 1, 8, under=20), Step("paw_right", 3, 10, under=20),
        Step("foot_right", 7, 14, under=20), Step("paw_left", 9, 16, under=20),
        *(Step(foot, 24, 35 if "paw" in foot else 38, 0, 0) for foot in FEET)],
        sections=attack(24, 35), markers={"bail": 17, "leap": 24, "land": 35})


def _fan_shot() -> Clip:
    """Sits back with its muzzle to the sky, then whips its head across."""
    full = BRISTLE + Pose(hips=At(-13, y=-0.3, z=-0.15), chest=At(-8, -8, y=0.05), neck=At(-22, -20, y=0.12),
                          head=At(-26, -16, 12))
    spit = SLEEK + Pose(hips=At(3, y=-0.16, z=0.2), neck=At(12, z=0.12), head=At(-20), jaw=At(44))
    through = spit + Pose(chest=At(yaw=10), neck=At(4, 22), head=At(0, 16, -14), jaw=At(-10))
    return Clip("fan_shot", 64, [
        keys((0, REST), (4, STALK), (15, full * 0.92 + Pose(jaw=At(24))), (20, full * 1.05), (24, full),
             (28, spit, rush), (32, through, brake), (42, full), (49, STALK + Pose(jaw=At(16))), (64, REST)),
        swell(shake(10, 6), 48, 62),
    ], sections=attack(24, 42), repeats="strike", markers={"bail": 16, "fire": 28})


def _continuous_shot() -> Clip:
    """Plants its forelegs wide and bows, tail up and jaws agape, like a cannon."""
    cannon = BRISTLE + TAIL_UP + Pose(hips=At(17, y=0.12), spine=At(3), chest=At(-4), neck=At(-2),
                                      head=At(-24), jaw=At(40))
    kick = cannon + Pose(hips=At(-2, z=-0.13), neck=At(-7, z=-0.12), head=At(-3), jaw=At(10))
    left = Pose(paw_left=At(yaw=30, x=0.62, z=0.2))
    return Clip("continuous_shot", 52, [
        keys((0, REST), (4, Pose(hips=At(-6), neck=At(-6))), (14, cannon * 1.06 + Pose(jaw=At(-25))),
             (22, cannon), (23, cannon), (25, kick, snap), (30, cannon),
             (37, cannon * 0.8 + DROOP + Pose(jaw=At(-22))), (52, REST)),
        keys((2, REST), (8, left), (37, left), (43, REST)),
        keys((6, REST), (12, left.mirrored()), (42, left.mirrored()), (48, REST)),
        swell(shake(3, 3), 12, 22, 3), swell(shake(9, 7), 36, 50),
    ], [Step("paw_left", 2, 8, 0.35), Step("paw_right", 6, 12, 0.35), Step("paw_left", 37, 43),
        Step("paw_right", 42, 48)], sections=attack(22, 30), repeats="strike",
                markers={"bail": 15, "fire": 23})


def _earthquake() -> Clip:
    """Stands up on its hind legs."""
    dip = Pose(hips=At(6, y=-0.25), neck=At(16))
    rear = (BRISTLE + TAIL_UP + Pose(hips=At(-52, y=-0.12, z=0.1), spine=At(-8), neck=At(16), head=At(14),
                                     jaw=At(28))
            + paired(paw=At(60, x=0.15, y=0.75, z=0.3, carried=1)))
    peak = rear + Pose(hips=At(-8, y=0.14), chest=At(-6), head=At(-12), jaw=At(14)) + paired(
        paw=At(-70, x=0.2, y=0.45, z=0.55))
    slam = Pose(hips=At(7, y=-0.08, z=0.15), neck=At(-4), jaw=At(30)) + TAIL_UP
    sunk = BRISTLE + TAIL_UP + Pose(hips=At(13, y=-0.2, z=0.15), chest=At(2), neck=At(10), head=At(-16),
                                    jaw=At(20))
    return Clip("earthquake", 68, [
        keys((0, REST), (6, dip), (19, rear), (29, peak), (34, slam, rush), (37, sunk, brake),
             (48, sunk * 0.85), (60, Pose(hips=At(-2), neck=At(-5))), (68, REST)),
        swell(wave(Pose(paw_left=At(y=0.18, z=0.12), paw_right=At(y=-0.18, z=-0.12)), 10), 12, 29),
        swell(wave(Pose(hips=At(y=0.03)), 4), 35, 47), swell(shake(10, 7), 50, 66),
    ], sections=attack(29, 38), markers={"bail": 20, "slam": 34})


def _swipe() -> Clip:
    """Leans away with its right paw cocked high and wide."""
    cocked = BRISTLE + Pose(hips=At(-24, -6, y=-0.22, x=0.15, z=-0.1), spine=At(0, -8, -12),
                            chest=At(0, -10, -20), neck=At(14, 18, 12), head=At(8, 12, 10), jaw=At(20),
                            tail=At(30, 30), paw_left=At(50, y=0.45, carried=1), arm_right=At(yaw=-30),
                            paw_right=At(-60, -50, x=-1.5, y=3.5, z=-0.6))
    middle = Pose(hips=At(-4, y=-0.22, z=0.45), chest=At(0, 6, -6), neck=At(-12, 18), jaw=At(34),
                  paw_right=At(-25, 0, -50, x=-0.1, y=0.95, z=1.5))
    through = SLEEK + Pose(hips=At(2, 6, y=-0.25, z=0.3), spine=At(0, 8, 4), chest=At(0, 16, 10),
                           neck=At(4, 14), head=At(-6, 6, -10), jaw=At(18), tail=At(yaw=-35),
                           paw_right=At(20, 70, -30, x=1.45, y=0.45, z=0.85))
    return Clip("swipe", 46, [
        keys((0, REST), (3, Pose(hips=At(y=-0.1, x=0.06))), (13, cocked * 0.92), (19, cocked),
             (22, middle, rush), (25, through, brake), (31, through * 0.92),
             (39, Pose(hips=At(y=-0.1), neck=At(6))), (46, REST)),
    ], sections=attack(19, 26), markers={"bail": 13, "swing": 20})


CLIPS = [_paw(), _crash(), _pant(), _pounce(), _fan_shot(), _continuous_shot(), _earthquake(), _swipe()]
