"""Tracks give a pose for any frame. A clip adds several together, so each part can keep its own timing."""

import math
from collections.abc import Callable

from kit.pose import REST, At, Pose

RATE = 30

Track = Callable[[float], Pose]
Ease = Callable[[float], float]
Key = tuple[float, Pose] | tuple[float, Pose, Ease]


def linear(along: float) -> float:
    return along


def smooth(along: float) -> float:
    along = min(max(along, 0), 1)
    return along * along * (3 - 2 * along)


def rush(along: float) -> float:
    """Gathers speed all the way, as a fall or a blow does."""
    return along * along


def brake(along: float) -> float:
    """Starts at full speed and slows evenly, as a skid or a rise does."""
    return 1 - (1 - along) ** 2


def snap(along: float) -> float:
    """Is most of the way there at once."""
    return 1 - (1 - along) ** 4


def _slope(frames: list[float], values: list[float], index: int) -> float:
    """Level at the ends and at every extreme, so that a curve never overshoots its keys."""
    if index in (0, len(frames) - 1):
        return 0
    before = (values[index] - values[index - 1]) / (frames[index] - frames[index - 1])
    after = (values[index + 1] - values[index]) / (frames[index + 1] - frames[index])
    return 2 * before * after / (before + after) if before * after > 0 else 0


def keys(*poses: Key) -> Track:
    """Flows through `(frame, pose)` keys and holds the outer two. A third item eases the way into its key."""
    frames = [key[0] for key in poses]
    eases = [key[-1] if callable(key[-1]) else None for key in poses]
    names = dict.fromkeys(name for key in poses for name in key[1].joints)
    curves = {name: [list(values) for values in zip(*(key[1][name] for key in poses))] for name in names}

    def sample(frame: float) -> Pose:
        frame = min(max(frame, frames[0]), frames[-1])
        index = next(index for index in range(1, len(frames)) if frame <= frames[index])
        span = frames[index] - frames[index - 1]
        along = (frame - frames[index - 1]) / span
        if ease := eases[index]:
            return poses[index - 1][1] * (1 - ease(along)) + poses[index][1] * ease(along)

        def flow(values: list[float]) -> float:
            lean = _slope(frames, values, index - 1) * (1 - along) - _slope(frames, values, index) * along
            rise = (values[index] - values[index - 1]) * smooth(along)
            return values[index - 1] + rise + lean * span * along * (1 - along)

        return Pose(**{name: At(*map(flow, channels)) for name, channels in curves.items()})

    return sample


def hold(pose: Pose) -> Track:
    return lambda frame: pose


def wave(pose: Pose, period: float, peak: float = 0) -> Track:
    """Swings between a pose, reached at frame `peak`, and its opposite."""
    return lambda frame: pose * math.cos(math.tau * (frame - peak) / period)


def swell(track: Track, start: float, end: float, fade: float = 4) -> Track:
    """Fades a track in after `start` and out before `end`."""
    return lambda frame: track(frame) * smooth(min(frame - start, end - frame) / fade)


def travel(x: float = 0, z: float = 0) -> Track:
    """Steady root motion, in metres a second."""
    return lambda frame: Pose(root=At(x=x, z=z)) * (frame / RATE)


def together(*tracks: Track) -> Track:
    return lambda frame: sum((track(frame) for track in tracks), REST)
