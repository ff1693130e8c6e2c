"""How the lion stands, runs, leaps and rolls."""

from kit.clip import Clip
from kit.pose import REST, At, Pose, paired
from kit.tracks import RATE, Track, brake, hold, keys, linear, snap, swell, wave
from lion_dancer.poses import BILLOW, FRONT_TUCK, GLARE, REAR_TUCK, SHUT, WIDE, blink, crouch, hips, hoist

RUN_SPEED = 6.5
RUN_PERIOD = 14
RUN_STANCE = 4


def _idle() -> Clip:
    left = hips(front=At(x=0.06)) + Pose(neck=At(0, 18, -4), head=At(-6, 16, -12))
    right = left.mirrored() + Pose(neck=At(8), head=At(6))
    proud = WIDE + Pose(neck=At(-6, y=0.08), head=At(-12), jaw=At(24))
    return Clip("idle", 120, [
        wave(crouch(0.025), 20, 5), wave(hips(front=At(y=-0.015)), 20, 1), wave(Pose(head=At(2.5)), 20, 8),
        keys((14, REST), (20, left * 1.1), (24, left), (42, left), (49, right * 1.1), (53, right),
             (72, right), (79, Pose(neck=At(10), head=At(8))), (85, proud), (100, proud), (112, REST)),
        swell(wave(Pose(head=At(roll=7), jaw=At(8)), 5), 84, 102), blink(28), blink(35), blink(62),
        wave(Pose(tail=At(roll=18), flap=At(roll=4)), 20), wave(hips(rear=At(x=0.025)), 40),
    ], loop=True)


def _stride(foot: str, landing: int) -> Track:
    """While it is down, the foot slides back at just the speed that the game moves the body."""
    reach = RUN_SPEED * RUN_STANCE / RATE / 2
    down = Pose(**{foot: At(z=reach - 0.04)})
    cycle = keys((0, down), (RUN_STANCE, Pose(**{foot: At(35, z=-reach - 0.04)}), linear),
                 (6, Pose(**{foot: At(85, y=0.24, z=-reach - 0.22)}), brake),
                 (9, Pose(**{foot: At(50, y=0.32, z=-0.1)})),
                 (12, Pose(**{foot: At(-15, y=0.2, z=reach + 0.08)})), (RUN_PERIOD, down))
    return lambda frame: cycle((frame - landing) % RUN_PERIOD)


RUN = Clip("run", RUN_PERIOD, [
    _stride("front_foot_left", 0), _stride("front_foot_right", 7),
    _stride("rear_foot_left", 2), _stride("rear_foot_right", 9),
    hold(crouch(0.07) + BILLOW * 0.7 + paired(front_foot=At(x=-0.1), rear_foot=At(x=-0.08), ear=At(-20))
         + Pose(neck=At(12, z=0.04), head=At(-8), jaw=At(12), tail=At(-25), beard=At(25))),
    wave(hips(front=At(y=-0.045)), 7, 2), wave(hips(rear=At(y=-0.045)), 7, 4), wave(Pose(jaw=At(7)), 7, 3),
    wave(Pose(front=At(yaw=-5), neck=At(yaw=3, roll=-3), head=At(roll=-4)), 14, 2),
    wave(hips(rear=At(x=0.035)) + Pose(tail=At(roll=14)), 14, 4),
    wave(Pose(front_hem_left=At(roll=9), front_hem_right=At(roll=-9)), 7, 1),
    wave(Pose(back_hem_left=At(roll=11), back_hem_right=At(roll=-11)), 7, 3),
], loop=True, markers={"step_left": 0, "step_right": 7})


def _jump() -> Clip:
    spring = (hoist(14) + Pose(head=At(-14), jaw=At(22), tail=At(-35)) + WIDE + BILLOW * -0.3
              + paired(front_foot=At(30, y=0.22, carried=1), rear_foot=At(55, y=-0.04, z=-0.2, carried=1)))
    tuck = (FRONT_TUCK + REAR_TUCK + BILLOW * 0.6 + WIDE + hips(At(z=0.08), At(y=0.06, z=-0.06))
            + Pose(back=At(y=0.08), front=At(y=-0.08), head=At(-4), jaw=At(28)))
    reach = (hoist(-7) + BILLOW * 1.5 + Pose(body=At(y=0.05), head=At(4), jaw=At(10), tail=At(25))
             + paired(front_foot=At(-8, y=0.1, z=0.1, carried=1), rear_foot=At(20, y=0.08, carried=1)))
    return Clip("jump", 24, [keys((0, crouch(0.08)), (3, spring, snap), (10, tuck), (15, tuck), (24, reach))])


LAND = Clip("land", 6, [
    keys((0, hips(front=At(y=-0.08)) + BILLOW * 1.3),
         (2, crouch(0.24) + BILLOW * 0.6 + SHUT * 0.6 + Pose(neck=At(8), head=At(4)), brake), (6, REST)),
])


def _dodge() -> Clip:
    """A dive into a corkscrew, which the head leads and the tail finishes."""
    dive = crouch(0.26) + GLARE + Pose(neck=At(20, y=-0.06, z=0.1), head=At(-12))
    ball = (crouch(0.3) + SHUT + FRONT_TUCK + REAR_TUCK + paired(ear=At(-50, roll=-25))
            + Pose(neck=At(20, y=-0.16, z=0.12), head=At(-4), tail=At(-45)))
    twist = Pose(rear=At(roll=-22), back=At(roll=22), front=At(roll=22))
    return Clip("dodge", 15, [
        keys((0, crouch(0.06)), (1.5, dive, brake), (3, ball), (10, ball), (12, dive + BILLOW), (15, REST)),
        keys((1, REST), (3, Pose(body=At(roll=55))), (10, Pose(body=At(roll=325))),
             (12, Pose(body=At(roll=360)))),
        keys((0, REST), (4, twist), (8, twist), (12, REST)),
    ])


CLIPS = [_idle(), RUN, _jump(), LAND, _dodge()]
