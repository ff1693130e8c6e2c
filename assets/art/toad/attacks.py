"""The Toad's attacks. Each wind-up changes its bulk in a different way."""

from kit.clip import Clip, Step, attack
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, hold, keys, linear, rush, snap, swell, travel, wave
from toad.poses import (BALL, BLOAT, CHEEKS, FEET, GAPE, GLARE, GULP, SHUT, SQUASH, STRETCH, reel, tongue_out,
                        wobble)

ROLL_PERIOD = 24


def _belly_flop() -> Clip:
    """Presses itself flat, springs high, and comes down spread-eagled."""
    pressed = SQUASH * 1.4 + SHUT * 0.4 + Pose(head=At(4, y=-0.1), ingot=At(y=-0.1))
    rising = (STRETCH + GLARE + Pose(hips=At(-32, y=1.9), foot=At(50, y=-0.6, z=-0.4, carried=1))
              + paired(hand=At(60, y=-0.1, z=-0.6, carried=1)))
    limbs = paired(hand=At(-10, 40, 25, x=0.85, y=0.75, carried=1)) + Pose(foot=At(20, y=0.6, z=-0.9,
                                                                                   carried=1))
    spread = limbs + BLOAT * 0.7 + GLARE + GAPE * 0.4
    splat = limbs + SQUASH * 1.7 + SHUT + Pose(ingot=At(y=0.3))
    return Clip("belly_flop", 82, [
        keys((22, REST), (44, Pose(root=At(z=5)), linear)),
        keys((0, REST), (4, STRETCH + Pose(hips=At(y=0.14))), (15, pressed * 0.9), (22, pressed),
             (28, rising, brake), (36, spread + Pose(hips=At(-4, y=3)), brake), (44, spread, rush),
             (46, splat, brake), (52, limbs + SQUASH * 0.8 + SHUT), (62, limbs + SQUASH * 1.2 + SHUT * 0.5),
             (70, SQUASH * 0.8), (82, REST)),
        swell(wobble(0.25, 3), 12, 22), swell(wobble(1, 7), 47, 68),
    ], [Step(foot, 22, 44, 0, 0) for foot in FEET],
        sections={"windup": 0, "leap": 22, "strike": 40, "recovery": 47},
        markers={"bail": 15, "slam": 44})


def _tongue_lash() -> Clip:
    """Rocks back with its mouth wide open, and shoots the coin straight out."""
    back = GAPE * 1.15 + GLARE + Pose(hips=At(-14, y=0.12, z=-0.35), coin=At(z=-0.35))
    lean = SHUT * 0.5 + STRETCH + Pose(hips=At(3, z=0.35), tongue=At(-3))
    return Clip("tongue_lash", 54, [
        keys((0, REST), (14, back * 0.92), (21, back), (25, lean + tongue_out(6), brake),
             (29, lean + tongue_out(5.7)), (37, GAPE * 0.8 + GULP, rush),
             (40, SHUT + GULP + CHEEKS * 0.5 + Pose(hips=At(-8, z=-0.3)), brake), (54, REST)),
        swell(wave(Pose(tongue=At(-4), tongue_middle=At(9)), 6, 28), 26, 38), swell(wobble(0.7, 7), 39, 54),
    ], sections=attack(21, 29), markers={"bail": 14, "swing": 21})


def _tongue_sweep() -> Clip:
    """Twists to its right with the coin held high, like a flail, and swings it round."""
    def facing(side: float) -> Pose:
        return Pose(hips=At(0, 26 * side, 9 * side, x=0.15 * side), chest=At(yaw=10 * side),
                    head=At(yaw=10 * side))

    wound = facing(-1) + GLARE + tongue_out(3, -32) + Pose(tongue=At(-34), tongue_middle=At(-38))
    return Clip("tongue_sweep", 64, [
        keys((0, REST), (15, wound * 0.92), (24, wound), (27, facing(-0.9) + tongue_out(3.8, -38), rush),
             (37, facing(1) + tongue_out(4, 36), linear), (41, facing(1.15) + tongue_out(3.2, 46), brake),
             (50, facing(0.6) + GAPE * 0.6 + GULP), (53, facing(0.3) + SHUT + GULP), (64, REST)),
        swell(hold(Pose(tongue_middle=At(yaw=-22))), 24, 39),
        swell(wave(Pose(tongue_middle=At(yaw=25)), 10), 8, 25),
        swell(wobble(0.6, 7), 50, 64),
    ], sections=attack(24, 39), markers={"bail": 15, "swing": 26})


def _coin_spit() -> Clip:
    """Puts its head down and its rump up, and fills its cheeks."""
    aim = GULP + SHUT * 0.3 + Pose(hips=At(18, y=0.3), head=At(-17))
    full = aim + CHEEKS
    spit = aim + CHEEKS * 0.55 + GAPE * 0.45 + Pose(hips=At(-3, z=-0.16))
    return Clip("coin_spit", 52, [
        keys((0, REST), (5, GAPE * 0.5 + GULP), (9, aim + CHEEKS * 0.6), (12, aim + CHEEKS * 0.5),
             (17, aim + CHEEKS * 1.15), (21, full), (23, spit, snap), (29, full),
             (37, aim * 0.5 + GAPE * 0.4 + SHUT), (52, REST)),
    ], sections=attack(21, 29), repeats="strike", markers={"bail": 14, "fire": 22})


