"""The courtyard's paints. The floor is cool and dim, so that everything that fights on it stands out."""

from kit.mesh import Paint

PAVING = [Paint(f"paving_{index}", colour)
          for index, colour in enumerate((0x625C68, 0x69626C, 0x5C5764, 0x6E666C))]
PATH = [Paint("path_light", 0x7D716F), Paint("path_dark", 0x756A6B)]
SLATE = Paint("slate", 0x4A4655)
INLAY = Paint("inlay", 0x96794C)
CLAY = Paint("clay", 0x70494C)

STONE = Paint("stone", 0x8F8788)
WALL = Paint("wall", 0xA3332C)
LACQUER = Paint("lacquer", 0xC42A22, 0.05)
TIMBER = Paint("timber", 0x4A1C1E)
TEAL = Paint("teal", 0x1D6E70)
GOLD = Paint("gold", 0xE6AC3C, 0.2)
INK = Paint("ink", 0x1D1620)
HIDE = Paint("hide", 0xE9D3A4, 0.1)
BRONZE = Paint("bronze", 0x7A5A30)
TILES = [Paint("tile_light", 0x2F7068), Paint("tile_dark", 0x235552)]
GLAZED_TILES = [Paint("glaze_light", 0xD9952F), Paint("glaze_dark", 0xB57424)]
FAR_TILES = [Paint("far_tile", 0x2C3F52)]

SILK = Paint("silk", 0xE02C20, 0.3)
LANTERN = Paint("lantern", 0xE81C14, 0.8)
LANTERN_BELLY = Paint("lantern_belly", 0xFF3418, 1)
PAPER = Paint("paper", 0xF09A48, 0.6)
FLAME = Paint("flame", 0xFF8420, 1)
FLAME_TIP = Paint("flame_tip", 0xFFD65C, 1)
BLOSSOM = [Paint("blossom", 0xF08CAA, 0.25), Paint("blossom_pale", 0xFFC2D0, 0.25)]
HILLS = [Paint("hill_near", 0x35405E), Paint("hill_far", 0x4E4A74)]
