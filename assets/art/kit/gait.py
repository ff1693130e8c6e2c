"""Cycles of footsteps, and the clips that are built on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kit.clip import Clip, Step
from kit.pose import At, Pose
from kit.tracks import RATE, Track, smooth, together, travel


@dataclass(frozen=True)
class Gait:
    period: int
    # The share of the cycle at which each foot lands. The first two give `step_left` and `step_right`.
    landings: Mapping[str, float]
    duty: float  # The share of the cycle that a foot spends planted.
    height: float
    curl: float
    body: Sequence[Track]
    x: float = 0  # Metres a second.
    z: float = 0

    def steps(self) -> list[Step]:
        """Enough cycles to cover one from frame 0, with the footholds before and after it."""
        stance = self.period * self.duty
        lands = [(foot, (cycle + phase) * self.period)
                 for cycle in range(-2, 3) for foot, phase in self.landings.items()]
        return [Step(foot, land + stance - self.period, land, self.height, self.curl, land + stance / 2)
                for foot, land in lands]

    def cycle(self, name: str) -> Clip:
        frames = [round(phase * self.period) for phase in self.landings.values()]
        return Clip(name, self.period, [travel(self.x, self.z), *self.body], self.steps(), loop=True,
                    markers=dict(zip(("step_left", "step_right"), frames)))

    def start(self, length: int, *flourish: Track) -> Clip:
        """Sets off from rest, and ends on the cycle's first frame."""
        def root(frame: float) -> Pose:
            covered = frame * frame / (2 * length) if frame < length else frame - length / 2
            return Pose(root=At(x=self.x, z=self.z)) * (covered / RATE)

        def body(frame: float) -> Pose:
            return together(*self.body)(frame - length) * smooth(frame / length)

        # A step that is nearly over as the clip begins would be a twitch, so it is left out.
        steps = [Step(foot, max(lift + length, 0), land + length, height, curl, (under or 0) + length)
                 for foot, lift, land, height, curl, under in self.steps() if land + length > 3]
        return Clip("start", length, [root, body, *flourish], steps)


def patter(feet: Sequence[str], start: float, end: float, rounds: int, height: float = 0.2) -> list[Step]:
    """Quick steps by each foot in turn, to keep up with a body that turns or shifts between two frames."""
    beat = (end - start) / (rounds * len(feet) + len(feet) / 2 - 1)
    return [Step(foot, start + beat * index, start + beat * (index + len(feet) / 2), height)
            for index, foot in enumerate(list(feet) * rounds)]
