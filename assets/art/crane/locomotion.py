"""How the Crane stands and gets about."""

from dataclasses import replace

from crane.poses import COILED, CREST_UP, FEET, STREAMING, THRUST, TUCKED, wing, wings
from kit.clip import Clip, Step
from kit.gait import Gait
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, hold, keys, linear, rush, snap, wave

GUARD = wings(-35, -10, 20) * 0.3 + Pose(hips=At(4, y=-0.14), head=At(6))
GLANCE = Pose(head=At(8, 14, 16))

IDLE = Clip("idle", 72, [
    wave(Pose(hips=At(y=0.025), chest=At(-1.5)) + paired(wing=At(roll=3)), 36, 9),
    wave(COILED * 0.08, 36, 15), wave(Pose(tail=At(yaw=7), hips=At(x=0.04)), 72, 18),
    keys((14, REST), (17, GLANCE, snap), (32, GLANCE), (35, GLANCE.mirrored(), snap), (52, GLANCE.mirrored()),
         (57, REST)),
], loop=True)

WALK = Gait(30, {"foot_left": 0, "foot_right": 0.5}, 0.56, 0.58, 70, [
    hold(GUARD + paired(foot=At(x=-0.1, z=0.05))), wave(Pose(hips=At(y=0.05)), 15, 8),
    wave(Pose(neck=At(13), neck_middle=At(6), neck_top=At(-12), head=At(-7)), 15, 1),
    wave(Pose(hips=At(roll=-3, x=0.06), neck=At(roll=5)), 30, 8),
    wave(Pose(hips=At(yaw=-5), neck=At(yaw=5)), 30),
], z=2.2)

RUN = Gait(16, {"foot_left": 0, "foot_right": 0.5}, 0.3, 0.6, 70, [
    hold(wings(8, -38) * 0.8 + THRUST * 0.55 + STREAMING + Pose(hips=At(18, y=-0.26), tail=At(-12))),
    hold(paired(foot=At(x=-0.14))), wave(Pose(hips=At(y=0.09)), 8, 6.5), wave(paired(wing=At(roll=9)), 8, 2),
    wave(COILED * 0.08, 8, 6.5), wave(Pose(hips=At(yaw=-6, roll=3), neck=At(yaw=6)), 16),
], z=7.5)

STRAFE = Gait(20, {"foot_left": 0, "foot_right": 0.5}, 0.55, 0.4, 55, [
    hold(GUARD + wing(-8, 10, 35).mirrored() * 0.55 + COILED * 0.3 + paired(foot=At(x=0.2))),
    hold(Pose(hips=At(y=-0.08), foot_left=At(z=0.3), foot_right=At(z=-0.3), tail=At(yaw=16))),
    wave(Pose(hips=At(y=0.05)), 10, 6), wave(Pose(hips=At(roll=3), neck=At(roll=-4)), 20, 5),
], x=2).cycle("strafe_left")

WALK_BACK = replace(WALK, period=26, z=-1.8, height=0.45, body=[
    hold(GUARD + COILED * 0.45), wave(Pose(hips=At(y=0.05)), 13, 7), wave(COILED * 0.15, 13, 1),
    wave(Pose(hips=At(roll=-3, x=0.06), neck=At(roll=5)), 26, 7),
])

AIR_BRAKE = wings(22, 18, 50, 15) + COILED * 0.3 + Pose(hips=At(-18, y=-0.35, z=-0.25), head=At(16),
                                                        tail=At(20))
STOP = Clip("stop", 18, [
    keys((0, REST), (9, Pose(root=At(z=1)), brake)),
    keys((0, GUARD), (4, AIR_BRAKE), (8, AIR_BRAKE * 0.9), (13, Pose(hips=At(7, y=-0.1), neck=At(10))),
         (18, REST)),
    keys((0, Pose(foot_left=At(z=0.4))), (3, Pose(foot_left=At(z=0.6))), (9, REST)),
    keys((0, Pose(foot_right=At(40, y=0.3, z=-0.3))), (4, Pose(foot_right=At(z=0.25))), (9, REST)),
], markers={"skid": 3})

TURN = Clip("turn_left", 16, [
    keys((1, REST), (14, Pose(root=At(yaw=90)))),
    keys((0, REST), (4, Pose(neck=At(yaw=20), head=At(yaw=40)), brake), (14, REST)),
    keys((0, REST), (7, wing(-15, 10, 20).mirrored() * 0.6 + Pose(hips=At(y=-0.12, roll=-6))), (16, REST)),
], [Step("foot_left", 0, 8, 0.35, 40), Step("foot_right", 7, 15, 0.35, 40)],
    markers={"step_left": 8, "step_right": 15})


def _hop(name: str, landing: At, lean: At) -> Clip:
    """One beat of the wings carries it clear."""
    crouch = Pose(hips=At(6, y=-0.45))
    air = Pose(hips=lean._replace(y=0.75), head=At(-lean.pitch, 0, -lean.roll)) + TUCKED + CREST_UP
    return Clip(name, 26, [
        keys((4, REST), (15, Pose(root=landing), linear)),
        keys((0, REST), (4, crouch), (9, air, brake), (15, Pose(hips=At(y=-0.1)), rush), (18, crouch, brake),
             (26, REST)),
        keys((0, REST), (4, wings(55, -10, 25)), (8, wings(-25, 35, 35, 25)), (15, wings(30, 0, 30)),
             (26, REST)),
    ], [Step(foot, 4, 15, 0, 0) for foot in FEET], sections={"leap": 0, "recovery": 15},
        markers={"flap": 5, "land": 15})


DODGE = _hop("dodge_left", At(x=3.5), At(roll=-24))

CLIPS = [
    IDLE, WALK.cycle("walk"), RUN.cycle("run"), STRAFE, STRAFE.mirrored(), WALK_BACK.cycle("walk_back"),
    WALK.start(12), STOP, TURN, TURN.mirrored(), DODGE, DODGE.mirrored(), _hop("hop_back", At(z=-4), At(-26)),
]
