"""The hunt's house: two floors of eight rooms, with a stair at the front and another at the back.

Each room is a mesh, `room.NAME`. The empties are `furniture.KIND.N`, turned as the piece stands, `start.N`
for the hunters, `lookout.ROOM.N` where a bot stands to search, and `light.ROOM`.
"""

from mathutils import Matrix

from furniture import KINDS
from house.fixtures import FIXTURES, ceiling_lamp
from house.plan import CEILING, FLIGHTS, ROOMS, STARTS, STOREY, Room
from house.rooms import add_floor_and_ceiling, add_wall, walls_of
from house.stairs import add_flight
from kit.mesh import Mesh
from kit.scenery import Scenery
from kit.space import placement

GAP = 0.12  # Behind a piece of furniture, for the curtains.


def _build_room(room: Room, empties: dict[str, Matrix]) -> Mesh:
    mesh = Mesh()
    add_floor_and_ceiling(mesh, room)
    for wall in walls_of(room):
        with mesh.placed(wall.space):
            add_wall(mesh, wall, room.scheme)
        for kind, x in wall.contents:
            if kind in FIXTURES:
                with mesh.placed(wall.space @ placement((x, 0, 0))):
                    FIXTURES[kind](mesh, room.scheme)
            else:
                number = 1 + sum(name.startswith(f"furniture.{kind}.") for name in empties)
                stand = placement((x, 0, KINDS[kind]().depth_behind() + GAP))
                empties[f"furniture.{kind}.{number}"] = wall.space @ stand
    y = room.floor * STOREY
    lookouts = room.lookouts or [(sum(room.x) / 2, sum(room.z) / 2)]
    for number, (x, z) in enumerate(lookouts, 1):
        empties[f"lookout.{room.name}.{number}"] = placement((x, y, z))
    x, z = lookouts[0]
    ceiling_lamp(mesh, (x, y + CEILING, z))
    empties[f"light.{room.name}"] = placement((x, y + CEILING - 0.6, z))
    return mesh


def build() -> Scenery:
    empties = {f"start.{number}": placement(point, yaw=180) for number, point in enumerate(STARTS, 1)}
    meshes = {f"room.{room.name}": _build_room(room, empties) for room in ROOMS}
    meshes["stairs"] = Mesh()
    for flight in FLIGHTS:
        add_flight(meshes["stairs"], flight)
    return Scenery(meshes, empties)
