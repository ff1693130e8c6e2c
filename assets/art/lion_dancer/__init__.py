"""The player: a southern lion, danced by two. The game moves the body, so every take is in place."""

from kit.mesh import Mesh
from kit.model import Model
from lion_dancer import attacks, locomotion, reactions
from lion_dancer.cloth import add_cloth
from lion_dancer.dancers import add_dancers
from lion_dancer.head import add_head
from lion_dancer.skeleton import RIG


def build() -> Model:
    mesh = Mesh()
    add_head(mesh)
    add_cloth(mesh)
    add_dancers(mesh)
    return Model(mesh, RIG, locomotion.CLIPS + attacks.CLIPS + reactions.CLIPS)
