"""The lion's combo and its throw. The frames of each strike are the game's, and must not move."""

from kit.clip import Clip, attack
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, keys, linear, rush, snap, swell, wave
from lion_dancer.poses import BILLOW, FRONT_TUCK, GLARE, SHUT, WIDE, crouch, hips, hoist


def _swing() -> Clip:
    """The head is drawn back to the right, and sweeps across to the left."""
    coil = (GLARE + crouch(0.1) + hips(At(x=0.05), At(yaw=-22, x=-0.26, z=-0.1))
            + Pose(neck=At(-4, -26, 16, x=-0.06), head=At(-6, -18, 14), tail=At(roll=-20)))
    across = (GLARE + crouch(0.15) + hips(At(z=0.16), At(z=0.34))
              + Pose(neck=At(20, z=0.14), head=At(-14, 0, -10), jaw=At(22)))
    through = (GLARE + BILLOW + crouch(0.13) + hips(At(x=-0.08, z=0.1), At(yaw=26, x=0.34, z=0.22))
               + Pose(neck=At(10, 28, -20, x=0.08), head=At(-12, 16, -20), jaw=At(26), tail=At(roll=25)))
    lunge = Pose(front_foot_left=At(yaw=20, x=0.18, z=0.4))
    lifted = lunge * 0.5 + Pose(front_foot_left=At(y=0.2))
    return Clip("attack_1", 15, [
        keys((0, REST), (4, coil, brake), (6.5, across, rush), (8, through, linear),
             (10, through * 1.1, brake), (15, REST)),
        keys((1, REST), (4, lifted), (6, lunge, rush), (11, lunge), (13, lifted * 0.7), (15, REST)),
    ], sections=attack(5, 8))


def _backswing() -> Clip:
    """Scoops from low on the left to high on the right, with the jaw snapping shut on the way."""
    coil = (GLARE + crouch(0.2) + hips(At(x=-0.05, y=0.08), At(yaw=22, x=0.28, z=-0.06))
            + Pose(neck=At(18, 26, -14), head=At(0, 16, -22), jaw=At(30), tail=At(roll=20)))
    across = (WIDE + crouch(0.12) + hips(At(z=0.18), At(z=0.38))
              + Pose(neck=At(20, z=0.16), head=At(-26, 0, 8), jaw=At(50)))
    through = (GLARE + BILLOW + hips(At(x=0.08, y=-0.12, z=0.12), At(yaw=-24, x=-0.3, z=0.24))
               + Pose(neck=At(-4, -24, 16, y=0.16), head=At(-22, -16, 22), jaw=At(-8), tail=At(roll=-25)))
    lunge = Pose(front_foot_right=At(yaw=-20, x=-0.16, z=0.42), front_foot_left=At(30))
    lifted = lunge * 0.5 + Pose(front_foot_right=At(y=0.2))
    return Clip("attack_2", 15, [
        keys((0, REST), (4, coil, brake), (6.5, across, rush), (8, through, linear),
             (10, through * 1.08, brake), (15, REST)),
        keys((1, REST), (4, lifted), (6, lunge, rush), (11, lunge), (13, lifted * 0.7), (15, REST)),
    ], sections=attack(5, 8))


def _slam() -> Clip:
    gather = crouch(0.22) + GLARE + hips(At(z=0.1)) + Pose(neck=At(10))
    aloft = (hoist(58) + FRONT_TUCK + WIDE
             + Pose(body=At(z=0.12), neck=At(-12, y=0.1), head=At(-22), jaw=At(42)))
    stamp = paired(front_foot=At(yaw=15, x=0.14, z=0.34))
    down = (stamp + GLARE + BILLOW * 1.6 + hips(At(y=-0.06, z=0.2), At(10, y=-0.24, z=0.36))
            + Pose(neck=At(30, z=0.14), head=At(-18), jaw=At(-6), beard=At(-65), tail=At(30)))
    hop = stamp * 0.5 + crouch(0.04) + hips(front=At(y=0.06, z=0.14)) + paired(front_foot=At(y=0.12))
    return Clip("attack_3", 24, [
        keys((0, REST), (2.5, gather, brake), (7, aloft, brake), (9, aloft + hoist(5)), (12, down, rush),
             (14, down + crouch(0.05), brake), (18, down + BILLOW * -1.6), (21, hop), (24, REST)),
        swell(wave(Pose(head=At(roll=7)), 4), 12, 20, 2),
    ], sections=attack(10, 14), markers={"slam": 12})


def _throw() -> Clip:
    draw = (SHUT * 0.6 + hips(At(y=-0.1, z=-0.05), At(-8, z=-0.16))
            + Pose(neck=At(-16, y=0.08), head=At(-24), jaw=At(-8)))
    spit = (WIDE + BILLOW * 0.7 + hips(At(y=-0.04, z=0.08), At(4, y=-0.07, z=0.18))
            + Pose(neck=At(14, y=0.06, z=0.12), head=At(-26), jaw=At(48), tail=At(25)))
    return Clip("throw", 15, [
        keys((0, REST), (4, draw, brake), (6, spit, rush), (8, spit * 1.12, snap), (15, REST)),
    ], markers={"release": 6})


CLIPS = [_swing(), _backswing(), _slam(), _throw()]
