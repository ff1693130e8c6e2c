"""Turns a clip into a plain transform for every joint on every frame, solving its legs and springs."""

import math
from typing import NamedTuple

from mathutils import Matrix, Quaternion, Vector

from kit.clip import Clip
from kit.pose import At, Pose
from kit.rig import Rig, Spring
from kit.space import rotation
from kit.tracks import RATE, Track, smooth, together

SHRUG = 0.2  # The share of its length by which a leg's top may slide toward a foot that is out of reach.
SETTLE = 6  # Frames over which springs come to rest at the end of a clip.
SUBSTEPS = 8


class Local(NamedTuple):
    """A joint's departure from where it was built."""

    shift: Vector
    turn: Quaternion


Frame = dict[str, Local]


def _matrix(shift: Vector, turn: Quaternion) -> Matrix:
    return Matrix.LocRotScale(shift, turn, None)


def pose_frame(rig: Rig, pose: Pose) -> Frame:
    whole = rig.stance + pose
    return {name: Local(whole[name].shift(), whole[name].turn()) for name in rig.joints}


def locate(rig: Rig, frame: Frame, name: str) -> Matrix:
    parent, position, _ = rig.joints[name]
    if not parent:
        return _matrix(*frame[name])
    return locate(rig, frame, parent) @ _matrix(position - rig[parent] + frame[name].shift, frame[name].turn)


def _footing(clip: Clip, track: Track, foot: str, frame: int) -> tuple[At, At]:
    """Where the root would be if this foot were at rest under it, and the lift of a step in progress."""
    steps = sorted((step for step in clip.steps if step.foot == foot), key=lambda step: step.lift)
    behind = track(0 if steps else frame)
    for index, step in enumerate(steps):
        if frame <= step.lift:
            break
        middle = (step.land + steps[index + 1].lift) / 2 if index + 1 < len(steps) else clip.length
        ahead = track(middle if step.under is None else step.under)
        if frame < step.land:
            along = (frame - step.lift) / (step.land - step.lift)
            arc = math.sin(math.pi * along)
            return ((behind * (1 - smooth(along)) + ahead * smooth(along))["root"],
                    At(pitch=step.curl * arc * arc * (1.4 - along), y=step.height * arc))
        behind = ahead
    return behind["root"], At()


def _basis(along: Vector, hinge: Vector) -> Quaternion:
    along, hinge = along.normalized(), hinge.normalized()
    return Matrix((hinge, along, hinge.cross(along))).transposed().to_quaternion()


def _bend_leg(rig: Rig, frame: Frame, foot: str, ankle: Vector, sole: Quaternion) -> float:
    """Takes the ankle and the sole in the space of the leg's top, and returns how far short it falls."""
    upper, lower, _ = rig.legs[foot]
    thigh, shin = rig[lower] - rig[upper], rig[foot] - rig[lower]
    length = thigh.length + shin.length
    direction = ankle.normalized()
    span = min(max(ankle.length, abs(thigh.length - shin.length) + 0.05 * length), 0.985 * length)
    shrug = min(ankle.length - span, SHRUG * length)
    swivel = Quaternion(direction, frame[upper].turn.to_euler("ZXY").y)
    rest_hinge = thigh.cross(shin).normalized()
    hinge = swivel @ (thigh + shin).rotation_difference(direction) @ rest_hinge
    along = (thigh.length_squared - shin.length_squared + span * span) / (2 * span)
    knee = direction * along + direction.cross(hinge) * math.sqrt(max(thigh.length_squared - along ** 2, 0))
    thigh_turn = _basis(knee, hinge) @ _basis(thigh, rest_hinge).inverted()
    shin_turn = _basis(direction * span - knee, hinge) @ _basis(shin, rest_hinge).inverted()
    frame[upper] = Local(frame[upper].shift + direction * shrug, thigh_turn)
    frame[lower] = Local(Vector(), thigh_turn.inverted() @ shin_turn)
    frame[foot] = Local(Vector(), shin_turn.inverted() @ sole)
    return float(ankle.length - span - shrug)


