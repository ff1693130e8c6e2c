"""A room's floor, ceiling and walls, seen from inside."""

from collections.abc import Iterator
from typing import NamedTuple

from mathutils import Matrix

from house.palette import BOARDS, GILT, PANELLING, PLASTER, TILES, TRIM, Scheme
from house.plan import CEILING, DOOR_HEIGHT, DOOR_WIDTH, DOORS, FLIGHTS, STOREY, WALL, Flight, Room
from kit.mesh import Mesh
from kit.scenery import Span, block, deck, panel
from kit.space import placement

DADO = 1.0
CORNICE = CEILING - 0.18


class Wall(NamedTuple):
    """In its own space it runs along X and faces +Z."""

    space: Matrix
    ends: Span
    doors: list[float]
    contents: list[tuple[str, float]]


def _inside(span: Span) -> Span:
    return span[0] + WALL, span[1] - WALL


def walls_of(room: Room) -> Iterator[Wall]:
    for text, yaw, axis, line, sign in ((room.north, 0, 0, room.z[0], 1), (room.south, 180, 0, room.z[1], -1),
                                        (room.west, 90, 1, room.x[0], -1), (room.east, -90, 1, room.x[1], 1)):
        low, high = _inside((room.x, room.z)[axis])
        origin = (line, room.floor * STOREY, 0) if axis else (0, room.floor * STOREY, line)
        doors = [sign * door[axis] for door in DOORS[room.floor]
                 if door[1 - axis] == line and low < door[axis] < high]
        contents = [(kind, sign * float(at)) for kind, at in (word.split("@") for word in text.split())]
        yield Wall(placement(origin, yaw=yaw) @ placement((0, 0, WALL)),
                   (low, high) if sign > 0 else (-high, -low), sorted(doors), contents)


def _divide(span: Span, width: float) -> list[Span]:
    count = max(round((span[1] - span[0]) / width), 1)
    edges = [span[0] + (span[1] - span[0]) * edge / count for edge in range(count + 1)]
    return list(zip(edges, edges[1:]))


def _add_doorway(mesh: Mesh, x: float, scheme: Scheme) -> None:
    """This room's half of it."""
    half = DOOR_WIDTH / 2
    with mesh.placed(placement((x, 0, 0))):
        panel(mesh, (-half, half), (DOOR_HEIGHT, CORNICE), 0, scheme.paper)
        block(mesh, (-half - 0.16, half + 0.16), (DOOR_HEIGHT, DOOR_HEIGHT + 0.16), (0, 0.04), TRIM)
        deck(mesh, (half, -half), DOOR_HEIGHT, (-WALL, 0.04), TRIM)
        deck(mesh, (-half, half), 0, (-WALL, 0), TRIM)
        with mesh.mirrored():
            block(mesh, (half, half + 0.13), (0, DOOR_HEIGHT), (-WALL, 0.03), TRIM)


def add_wall(mesh: Mesh, wall: Wall, scheme: Scheme) -> None:
    jambs = [door + side * DOOR_WIDTH / 2 for door in wall.doors for side in (-1, 1)]
    edges = [wall.ends[0], *jambs, wall.ends[1]]
    for stretch in zip(edges[::2], edges[1::2]):
        panel(mesh, stretch, (0, DADO - 0.08), 0, PANELLING)
        panel(mesh, stretch, (DADO - 0.08, DADO), 0, TRIM)
        for index, x in enumerate(_divide(stretch, 0.55)):
            panel(mesh, x, (DADO, CORNICE), 0, scheme.stripe if index % 2 else scheme.paper)
    panel(mesh, wall.ends, (CORNICE, STOREY), 0, TRIM)
    for door in wall.doors:
        _add_doorway(mesh, door, scheme)


def flight_in(room: Room) -> Flight | None:
    return next((flight for flight in FLIGHTS if room.x[0] < flight.x[0] < room.x[1]
                 and room.z[0] < flight.z[0] < room.z[1]), None)


def _around_stairs(room: Room) -> list[tuple[Span, Span]]:
    x, z, well = _inside(room.x), _inside(room.z), flight_in(room)
    if not well:
        return [(x, z)]
    parts = [((x[0], well.x[0]), z), ((well.x[1], x[1]), z),
             (well.x, (z[0], well.z[0])), (well.x, (well.z[1], z[1]))]
    return [(x, z) for x, z in parts if z[1] - z[0] > 0.01]


def add_floor_and_ceiling(mesh: Mesh, room: Room) -> None:
    y = room.floor * STOREY
    for x, z in _around_stairs(room):
        for column, strip in enumerate(_divide(x, 0.9 if room.tiled else 0.35)):
            for row, length in enumerate(_divide(z, 0.9) if room.tiled else [z]):
                deck(mesh, strip, y, length, TILES[(column + row) % 2] if room.tiled else BOARDS[column % 3])
    for x, z in [(room.x, room.z)] if room.floor else _around_stairs(room):
        deck(mesh, x[::-1], y + CEILING, z, PLASTER)
    if not room.tiled and not flight_in(room):
        rug = ((1.4, room.scheme.cloth), (1.6, GILT), (1.66, room.scheme.cloth))
        for layer, (margin, paint) in enumerate(rug):
            deck(mesh, (room.x[0] + margin, room.x[1] - margin), y + 0.004 * (layer + 1),
                 (room.z[0] + margin, room.z[1] - margin), paint)
