"""How the Yearling stands and gets about."""

from dataclasses import replace

from kit.clip import Clip, Step
from kit.gait import Gait, patter
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, hold, keys, linear, rush, swell, wave
from yearling.poses import BRISTLE, FEET, HORNS_DOWN, SLEEK, STALK, TAIL_OUT, lash

IDLE = Clip("idle", 72, [
    wave(Pose(hips=At(y=0.02), chest=At(-1.5, y=0.02)), 36, 9),
    wave(Pose(neck=At(2), jaw=At(-4)), 36, 14), hold(Pose(jaw=At(4))),
    wave(Pose(hips=At(roll=1.5, x=-0.04), head=At(yaw=5, roll=-2)), 72, 18),
    wave(BRISTLE * 0.15, 36, 16), lash(14, 72),
], loop=True)

WALK = Gait(32, {"paw_left": 0, "paw_right": 0.5, "foot_right": 0.15, "foot_left": 0.65}, 0.6, 0.22, 42, [
    hold(STALK + TAIL_OUT * 0.4 + paired(paw=At(x=-0.1, z=-0.05))),
    wave(Pose(hips=At(y=0.03)), 16, 10), wave(Pose(neck=At(2.5), head=At(-2)), 16, 4),
    wave(Pose(chest=At(roll=5), neck=At(roll=-4), arm_left=At(y=0.06), arm_right=At(y=-0.06)), 32, 9),
    wave(Pose(hips=At(yaw=5), spine=At(yaw=-5), chest=At(yaw=-6), neck=At(yaw=5)), 32, 2),
    wave(Pose(hips=At(roll=-3), spine=At(roll=3)), 32, 13), lash(12, 32),
], z=1.8)

RUN = Gait(18, {"paw_left": 0, "paw_right": 0.5, "foot_right": 0.04, "foot_left": 0.54}, 0.32, 0.38, 55, [
    hold(STALK + TAIL_OUT * 0.8 + SLEEK * 0.4 + Pose(jaw=At(10)) + paired(paw=At(x=-0.14))),
    wave(Pose(hips=At(y=0.07)), 9, 7.5), wave(Pose(neck=At(3), jaw=At(4)), 9, 4),
    wave(Pose(chest=At(roll=4), neck=At(roll=-3)), 18, 3),
    wave(Pose(hips=At(yaw=5), spine=At(yaw=-5), chest=At(yaw=-6), neck=At(yaw=5)), 18), lash(6, 18),
], z=6)

GALLOP = Gait(14, {"paw_left": 0, "paw_right": 0.14, "foot_left": 0.5, "foot_right": 0.6}, 0.2, 0.55, 70, [
    hold(HORNS_DOWN + TAIL_OUT + SLEEK + paired(paw=At(x=-0.16), foot=At(x=0.08, z=0.1))),
    wave(Pose(hips=At(8, y=0.2), neck=At(-5)), 14, 2.5), wave(Pose(hips=At(y=0.06)), 7, 5.5),
    wave(Pose(hips=At(-13, z=0.1), spine=At(12), chest=At(10), neck=At(-7)), 14, 6),
], z=12)

# Sideways, a foot must not reach its neighbour's place, so the stride is short and the stance wide.
STRAFE = Gait(22, {"paw_left": 0, "paw_right": 0.5, "foot_right": 0.1, "foot_left": 0.6}, 0.56, 0.22, 25, [
    hold(STALK + TAIL_OUT * 0.3 + Pose(hips=At(roll=-3), head=At(roll=6), tail=At(yaw=20))),
    hold(paired(foot=At(x=0.06))), wave(Pose(hips=At(y=0.03)), 11, 7),
    wave(Pose(chest=At(roll=4), neck=At(roll=-4)), 22, 6), lash(10, 22),
], x=1.5).cycle("strafe_left")

WALK_BACK = replace(WALK, period=28, z=-1.5, curl=20, body=[
    hold(STALK + BRISTLE * 0.5 + Pose(hips=At(2, z=-0.08), jaw=At(8))), wave(Pose(hips=At(y=0.03)), 14, 9),
    wave(Pose(chest=At(roll=4), neck=At(roll=-4)), 28, 8), lash(12, 28),
    wave(Pose(hips=At(yaw=-4), spine=At(yaw=4), chest=At(yaw=4), neck=At(yaw=-4)), 28),
])

BRACE = Pose(hips=At(-7, y=-0.42, z=-0.2), chest=At(4), neck=At(-6), head=At(10), jaw=At(14))
STOP = Clip("stop", 20, [
    keys((0, REST), (11, Pose(root=At(z=1.1)), brake)),
    keys((0, STALK), (4, BRACE), (9, BRACE), (14, Pose(hips=At(4, y=-0.1, z=0.12), neck=At(10))), (20, REST)),
    keys((0, Pose(paw_left=At(z=0.3))), (3, Pose(paw_left=At(-12, z=0.4))), (10, Pose(paw_left=At(z=0.3))),
         (12.5, Pose(paw_left=At(15, y=0.14, z=0.15))), (15, REST)),
    keys((0, Pose(paw_right=At(y=0.15))), (3, Pose(paw_right=At(-12, z=0.3))), (11, REST)),
    keys((0, REST), (4, paired(foot=At(x=0.1, z=0.25))), (11, REST)),
], markers={"skid": 3})

TURN = Clip("turn_left", 22, [
    keys((1, REST), (20, Pose(root=At(yaw=90)))),
    keys((0, REST), (5, Pose(neck=At(8, 22), head=At(-6, 18, -6))), (12, Pose(neck=At(6, 12))), (22, REST)),
    keys((0, REST), (8, Pose(hips=At(y=-0.16, roll=-4), spine=At(yaw=9), chest=At(yaw=10), tail=At(yaw=-25))),
         (22, REST)),
], patter(FEET, 1, 21, 2), markers={"step_left": 14, "step_right": 19})

COIL = Pose(hips=At(y=-0.32, x=-0.15, roll=6))
SIDE_LEAP = (Pose(hips=At(y=0.42, roll=-20, yaw=-10), neck=At(6, -6, 8), head=At(roll=10), tail=At(yaw=35))
             + paired(paw=At(35, y=0.35, carried=1), foot=At(25, y=0.25, carried=1)) + SLEEK)
SIDE_LANDING = Pose(hips=At(3, y=-0.42, x=0.12, roll=12), neck=At(12, -10, -6), head=At(-14), jaw=At(15))
DODGE = Clip("dodge_left", 24, [
    keys((3, REST), (12, Pose(root=At(x=2.7)), linear), (16, Pose(root=At(x=3)), brake)),
    keys((0, REST), (3, COIL), (7, SIDE_LEAP, brake), (12, Pose(hips=At(y=-0.08, roll=9)), rush),
         (15, SIDE_LANDING, brake), (24, REST)),
], [Step(foot, 3, 12, 0, 0) for foot in FEET], sections={"leap": 0, "recovery": 12}, markers={"land": 12})

CLIPS = [
    IDLE, WALK.cycle("walk"), RUN.cycle("run"), GALLOP.cycle("gallop"), STRAFE, STRAFE.mirrored(),
    WALK_BACK.cycle("walk_back"),
    WALK.start(14, swell(hold(Pose(hips=At(2, y=-0.06, z=0.12), neck=At(6))), 0, 14, 7)),
    STOP, TURN, TURN.mirrored(), DODGE, DODGE.mirrored(),
]
