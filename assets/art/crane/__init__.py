"""The Crane: the Vermilion Bird of the south as a tall duellist, whose wings are war fans."""

from crane import attacks, body, locomotion, reactions
from kit.model import Model


def build() -> Model:
    return Model(body.build_mesh(), body.RIG, locomotion.CLIPS + attacks.CLIPS + reactions.CLIPS, "bosses")
