"""The Yearling: the Nian of the New Year legend, night-blue with a mane of fire."""

from kit.model import Model
from yearling import attacks, body, locomotion, reactions


def build() -> Model:
    return Model(body.build_mesh(), body.RIG, locomotion.CLIPS + attacks.CLIPS + reactions.CLIPS, "bosses")
