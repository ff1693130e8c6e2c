"""One take: its tracks, its footsteps, and the sections and markers that a creature file names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kit.space import other_side
from kit.tracks import Track, together


class Step(NamedTuple):
    """A foot stays planted between its steps, wherever the root goes. One with none follows the root."""

    foot: str
    lift: float
    land: float
    height: float = 0.2
    curl: float = 30  # Degrees that the toes drop on the way.
    # The frame at which the root stands over the new foothold as it does at rest. By default that is halfway
    # to the foot's next step, or the end of the clip.
    under: float | None = None


@dataclass(frozen=True)
class Clip:
    name: str
    length: int
    tracks: Sequence[Track]
    steps: Sequence[Step] = ()
    loop: bool = False
    sections: Mapping[str, int] = field(default_factory=dict)  # Each one's first frame, in order.
    repeats: str = ""  # The section that must end in the pose that it starts in.
    markers: Mapping[str, int] = field(default_factory=dict)

    def spans(self) -> dict[str, tuple[int, int]]:
        starts = list(self.sections.values())
        return dict(zip(self.sections, zip(starts, starts[1:] + [self.length])))

    def seam(self) -> tuple[int, int] | None:
        """The two frames whose poses must match, if any."""
        return (0, self.length) if self.loop else self.spans()[self.repeats] if self.repeats else None

    def mirrored(self) -> "Clip":
        whole = together(*self.tracks)
        return replace(self, name=other_side(self.name), tracks=[lambda frame: whole(frame).mirrored()],
                       steps=[step._replace(foot=other_side(step.foot)) for step in self.steps],
                       markers={other_side(name): frame for name, frame in self.markers.items()})


def attack(strike: int, recovery: int) -> dict[str, int]:
    """The usual three sections, from the first frames of the last two."""
    return {"windup": 0, "strike": strike, "recovery": recovery}
