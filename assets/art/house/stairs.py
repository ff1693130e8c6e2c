"""A straight flight between panelled sides, and the parapet round its well."""

from house.palette import CLARET, PANELLING, TRIM
from house.plan import CEILING, RISER, RISERS, STOREY, TREAD, Flight
from kit.mesh import Mesh
from kit.scenery import box, deck, lathe, panel, polygon
from kit.space import placement

HALF_WIDTH = 1.2
SIDE = 0.08
RAIL = 0.95
PARAPET = STOREY + RAIL
RUN = RISERS * TREAD


def _add_steps(mesh: Mesh) -> None:
    edge = HALF_WIDTH - SIDE / 2
    for step in range(RISERS):
        y, z = (step * RISER, (step + 1) * RISER), (-(step + 1) * TREAD, -step * TREAD)
        for x, tread, riser in (((-edge, -0.7), TRIM, PANELLING), ((0.7, edge), TRIM, PANELLING),
                                ((-0.7, 0.7), CLARET.paper, CLARET.stripe)):
            panel(mesh, x, y, z[1], riser)
            deck(mesh, x, y[1], z, tread)
    panel(mesh, (HALF_WIDTH, -HALF_WIDTH), (0, STOREY), -RUN, PANELLING)


def _add_side(mesh: Mesh) -> None:
    inner, outer = HALF_WIDTH - SIDE, HALF_WIDTH
    outline = ((0, 0), (0, -RUN), (PARAPET, -RUN), (RAIL, 0))
    polygon(mesh, [(outer, y, z) for y, z in outline], PANELLING)
    polygon(mesh, [(inner, y, z) for y, z in reversed(outline)], PANELLING)
    polygon(mesh, ((inner, RAIL, 0), (outer, RAIL, 0), (outer, PARAPET, -RUN), (inner, PARAPET, -RUN)), TRIM)
    box(mesh, (HALF_WIDTH, HALF_WIDTH + SIDE), (CEILING - 0.01, PARAPET - 0.07), (-RUN, 0), PANELLING)
    box(mesh, (HALF_WIDTH - 0.02, HALF_WIDTH + 0.1), (PARAPET - 0.07, PARAPET), (-RUN, 0), TRIM)
    newel = ((0, 0.11), (1.05, 0.11), (1.1, 0.05), (1.2, 0.11), (1.3, 0))
    for y, z in ((0, 0), (STOREY, -RUN), (STOREY, 0)):
        lathe(mesh, (HALF_WIDTH - 0.02, y, z), newel, TRIM, 4)


def add_flight(mesh: Mesh, flight: Flight) -> None:
    middle = (sum(flight.x) / 2, 0, sum(flight.z) / 2)
    with mesh.placed(placement(middle, yaw=flight.yaw) @ placement((0, 0, RUN / 2))):
        _add_steps(mesh)
        with mesh.mirrored():
            _add_side(mesh)
        box(mesh, (-HALF_WIDTH, HALF_WIDTH), (CEILING - 0.01, PARAPET - 0.07), (0, SIDE), PANELLING)
        box(mesh, (-HALF_WIDTH, HALF_WIDTH), (PARAPET - 0.07, PARAPET), (-0.02, 0.1), TRIM)
