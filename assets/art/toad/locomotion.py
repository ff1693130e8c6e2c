"""How the Toad sits and gets about."""

from dataclasses import replace

from kit.clip import Clip, Step
from kit.gait import Gait
from kit.pose import REST, At, Pose
from kit.tracks import brake, hold, keys, rush, swell, wave
from toad.poses import BLOAT, FEET, SHUT, SQUASH, STRETCH, wobble

IDLE = Clip("idle", 72, [
    wave(BLOAT * 0.14 + Pose(hips=At(y=0.02)), 72, 18), wave(Pose(throat=At(y=-0.04, z=0.08)), 18, 4.5),
    wave(Pose(head=At(-1.5), coin=At(roll=9)), 36, 12), keys((46, REST), (49, SHUT), (54, REST)),
], loop=True)

WALK = Gait(26, {"hand_left": 0, "hand_right": 0.3, "foot": 0.62}, 0.64, 0.3, 35, [
    hold(Pose(hips=At(y=0.08))), wave(Pose(hips=At(roll=6, yaw=-4), head=At(roll=-3)), 26, 22),
    wave(Pose(hips=At(4, y=0.05), head=At(-3)), 26, 12), wave(SQUASH * 0.1, 13, 5),
], z=1.5)

RUN = Gait(20, {"hand_left": 0, "hand_right": 0.06, "foot": 0.16}, 0.3, 0.95, 40, [
    keys((0, Pose(hips=At(12, y=0.28))), (4, SQUASH * 0.6), (9, STRETCH + Pose(hips=At(-16, y=0.42))),
         (14, STRETCH + Pose(hips=At(-2, y=0.95))), (20, Pose(hips=At(12, y=0.28)), rush)),
], z=4.5)

STRAFE = replace(WALK, x=1.3, z=0, curl=15).cycle("strafe_left")

STOP = Clip("stop", 20, [
    keys((0, REST), (9, Pose(root=At(z=0.7)), brake)),
    keys((0, Pose(hips=At(y=0.08))), (4, SQUASH * 0.5 + Pose(hips=At(-6, z=-0.2))),
         (10, SQUASH * 0.3 + Pose(hips=At(8, z=0.2))), (20, REST)), swell(wobble(0.6, 7), 7, 20),
], markers={"skid": 2})

TURN = Clip("turn_left", 22, [
    keys((4, REST), (14, Pose(root=At(yaw=90)))),
    keys((0, REST), (4, SQUASH * 0.6 + Pose(head=At(yaw=12))), (9, STRETCH + Pose(hips=At(y=0.55, roll=-6))),
         (15, SQUASH * 0.7), (22, REST)),
], [Step(foot, 4, 14, 0.5) for foot in FEET], markers={"land": 14})

CLIPS = [
    IDLE, WALK.cycle("walk"), RUN.cycle("run"), STRAFE, STRAFE.mirrored(),
    replace(WALK, z=-1.2).cycle("walk_back"), WALK.start(14), STOP, TURN, TURN.mirrored(),
]
