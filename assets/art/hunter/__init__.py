"""A hunter of mimics, as the others see them. The game moves the body, so every take is in place."""

from hunter.body import RIG, add_body
from hunter.clips import CLIPS
from kit.mesh import Mesh
from kit.model import Model


def build() -> Model:
    mesh = Mesh()
    add_body(mesh)
    return Model(mesh, RIG, CLIPS)
