"""What an art script builds."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.clip import Clip
from kit.mesh import Mesh
from kit.rig import Rig


class Model(NamedTuple):
    mesh: Mesh
    rig: Rig | None = None
    clips: Sequence[Clip] = ()
    clips_folder: str = ""  # The folder of assets/ that gets NAME.clips.yaml, if any does.
