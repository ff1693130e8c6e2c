"""Furniture is warmer and lighter than the walls, so that a torch picks it out."""

from kit.mesh import Paint

OAK = Paint("oak", 0x9A6B3C)
PALE_OAK = Paint("pale_oak", 0xB8884F)
WALNUT = Paint("walnut", 0x6B4028)
PALE_WALNUT = Paint("pale_walnut", 0x8A5634)
MAHOGANY = Paint("mahogany", 0x6E2E24)
PALE_MAHOGANY = Paint("pale_mahogany", 0x8C4030)
EBONY = Paint("ebony", 0x2B2226)
SAGE = Paint("sage", 0x6F8C78)
PALE_SAGE = Paint("pale_sage", 0x8FAA92)
IRON = Paint("iron", 0x3D4048)
STEEL = Paint("steel", 0x62666F)
BRASS = Paint("brass", 0xD2A548, 0.1)
IVORY = Paint("ivory", 0xE9DFC4, 0.05)
VELVET = Paint("velvet", 0x8E2F3C)
PALE_VELVET = Paint("pale_velvet", 0xAE4650)
BAIZE = Paint("baize", 0x2F6248)
GLASS = Paint("glass", 0x7F9BAA, 0.05)
EMBERS = Paint("embers", 0xF2702A, 0.8)
BINDINGS = [Paint(f"binding_{index}", colour)
            for index, colour in enumerate((0x8A3530, 0x35566E, 0xB4914C, 0x3E6648, 0x5C3F62))]
