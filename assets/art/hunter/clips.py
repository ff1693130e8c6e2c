"""The hunter's takes. All of them loop."""

from kit.clip import Clip
from kit.pose import At, Pose, paired
from kit.tracks import RATE, Track, brake, hold, keys, linear, wave


def _stride(foot: str, landing: int, period: int, stance: int, speed: float) -> Track:
    """While it is down, the foot slides back at just the speed that the game moves the body."""
    reach = speed * stance / RATE / 2
    down = Pose(**{foot: At(-8, z=reach - 0.06)})
    swing = period - stance
    cycle = keys((0, down), (stance, Pose(**{foot: At(35, z=-reach - 0.06)}), linear),
                 (stance + swing * 0.3, Pose(**{foot: At(70, y=0.045 * speed, z=-reach - 0.06)}), brake),
                 (stance + swing * 0.75, Pose(**{foot: At(5, y=0.035 * speed, z=reach * 0.7)})),
                 (period, down))
    return lambda frame: cycle((frame - landing) % period)


def _gait(name: str, period: int, stance: int, speed: float, carriage: Pose) -> Clip:
    half = period // 2
    return Clip(name, period, [
        _stride("foot_left", 0, period, stance, speed), _stride("foot_right", half, period, stance, speed),
        hold(carriage + paired(foot=At(x=-0.04))), wave(Pose(hips=At(y=-0.025), gun=At(y=-0.008)), half, 2),
        wave(Pose(hips=At(yaw=-8), chest=At(yaw=10, roll=2), head=At(yaw=-2)), period),
    ], loop=True)


IDLE = Clip("idle", 90, [
    hold(Pose(hips=At(y=-0.02), foot_left=At(yaw=8, z=0.1), foot_right=At(yaw=-25, x=-0.03, z=-0.1))),
    wave(Pose(chest=At(1.2), gun=At(-1), hips=At(y=-0.005)), 45), wave(Pose(head=At(yaw=14)), 90, 20),
], loop=True)

WALK = _gait("walk", 20, 8, 3, Pose(hips=At(4, y=-0.08), chest=At(3), gun=At(-7), head=At(-5)))

RUN = _gait("run", 18, 5, 5.5, Pose(hips=At(12, y=-0.1), chest=At(8), head=At(-15), scarf=At(45),
                                    gun=At(-32, 28, y=0.02, z=-0.03)))

# Sprawled on their back, with one knee up, and breathing hard.
DOWN = Clip("down", 40, [
    hold(Pose(hips=At(-72, y=-0.76), chest=At(8, 0, 6), head=At(32, 18), gun=At(20, 65, z=-0.04),
              scarf=At(-20), foot_left=At(-10, x=0.08, y=0.02, z=0.5),
              foot_right=At(-70, -20, x=-0.12, y=0.17, z=0.66))),
    wave(Pose(chest=At(2.5), head=At(-3)), 40),
], loop=True)

# On one knee, pressing on whoever lies in front.
REVIVE = Clip("revive", 20, [
    hold(Pose(hips=At(14, y=-0.44, z=-0.05), chest=At(22), head=At(8), gun=At(-12, 50, x=-0.04, y=-0.03),
              foot_left=At(x=0.04, z=0.32), foot_right=At(70, y=0.02, z=-0.5))),
    wave(Pose(chest=At(5), gun=At(z=0.03), head=At(-3)), 20),
], loop=True)

CLIPS = [IDLE, WALK, RUN, DOWN, REVIVE]