def _coin_spray() -> Clip:
    """Swells up with its nose in the air, and belches."""
    swollen = BLOAT * 1.5 + GULP + GLARE + Pose(hips=At(-16, y=0.4), head=At(-6), ingot=At(y=0.12))
    belch = GAPE * 1.2 + GULP + SHUT + STRETCH * 1.5 + Pose(hips=At(2, z=0.3), ingot=At(-20, y=0.35))
    return Clip("coin_spray", 68, [
        keys((0, REST), (7, swollen * 0.5 + GAPE * 0.4), (10, swollen * 0.42),
             (16, swollen * 0.85 + GAPE * 0.3), (19, swollen * 0.78), (26, swollen), (29, belch, rush),
             (35, belch * 0.9), (46, swollen), (55, SQUASH * 0.6 + GAPE * 0.3 + SHUT * 0.6), (68, REST)),
        swell(wobble(0.7, 7), 52, 68),
    ], sections=attack(26, 46), repeats="strike", markers={"bail": 17, "fire": 29})


def _stomp() -> Clip:
    """A wrestler's stamp: it tips onto one side with the other hand high."""
    tipped = GLARE + Pose(hips=At(-14, 0, 30, x=-0.4, y=0.5), head=At(8, 0, -12),
                          hand_left=At(-30, 0, 60, x=0.3, y=2.7, z=0.1))
    down = Pose(hips=At(4, 0, -7, x=0.15), hand_left=At(z=0.35)) + GAPE * 0.4
    return Clip("stomp", 52, [
        keys((0, REST), (4, SQUASH * 0.4 + Pose(hips=At(roll=-5))), (15, tipped * 0.92), (21, tipped * 1.05),
             (25, down, rush), (28, down + SQUASH + SHUT, brake), (38, down + SQUASH * 0.5),
             (43, Pose(hand_left=At(y=0.18, z=0.15))), (47, REST)),
        swell(wobble(0.9, 7), 27, 50),
    ], sections=attack(21, 28), markers={"bail": 14, "slam": 25})


def _curl() -> Clip:
    """Tucks into a ball and rocks back, before `roll`."""
    return Clip("curl", 30, [
        keys((0, REST), (5, SQUASH * 0.7), (11, BALL + Pose(hips=At(-10, y=0.6)), brake),
             (16, BALL + Pose(hips=At(-30, y=-0.1, z=-0.3)), rush), (24, BALL + Pose(hips=At(-62, z=-0.8))),
             (30, BALL, rush)),
    ], markers={"bail": 16, "thud": 16})


def _roll() -> Clip:
    return Clip("roll", ROLL_PERIOD, [
        travel(z=10), hold(BALL), lambda frame: Pose(hips=At(360 * frame / ROLL_PERIOD)),
        wave(Pose(hips=At(y=0.07)), ROLL_PERIOD / 2, 6),
    ], loop=True, markers={"step_left": 0, "step_right": 12})


def _crash() -> Clip:
    """Bounces off whatever ended its roll, sits dazed, and shuffles round."""
    dazed = SQUASH * 0.6 + tongue_out(0.5) * 0.5 + Pose(tongue_middle=At(35), ingot=At(roll=24, x=-0.15))
    shuffle = [Step(foot, 44 + 6 * index, 50 + 6 * index, 0.35) for index, foot in enumerate(FEET)]
    return Clip("crash", 64, [
        keys((0, BALL), (2, BALL + BLOAT + Pose(hips=At(12, z=0.25), head=At(z=-0.15)), snap),
             (9, BALL * 0.5 + GAPE + Pose(hips=At(-30, y=0.8, z=-0.4), ingot=At(y=0.9)), brake),
             (16, dazed + SQUASH * 0.7, rush), (22, dazed), (38, dazed), (46, Pose(hips=At(y=0.1))),
             (64, REST)),
        swell(reel(14), 17, 44), swell(wave(Pose(hips=At(roll=6)), 12, 47), 43, 64),
    ], shuffle, sections={"impact": 0, "stunned": 16, "turn": 44}, markers={"thud": 0, "land": 16})


def _uncurl() -> Clip:
    """Ends a roll that met nothing."""
    return Clip("uncurl", 44, [
        keys((0, BALL), (5, BALL * 0.6 + Pose(hips=At(16, y=0.5)), brake), (11, SQUASH * 1.2 + SHUT, rush),
             (18, SQUASH * 0.4 + GAPE * 0.3), (32, SQUASH * 0.4 + GAPE * 0.3), (44, REST)),
        swell(reel(14), 12, 42, 6),
    ], markers={"land": 11})


CLIPS = [_belly_flop(), _tongue_lash(), _tongue_sweep(), _coin_spit(), _coin_spray(), _stomp(), _curl(),
         _roll(), _crash(), _uncurl()]
