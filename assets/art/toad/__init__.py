"""The Toad: Jin Chan, the three-legged money toad, in jade and gold, with a coin on the end of its tongue."""

from kit.model import Model
from toad import attacks, body, locomotion, reactions


def build() -> Model:
    return Model(body.build_mesh(), body.RIG, locomotion.CLIPS + attacks.CLIPS + reactions.CLIPS, "bosses")
