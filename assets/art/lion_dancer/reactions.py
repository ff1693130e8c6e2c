"""How the lion takes a blow, loses and wins."""

from kit.clip import Clip
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, hold, keys, rush, snap, swell, wave
from lion_dancer.poses import BILLOW, SHUT, WIDE, blink, crouch, hips, hoist

STRUCK = (SHUT + BILLOW + hips(At(y=-0.14, z=-0.08), At(-12, y=-0.03, z=-0.24))
          + Pose(neck=At(-14, 10), head=At(-16, 10, -16), jaw=At(34), front_foot_left=At(-25, y=0.16)))
COWED = SHUT * 0.6 + crouch(0.14) + paired(ear=At(roll=-35)) + Pose(neck=At(12), head=At(6, -6, 8))
HURT = Clip("hurt", 12, [keys((0, REST), (2, STRUCK, snap), (4, STRUCK), (8, COWED), (12, REST))])


def _death() -> Clip:
    reel = COWED + hips(At(x=0.06), At(x=-0.1)) + Pose(neck=At(-10, -16, 10), jaw=At(20))
    sprawl = (paired(front_foot=At(35, y=0.12, z=0.16, carried=1), rear_foot=At(45, y=0.06, carried=1))
              + Pose(front_foot_left=At(x=-0.36, z=0.14), rear_foot_left=At(x=-0.36, z=-0.26),
                     rear_foot_right=At(x=0.1), rear_hem_right=At(roll=14)))
    down = sprawl + SHUT * 0.5 + Pose(body=At(x=-0.25, y=-0.52, roll=80), jaw=At(12),
                                      ear_right=At(roll=-45))
    still = down + SHUT * 0.5 + Pose(neck=At(4, 10, -14, x=0.04), head=At(0, 0, -24), tail=At(roll=45),
                                     beard=At(-30, roll=40), back_hem_left=At(roll=-18))
    return Clip("death", 45, [
        keys((0, REST), (2, STRUCK, snap), (6, STRUCK * 1.1), (13, reel), (17, reel + crouch(0.12)),
             (25, down + Pose(neck=At(yaw=16)), rush), (28, down + Pose(body=At(y=0.08, roll=10)), brake),
             (32, still, rush)),
        swell(hold(paired(front_foot=At(y=0.16), rear_foot=At(y=0.16))), 18, 29, 5),
        swell(wave(Pose(rear_foot_left=At(y=0.07, x=0.06)), 4), 32, 41, 2),
    ], markers={"thud": 25})


def _victory() -> Clip:
    """The stack: the front dancer sits high on the rear one, paws the air and shows the head to each side."""
    stack = (hoist(66) + WIDE
             + paired(front_foot=At(15, y=0.3, z=0.22, carried=1), rear_foot=At(x=0.06, z=0.3))
             + Pose(body=At(z=0.3), neck=At(4, y=0.16), head=At(10), jaw=At(16)))
    show = Pose(front=At(yaw=10), neck=At(0, 14, -6), head=At(-6, 12, -14))
    return Clip("victory", 60, [
        hold(stack), wave(crouch(0.03), 15, 2), wave(Pose(jaw=At(16), head=At(-4)), 15, 5),
        keys((0, REST), (6, show), (22, show), (32, show.mirrored()), (50, show.mirrored()), (60, REST)),
        wave(Pose(front_foot_left=At(y=0.12, z=0.1), front_foot_right=At(y=-0.12, z=-0.1)), 15),
        wave(Pose(tail=At(roll=25)) + paired(ear=At(roll=14)), 10), wave(BILLOW * 0.3, 15, 6),
        blink(10), blink(38),
    ], loop=True)


CLIPS = [HURT, _death(), _victory()]
