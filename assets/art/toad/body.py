"""The Toad's skeleton and mesh. It swells and stretches by moving joints, never by scaling them."""

import math

from mathutils import Vector

from kit.mesh import Mesh, Paint, Skin, between
from kit.rig import Rig, Spring
from kit.shapes import Ring, ball, loft, spike, strand, stud, tuft
from kit.space import FORWARD, LEFT, UP, placement

JADE = Paint("jade", 0x2FA876, 0.04)
MOSS = Paint("moss", 0x17705A)
MINT = Paint("mint", 0x8FDDAE, 0.06)
CREAM = Paint("cream", 0xF3E6B4, 0.05)
GOLD = Paint("gold", 0xF7BC2E, 0.22)
BRONZE = Paint("bronze", 0xBF7F1E, 0.08)
INK = Paint("ink", 0x14201F)
GULLET = Paint("gullet", 0x6E1226)
TONGUE = Paint("tongue", 0xE8506A, 0.2)
CORD = Paint("cord", 0xD42A24, 0.1)
RUBY = Paint("ruby", 0xFF3A22, 1)
SAC = Paint("sac", 0xFFC860, 0.75)
STAR = Paint("star", 0xC8FFE0, 1)

EYE = Vector((0.66, 2.02, 0.92))
LIP = 1.42
# Half of the mouth's outline from above, from its corner to its middle, as X and Z.
OUTLINE = ((1.14, 0.3), (1.12, 0.8), (0.92, 1.25), (0.52, 1.56), (0, 1.66))
BODY = ((-1.42, 0.85, 0.35, 0.3), (-1.15, 0.92, 0.88, 0.68), (-0.7, 1.04, 1.24, 0.92),
        (-0.2, 1.14, 1.34, 1.02), (0.25, 1.18, 1.2, 0.98), (0.6, 1.02, 0.98, 0.76),
        (0.8, 0.8, 0, 0))  # Z, Y, width and height.


def _build_rig() -> Rig:
    rig = Rig()
    # The hips are at the middle of the body, so that pitching them rolls it like a ball.
    rig.add_joint("hips", "root", (0, 1.15, -0.1))
    rig.add_joint("flank_left", "hips", (0.3, 1.5, -0.3), Spring((1, -0.5, 0), 4, 0.25, 9))
    rig.add_joint("back", "hips", (0, 1.7, -0.4))
    rig.add_joint("chest", "hips", (0, 1.2, 0.2))
    rig.add_joint("head", "chest", (0, LIP, 0.35))
    rig.add_joint("jaw", "head", (0, LIP, 0.36))
    rig.add_joint("mouth", "head", (0, LIP - 0.1, 1.6))
    rig.add_joint("throat", "jaw", (0, 1.2, 0.5), Spring((0, -0.4, 0.6), 4, 0.25, 12))
    rig.add_joint("cheek_left", "head", (0.52, 1.25, 0.1))
    rig.add_joint("tongue", "head", (0, LIP - 0.04, 0.6))
    rig.add_joint("tongue_middle", "tongue", (0, LIP - 0.04, 1.0))
    rig.add_joint("coin", "tongue_middle", (0, LIP, 1.68))
    rig.add_joint("lid_left", "head", EYE)
    rig.add_joint("ingot", "head", (0, 2.0, 0.4), Spring((0, 0.6, 0), 3.5, 0.25, 18))
    rig.add_joint("whisker_left", "head", (0.62, LIP + 0.12, 1.42), Spring((0.6, -0.3, 0), 3.2, 0.3, 28))
    rig.add_joint("arm_left", "chest", (0.88, 1.0, 0.4))
    rig.add_joint("forearm_left", "arm_left", (1.58, 0.78, 0.32))
    rig.add_joint("hand_left", "forearm_left", (1.32, 0.18, 0.78))
    rig.add_leg("hand_left", (1.32, 0, 1.2))
    rig.add_joint("thigh", "hips", (0, 0.9, -1.0))
    rig.add_joint("shin", "thigh", (0, 1.15, -1.95))
    rig.add_joint("foot", "shin", (0, 0.2, -1.68))
    rig.add_leg("foot", (0, 0, -1.5))
    return rig


RIG = _build_rig()


