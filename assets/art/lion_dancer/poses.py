"""Poses and parts of poses that several of the lion's clips share."""

from kit.pose import REST, At, Pose, paired
from kit.tracks import Track, keys

SHUT = paired(lid=At(105))
GLARE = paired(lid=At(32, roll=14), ear=At(-25))
WIDE = paired(lid=At(-18), ear=At(10, roll=14))
BILLOW = paired(front_hem=At(roll=16), back_hem=At(roll=24), rear_hem=At(roll=20)) + Pose(flap=At(22))
FRONT_TUCK = paired(front_foot=At(25, y=0.36, z=0.06, carried=1))
REAR_TUCK = paired(rear_foot=At(35, y=0.34, z=-0.04, carried=1))


def hips(rear: At = At(), front: At = At()) -> Pose:
    """Moves each dancer without the other, and leaves the cloth between them halfway."""
    half = At(x=(front.x - rear.x) / 2, y=(front.y - rear.y) / 2, z=(front.z - rear.z) / 2)
    return Pose(rear=rear, back=half, front=half) + Pose(front=At(front.pitch, front.yaw, front.roll))


def crouch(depth: float) -> Pose:
    return Pose(body=At(y=-depth))


def hoist(degrees: float) -> Pose:
    """The rear dancer straightens up, and the front one stays upright in his hands."""
    return Pose(rear=At(-degrees * 0.8), back=At(-degrees * 0.35), front=At(degrees * 0.8),
                neck=At(degrees * 0.15), flap=At(degrees * 0.4), tail=At(degrees * 0.5))


def blink(frame: float) -> Track:
    return keys((frame, REST), (frame + 2, SHUT + paired(ear=At(roll=-20))), (frame + 3, SHUT),
                (frame + 6, REST))
