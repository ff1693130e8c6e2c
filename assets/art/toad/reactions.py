"""The Toad's displays, and how it takes a blow."""

from kit.clip import Clip
from kit.pose import REST, At, Pose, paired
from kit.tracks import brake, keys, rush, snap, swell, wave
from toad.poses import BLOAT, CHEEKS, GAPE, GLARE, SHUT, SQUASH, STRETCH, reel, tongue_out, wobble


def _roar() -> Clip:
    croak = GAPE * 1.2 + CHEEKS + GLARE + Pose(hips=At(-18, y=0.35), tongue_middle=At(-20), ingot=At(y=0.2))
    return Clip("roar", 56, [
        keys((0, REST), (12, SQUASH * 0.7 + BLOAT + SHUT), (17, croak, snap), (40, croak * 0.95),
             (48, SQUASH * 0.5), (56, REST)),
        swell(wobble(0.5, 4), 16, 44), swell(wave(Pose(tongue_middle=At(14)) + CHEEKS * 0.1, 5), 16, 42),
    ], markers={"roar": 14})


def _stagger() -> Clip:
    struck = (GAPE + GLARE + Pose(hips=At(-28, 0, 10, y=0.4, z=-0.35), ingot=At(-20, y=0.6))
              + paired(hand=At(-20, x=0.3, y=0.35, carried=1)))
    flat = SQUASH * 1.1 + SHUT * 0.5 + tongue_out(0.9) * 0.55 + Pose(tongue_middle=At(30),
                                                                     ingot=At(roll=-26, x=0.15))
    return Clip("stagger", 56, [
        keys((0, REST), (4, struck, snap), (8, struck), (15, flat, rush), (40, flat * 0.9), (48, STRETCH),
             (56, REST)),
        swell(wobble(1, 7), 14, 30), swell(reel(16), 18, 46),
    ], markers={"thud": 15})


def _death() -> Clip:
    """Swells, bursts, and lands on its back with its legs in the air."""
    swollen = BLOAT * 1.7 + CHEEKS * 1.1 + GLARE + Pose(hips=At(-12, y=0.35))
    legs = paired(hand=At(30, x=0.2, y=-0.1, carried=1)) + Pose(foot=At(20, y=-0.3, z=-0.2, carried=1))
    flung = legs + GAPE + Pose(hips=At(-10, 0, 95, y=1.5), ingot=At(x=-1))
    over = legs + SHUT + Pose(hips=At(-14, 0, 176, y=-0.1), back=At(y=-0.3), head=At(8),
                              ingot=At(0, 0, 90, x=-1.9, y=-0.25))
    still = over + Pose(jaw=At(18), tongue=At(0, 25), tongue_middle=At(-42, z=0.75),
                        coin=At(-20, z=1)) + paired(
        hand=At(45, x=-0.3, y=0.15))
    return Clip("death", 90, [
        keys((0, REST), (5, swollen * 0.5 + GAPE * 0.6, snap), (24, swollen), (33, flung, brake),
             (42, over, rush), (47, over + Pose(hips=At(roll=16, y=0.22)), brake),
             (53, over + Pose(hips=At(roll=-6)), rush), (66, still),
             (70, still + Pose(foot=At(y=-0.4, z=-0.3)), snap), (80, still)),
        swell(wobble(0.5, 4), 6, 25),
    ], markers={"roar": 3, "thud": 42})


TIP = GLARE + Pose(ingot=At(roll=18, y=0.35)) + paired(whisker=At(roll=40))
TELL = Clip("tell", 14, [keys((0, REST), (3, TIP, snap), (6, SHUT), (9, TIP.mirrored() * 0.8), (14, REST))])

WINCE = SHUT + Pose(chest=At(-3, z=-0.08), jaw=At(8), back=At(y=-0.1)) + paired(flank=At(x=0.14))
FLINCH = Clip("flinch", 10, [keys((0, REST), (2, WINCE, snap), (10, REST))])

CLIPS = [_roar(), _stagger(), _death(), TELL, FLINCH]