def _add_coin(mesh: Mesh, skin: Skin, rimmed: bool = False) -> None:
    """A cash coin of radius 1 round its square hole, facing along Z."""
    def add_loop(radius: float, z: float, square: bool = False) -> list[int]:
        angles = [math.tau * corner / 8 for corner in range(8)]
        reaches = [radius * (math.sqrt(2) if square and corner % 2 else 1) for corner in range(8)]
        return [mesh.add_vertex((reach * math.cos(angle), reach * math.sin(angle), z), skin)
                for angle, reach in zip(angles, reaches)]

    if not rimmed:
        rim = add_loop(1, -0.25)
        face = add_loop(0.92, 0.12)
        loops, paints = [rim, face], [BRONZE]
        mesh.add_face(face, GOLD)
        mesh.add_face(add_loop(0.28, 0.16, True)[1::2], INK)
    else:
        hole = [add_loop(0.24, z, True) for z in (-0.1, 0.1)]
        loops = [hole[0], add_loop(0.76, -0.07), add_loop(1, -0.13), add_loop(1, 0.13), add_loop(0.76, 0.07),
                 hole[1], hole[0]]
        paints = [BRONZE, GOLD, GOLD, GOLD, BRONZE, GOLD]
    for near, far, paint in zip(loops, loops[1:], paints):
        for corner in range(8):
            mesh.add_face((near[corner - 1], near[corner], far[corner], far[corner - 1]), paint)


def _add_trunk(mesh: Mesh) -> None:
    def coat(band: int, angle: float) -> Paint:
        if band == len(BODY) - 2:
            return GULLET if angle < 60 else CREAM
        return MOSS if angle < 60 else JADE if angle < 100 else MINT if angle < 125 else CREAM

    first = len(mesh.points)
    skins = ("hips", "hips", "hips", "hips", "chest", "chest", "chest")
    loft(mesh, [Ring((0, y, z), width, height, skin) for (z, y, width, height), skin in zip(BODY, skins)],
         coat, 12)
    for index, point in enumerate(mesh.points[first:], first):
        if -1 < point.z < 0.1 and point.y > 0.3:
            side = "flank_left" if point.x > 0 else "flank_right"
            mesh.weights[index] = {"back" if abs(point.x) < 0.8 and point.y > 1.2 else side: 1}
    ball(mesh, (0, 0.92, 0.78), (0.86, 0.56, 0.62), CREAM, between("chest", "throat", 0.7), 8, 4)


def _add_treasure(mesh: Mesh) -> None:
    """Two strings of cash over its back, the Dipper's seven stars down its spine, and gilded warts."""
    middle = RIG["hips"]
    arc = [middle + Vector((0.5, math.cos(angle), -math.sin(angle))) * 3 for angle in (0.05, 0.4, 0.75, 1.1,
                                                                                       1.45)]
    coins = [mesh.find_spot(point, middle) for point in arc]
    warts = [mesh.find_spot((3, y, z), middle) for y, z in ((3.4, 0.1), (3.2, -1.3), (2.4, -2.6), (2, -0.5),
                                                            (1.7, -1.7), (2.2, 0.5), (1.3, -3.4))]
    stars = [mesh.find_spot((0, middle.y + 3 * math.cos(angle), -3 * math.sin(angle)), middle)
             for angle in (0.08, 0.3, 0.52, 0.74, 0.96, 1.18, 1.4)]
    for index, spot in enumerate(stars):
        stud(mesh, spot, (0.1, 0.15, 0.36 - 0.03 * index), STAR, 4, FORWARD + UP * 0.5)
    with mesh.mirrored():
        loft(mesh, [Ring(spot.point, 0.05, 0.05, spot.skin) for spot in coins], CORD, 3, LEFT, capped=False)
        for spot in coins:
            facing = spot.normal.to_track_quat("Z", "Y").to_matrix().to_4x4()
            with mesh.placed(placement(spot.point + spot.normal * 0.05, scale=0.21) @ facing):
                _add_coin(mesh, spot.skin)
        for spot in warts:
            stud(mesh, spot, (0.14, 0.14, 0.13), GOLD)


