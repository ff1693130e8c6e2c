"""The house's paints: faded papers and dark wood, with moonlight at the windows and a few flames."""

from typing import NamedTuple

from kit.mesh import Paint


class Scheme(NamedTuple):
    paper: Paint
    stripe: Paint
    cloth: Paint  # Of rugs and curtains.


def _scheme(name: str, paper: int, stripe: int, cloth: int) -> Scheme:
    return Scheme(Paint(f"{name}_paper", paper), Paint(f"{name}_stripe", stripe),
                  Paint(f"{name}_cloth", cloth))


CLARET = _scheme("claret", 0x6A3A3E, 0x5C3137, 0x2F4A52)
MOSS = _scheme("moss", 0x4A5C48, 0x3F5040, 0x6E3430)
DUSK = _scheme("dusk", 0x48566E, 0x3E4A61, 0x7A6238)
OCHRE = _scheme("ochre", 0x86724C, 0x786442, 0x5E2C34)
HEATHER = _scheme("heather", 0x665470, 0x594863, 0x3C5A50)
LIME = _scheme("limewash", 0x85837A, 0x7E7C74, 0x47566A)

BOARDS = [Paint(f"board_{index}", colour) for index, colour in enumerate((0x54402F, 0x4B392B, 0x5B4634))]
TILES = [Paint("tile_light", 0x7E7A70), Paint("tile_dark", 0x3B3B40)]
PANELLING = Paint("panelling", 0x403026)
TRIM = Paint("trim", 0x63482F)
PLASTER = Paint("plaster", 0x6E6A62)
STONE = Paint("stone", 0x77726C)
SOOT = Paint("soot", 0x17141A)
GILT = Paint("gilt", 0xA8853E)
LINEN = Paint("linen", 0xBDB5A2)
SKIN = Paint("skin", 0xB99C80)
MOONLIGHT = Paint("moonlight", 0x5F82B8, 0.7)
SHADE = Paint("shade", 0xF2B562, 0.9)
FLAME = Paint("flame", 0xFF8420, 1)
