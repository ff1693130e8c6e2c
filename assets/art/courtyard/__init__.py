"""The arena: a temple courtyard at dusk on New Year's Eve, with its hall toward -Z.

The walls and pillars are where the duel's rules have them. The camera flies between, so below 5.5 m
nothing else may stand more than 0.4 m out from a wall.
"""

from courtyard.backdrop import build_backdrop
from courtyard.buildings import add_gate, add_hall
from courtyard.floor import build_floor
from courtyard.pillars import add_pillars
from courtyard.walls import HALF_WIDTH, add_end_wall, add_side_wall
from kit.mesh import Mesh
from kit.scenery import Scenery
from kit.space import placement

LIGHTS = {
    "light.hall_west": (-4.5, 3.6, -12.5), "light.hall_east": (4.5, 3.6, -12.5),
    "light.brazier_north_west": (-13.4, 2.2, -6), "light.brazier_north_east": (13.4, 2.2, -6),
    "light.brazier_south_west": (-13.4, 2.2, 6), "light.brazier_south_east": (13.4, 2.2, 6),
    "light.gate": (0, 3.6, 12.5), "light.lanterns": (0, 5.5, 0),
}


def build() -> Scenery:
    mesh = Mesh()
    # Each side is built along X with its inner face at Z = 0, looking toward +Z.
    for yaw, parts in ((0, (add_end_wall, add_hall)), (180, (add_end_wall, add_gate)),
                       (90, (add_side_wall,)), (270, (add_side_wall,))):
        with mesh.placed(placement((0, 0, 0), yaw=yaw) @ placement((0, 0, -HALF_WIDTH))):
            for add in parts:
                add(mesh)
    add_pillars(mesh)
    return Scenery({"courtyard": mesh, "floor": build_floor(), "backdrop": build_backdrop()}, LIGHTS)