def _add_shell(mesh: Mesh, levels: list[tuple[float, float]], paints: list[Paint], joint: str) -> None:
    """Half of the head: the mouth's outline at each height and scale, closed by a point at both ends."""
    outline = [*OUTLINE, *((-x, z) for x, z in OUTLINE[-2::-1]), (-0.6, -0.1), (0.6, -0.1)]
    loops = [[mesh.add_vertex((x * scale, LIP + rise, 0.55 + (z - 0.55) * scale), joint if z > 0 else "chest")
              for x, z in outline] if scale else [mesh.add_vertex((0, LIP + rise, 0.55),
                                                                  joint)] * len(outline)
             for rise, scale in levels]
    for near, far, paint in zip(loops, loops[1:], paints):
        for side in range(len(outline)):
            mesh.add_face(list(dict.fromkeys((near[side], near[side - 1], far[side - 1], far[side]))), paint)


def _add_eye(mesh: Mesh) -> None:
    with mesh.placed(placement(EYE, yaw=24)):
        ball(mesh, (0, -0.04, -0.14), (0.36, 0.36, 0.4), JADE, "head", 7, 3)
        ball(mesh, (0, 0, 0.06), (0.28, 0.28, 0.27), RUBY, "head", 8, 4)
        ball(mesh, (0, -0.02, 0.31), (0.17, 0.05, 0.04), INK, "head", 4, 2)
        with mesh.placed(placement((0, 0, 0.04), roll=20)):
            loft(mesh, [Ring((0, 0.08, 0), 0.35, 0.35, "lid_left"),
                        Ring((0, 0.14, 0), 0.34, 0.34, "lid_left"), Ring((0, 0.3, 0), 0.22, 0.22, "lid_left"),
                        Ring((0, 0.36, 0), 0, 0, "lid_left")],
                 [GOLD, MOSS], 7, FORWARD)
        strand(mesh, ((0.1, 0.16, -0.16), (0.5, 0.3, -0.2), (0.74, 0.6, -0.4)), (0.16, 0.1, 0),
               [BRONZE, GOLD], "head", 4, FORWARD)


def _add_head(mesh: Mesh) -> None:
    _add_shell(mesh, [(0.2, 0), (0, 0.9), (0.02, 1.03), (0.13, 1.02), (0.38, 0.86), (0.6, 0.52), (0.68, 0)],
               [GULLET, GOLD, GOLD, JADE, JADE, MOSS], "head")
    _add_shell(mesh, [(-0.55, 0), (-0.42, 0.76), (-0.15, 1), (-0.04, 1.05), (-0.02, 0.92), (-0.18, 0)],
               [CREAM, MINT, BRONZE, GOLD, GULLET], "jaw")
    ball(mesh, (0, LIP - 0.15, 0.5), (0.95, 0.6, 0.3), GULLET, "chest", 6, 2)
    with mesh.mirrored():
        stud(mesh, mesh.find_spot((0.2, 1.72, 3), (0.2, 1.72, 0)), (0.06, 0.045, 0.03), INK, 4)
        _add_eye(mesh)
        ball(mesh, (0.52, 1.25, 0.1), (0.58, 0.56, 0.56), SAC, "cheek_left", 8, 5)
        strand(mesh, ((0.76, LIP - 0.08, 1.36), (0.86, LIP + 0.12, 1.52), (0.84, LIP + 0.38, 1.44)),
               (0.1, 0.075, 0), CREAM, "jaw", 4, FORWARD)
        tuft(mesh, ((0.42, LIP + 0.2, 1.45), (1.2, LIP + 0.4, 1.6), (1.15, LIP - 0.4, 1.35),
                    (1.6, LIP - 0.2, 1.3)),
             0.06, GOLD, "whisker_left", FORWARD)


def _add_ingot(mesh: Mesh) -> None:
    """A boat-shaped sycee, worn as a crown."""
    with mesh.placed(placement((0, 2.06, 0.42), pitch=6, scale=1.15)):
        first = len(mesh.points)
        loft(mesh, [Ring((0, 0, 0), 0.3, 0.26, "ingot"), Ring((0, 0.12, 0), 0.2, 0.16, "ingot"),
                    Ring((0, 0.24, 0), 0.36, 0.25, "ingot"), Ring((0, 0.42, 0), 0.5, 0.28, "ingot"),
                    Ring((0, 0.43, 0), 0.22, 0.2, "ingot"), Ring((0, 0.58, 0), 0.16, 0.15, "ingot"),
                    Ring((0, 0.65, 0), 0, 0, "ingot")], [CORD, GOLD, GOLD, BRONZE, GOLD], 8, FORWARD)
        for point in mesh.points[first:]:
            point.y += point.x ** 2 * point.y * 1.8