def _place_foot(rig: Rig, frame: Frame, foot: str, pose: Pose, footing: tuple[At, At]) -> float:
    """Returns how far a foot that should be on the floor is from its foothold."""
    upper, _, toe = rig.legs[foot]
    at, (stand, lift) = pose[foot], footing
    parent = rig.joints[upper].parent
    body = locate(rig, frame, parent) @ Matrix.Translation(-rig[parent])
    floor = body.inverted() @ _matrix(stand.shift(), stand.turn())
    target = toe + at.shift()
    tip = (floor @ (target + lift.shift())).lerp(target, at.carried)
    sole = floor.to_quaternion().slerp(Quaternion(), min(max(at.carried, 0), 1))
    sole = sole @ at.turn() @ rotation(lift.pitch)
    ankle = tip + sole @ (rig[foot] - toe) - rig[upper] - frame[upper].shift
    miss = _bend_leg(rig, frame, foot, ankle, sole)
    return miss if max(at.carried, at.y, lift.y) < 0.01 else 0


def _sways(tips: list[Vector], spring: Spring, loop: bool) -> list[Vector]:
    """How far a mass on a spring strays from each of the places that it is pulled toward."""
    velocities = [(after - before) * RATE for before, after in zip(tips, tips[1:])]
    stiffness, tick = math.tau * spring.hertz, 1 / (RATE * SUBSTEPS)
    stray, drift, previous = Vector(), Vector(), velocities[-1 if loop else 0]
    strays = [stray]
    for velocity in velocities * (4 if loop else 1):
        drift, previous = drift - (velocity - previous), velocity
        for _ in range(SUBSTEPS):
            drift = drift - (stray * stiffness + drift * 2 * spring.damping) * stiffness * tick
            stray = stray + drift * tick
        strays.append(stray)
    return strays[-len(tips):]


def _follow_through(rig: Rig, clip: Clip, frames: list[Frame], name: str, spring: Spring) -> None:
    reach, limit = Vector(spring.reach), math.radians(spring.limit)
    worlds = [locate(rig, frame, name) for frame in frames]
    swings = []
    for world, stray in zip(worlds, _sways([world @ reach for world in worlds], spring, clip.loop)):
        swing = reach.cross(world.to_quaternion().inverted() @ stray) / reach.length_squared
        swings.append(swing.normalized() * limit * math.tanh(swing.length / limit))
    if seam := clip.seam():
        gap = swings[seam[1]] - swings[seam[0]]
        swings = [swing - gap * smooth((index - seam[0]) / (seam[1] - seam[0]))
                  for index, swing in enumerate(swings)]
    for index, (frame, swing) in enumerate(zip(frames, swings)):
        strength = 1 if clip.loop else smooth((clip.length - index) / SETTLE)
        frame[name] = Local(frame[name].shift, frame[name].turn @ Quaternion(swing * strength))


def _check_seam(clip: Clip, first: Frame, last: Frame) -> None:
    for name in first.keys() - {"root"}:
        turned = (first[name].turn.to_matrix() - last[name].turn.to_matrix()).median_scale
        if max(turned, (first[name].shift - last[name].shift).length) > 1e-3:
            raise ValueError(f"{clip.name}: {name} does not end its loop as it began")


def bake(rig: Rig, clip: Clip) -> list[Frame]:
    """Refuses a clip that poses an unknown joint, drags a planted foot, or does not meet at its seam."""
    track = together(*clip.tracks)
    poses = [track(index) for index in range(clip.length + 1)]
    if unknown := {name for pose in poses for name in pose.joints} - rig.joints.keys():
        raise ValueError(f"{clip.name}: no joint is named {', '.join(sorted(unknown))}")
    frames = [pose_frame(rig, pose) for pose in poses]
    for name, joint in rig.joints.items():
        if joint.spring:
            _follow_through(rig, clip, frames, name, joint.spring)
    for index, (frame, pose) in enumerate(zip(frames, poses)):
        for foot in rig.legs:
            miss = _place_foot(rig, frame, foot, pose, _footing(clip, track, foot, index))
            if miss > 0.02:
                raise ValueError(f"{clip.name}: {foot} is {miss:.2f} m short of the floor at frame {index}")
    if seam := clip.seam():
        _check_seam(clip, frames[seam[0]], frames[seam[1]])
    return frames
