"""Where everything is. North is -Z, and a thing against a wall is placed by its X or Z along that wall."""

from collections.abc import Sequence
from typing import NamedTuple

from house.palette import CLARET, DUSK, HEATHER, LIME, MOSS, OCHRE, Scheme
from kit.scenery import Span

RISERS = 20
RISER = 0.18
TREAD = 0.3
STOREY = RISERS * RISER
CEILING = STOREY - 0.2
WALL = 0.1  # Each room's share of a wall's thickness.
DOOR_WIDTH = 2.0
DOOR_HEIGHT = 2.9


class Room(NamedTuple):
    name: str
    floor: int
    x: Span
    z: Span
    scheme: Scheme
    # What stands or hangs along each wall, as `KIND@PLACE`: furniture, or one of the fixtures.
    north: str = ""
    east: str = ""
    south: str = ""
    west: str = ""
    tiled: bool = False
    lookouts: Sequence[Span] = ()  # By default, the middle. The lamp hangs over the first.


class Flight(NamedTuple):
    x: Span
    z: Span
    yaw: float  # It rises toward the north, turned by this.


FLIGHTS = [Flight((-1.2, 1.2), (-0.5, 5.5), 0), Flight((-3, 3), (-8.9, -6.5), -90)]

# The middle of each doorway, floor by floor.
DOORS = [
    [(-4, 5.6), (4, 5.6), (-4, -0.5), (4, 0), (0, -3), (-7.5, 2.5), (-8.2, -3), (8.2, -3), (-5.5, -5),
     (5.5, -5)],
    [(-4, 5.6), (4, 5.6), (4, -0.5), (0, -3), (-7.5, 2), (7.5, 2.5), (-8.2, -3), (-5.5, -5), (5.5, -5)],
]

HALL_ENDS = [(0, 6.6), (0, -1.7)]

ROOMS = [
    Room("hall", 0, (-4, 4), (-3, 8), CLARET, tiled=True, lookouts=HALL_ENDS,
         north="clock@-3.2 portrait@-2 cupboard@3.2", east="landscape@2.8",
         south="front_door@0 window@-2.6 window@2.6 chest@-2.6 armchair@2.7", west="portrait@2.5"),
    Room("parlour", 0, (-11, -4), (2.5, 8), MOSS,
         north="clock@-10.2 cupboard@-4.9 portrait@-5.2",
         south="window@-7.5 armchair@-9.2 dresser@-5.8 chest@-7.5", west="hearth@5.2 landscape@5.2"),
    Room("library", 0, (-11, -4), (-3, 2.5), OCHRE,
         north="bookcase@-5.2", south="bookcase@-5.2 portrait@-9.8",
         west="window@-0.2 bookcase@-1.9 armchair@-0.2 bookcase@1.5"),
    Room("music_room", 0, (4, 11), (3, 8), DUSK,
         north="piano@7.6 landscape@7.6 cupboard@9.6", east="window@5.5 armchair@5.5",
         south="window@7.5 bookcase@9.4 armchair@6"),
    Room("dining_room", 0, (4, 11), (-3, 3), CLARET,
         north="clock@5.2", east="window@-0.5 dresser@-0.5",
         south="table@8 portrait@7 portrait@9 cupboard@5"),
    Room("study", 0, (-11, -5.5), (-9, -3), DUSK,
         north="window@-8.2 desk@-8.2 bookcase@-6.4", east="portrait@-7.4",
         west="stove@-7.6 armchair@-6.1 chest@-4.6 landscape@-5.4"),
    Room("back_hall", 0, (-5.5, 5.5), (-9, -3), LIME, tiled=True, lookouts=[(3.4, -5)],
         north="wardrobe@4.4 window@-4.3", south="landscape@-2.8 portrait@2.8", east="chest@-7.4"),
    Room("kitchen", 0, (5.5, 11), (-9, -3), LIME, tiled=True,
         north="hearth@8.4 cupboard@6.4", east="stove@-7.4 window@-5.8 dresser@-5.8 cupboard@-4.3",
         west="chest@-7.5"),
    Room("landing", 1, (-4, 4), (-3, 8), CLARET, lookouts=HALL_ENDS,
         north="clock@-3.2 portrait@2.4", east="portrait@2.5",
         south="window@-1.3 window@1.3 piano@-2.9 armchair@2.9", west="landscape@2.5 dresser@-1.2"),
    Room("bedroom", 1, (-11, -4), (2, 8), HEATHER,
         north="wardrobe@-5.1 portrait@-9.8", south="window@-7.2 chest@-7.2 armchair@-5.6",
         west="bed@5.4 landscape@5.4 cupboard@3.9 cupboard@6.9"),
    Room("dressing_room", 1, (-11, -4), (-3, 2), OCHRE,
         north="wardrobe@-5.6", east="dresser@-0.5 portrait@-0.5", south="wardrobe@-5.2",
         west="window@-0.5 armchair@-0.5 wardrobe@1.1"),
    Room("guest_room", 1, (4, 11), (2.5, 8), MOSS,
         north="wardrobe@5.1 stove@10.1", east="bed@5.6 portrait@5.6 cupboard@7.2",
         south="window@7 desk@7"),
    Room("nursery", 1, (4, 11), (-3, 2.5), DUSK,
         north="chest@6.2 landscape@6.2 bed@9.6", east="window@0.6 armchair@0.8",
         south="dresser@5.1 portrait@9.8"),
    Room("box_room", 1, (-11, -5.5), (-9, -3), LIME,
         north="window@-8.2 chest@-8.2 wardrobe@-9.9 clock@-6.6", east="stove@-7.4",
         west="piano@-6.8 chest@-4.8"),
    Room("back_landing", 1, (-5.5, 5.5), (-9, -3), OCHRE, lookouts=[(-3.4, -5)],
         north="window@0 bookcase@-4.4", south="portrait@-2.8 landscape@2.8", west="cupboard@-7.4"),
    Room("schoolroom", 1, (5.5, 11), (-9, -3), HEATHER,
         north="window@8.2 desk@8.2 stove@10.2", east="desk@-6.4 landscape@-6.4 bookcase@-4.6",
         south="piano@8.4", west="dresser@-7.6"),
]

STARTS = [(-0.6, 0, 6.6), (0.6, 0, 6.6), (-1.7, 0, 6.2), (1.7, 0, 6.2)]