def _add_tongue(mesh: Mesh) -> None:
    loft(mesh, [Ring(RIG["tongue"], 0.26, 0.09, "tongue"),
                Ring(RIG["tongue_middle"], 0.15, 0.08, "tongue_middle"),
                Ring((0, LIP - 0.02, 1.25), 0.13, 0.07, "coin"),
                Ring((0, LIP - 0.02, 1.42), 0.24, 0.1, "coin"), Ring((0, LIP - 0.02, 1.58), 0, 0, "coin")],
         TONGUE, 6)
    with mesh.placed(placement(RIG["coin"] + Vector((0, -0.16, 0.1)), pitch=-24, scale=0.42)):
        _add_coin(mesh, "coin", rimmed=True)


def _add_toes(mesh: Mesh, yaws: tuple[int, ...], length: float, joint: str) -> None:
    for yaw in yaws:
        with mesh.placed(placement(RIG[joint] - UP * RIG[joint].y, yaw=yaw)):
            loft(mesh, [Ring((0, 0.16, 0), 0.15, 0.14, joint),
                        Ring((0, 0.08, length * 0.65), 0.085, 0.075, joint),
                        Ring((0, 0.11, length * 0.88), 0.14, 0.11, joint)], [JADE, MINT], 4)
            spike(mesh, (0, 0.11, length * 0.88), (0, 0.02, length + 0.16), 0.11, GOLD, joint)


def _add_arm(mesh: Mesh) -> None:
    loft(mesh, [
        Ring((0.75, 1.05, 0.38), 0.4, 0.42, between("chest", "arm_left")),
        Ring((1.28, 0.95, 0.35), 0.34, 0.36, "arm_left"),
        Ring(RIG["forearm_left"], 0.29, 0.3, between("arm_left", "forearm_left")),
        Ring((1.5, 0.52, 0.52), 0.28, 0.28, "forearm_left"),
        Ring((1.42, 0.38, 0.63), 0.27, 0.27, "forearm_left"),
        Ring((1.37, 0.28, 0.7), 0.19, 0.19, between("forearm_left", "hand_left", 0.3)),
        Ring((1.32, 0.02, 0.78), 0.27, 0.27, "hand_left"),
    ], [JADE, JADE, JADE, GOLD, JADE], 6, FORWARD)
    _add_toes(mesh, (-48, -8, 34), 0.58, "hand_left")


def _add_hind_leg(mesh: Mesh) -> None:
    loft(mesh, [
        Ring(RIG["thigh"], 0.55, 0.5, between("hips", "thigh")),
        Ring((0, 1.1, -1.5), 0.56, 0.48, "thigh"),
        Ring((0, 1.14, -1.82), 0.46, 0.38, between("thigh", "shin", 0.25)),
        Ring((0, 0.98, -1.96), 0.38, 0.32, between("thigh", "shin", 0.75)),
        Ring((0, 0.68, -1.9), 0.38, 0.32, "shin"),
        Ring((0, 0.45, -1.77), 0.3, 0.26, "shin"),
        Ring((0, 0.32, -1.72), 0.22, 0.2, between("shin", "foot", 0.3)),
        Ring((0, 0.02, -1.68), 0.32, 0.3, "foot"),
    ], [MOSS, JADE, JADE, JADE, GOLD, JADE], 7)
    _add_toes(mesh, (115, 158, 202, 245), 0.82, "foot")


def build_mesh() -> Mesh:
    mesh = Mesh()
    _add_trunk(mesh)
    _add_treasure(mesh)
    _add_head(mesh)
    _add_ingot(mesh)
    _add_tongue(mesh)
    _add_hind_leg(mesh)
    with mesh.mirrored():
        _add_arm(mesh)
    return mesh
