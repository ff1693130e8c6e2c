"""Exports each kind of furniture to assets/models/furniture, as an artist would: FBX, from a Z-up scene.

    blender -b --factory-startup --python-exit-code 1 -P assets/art/make_furniture.py
"""

import sys
from pathlib import Path

import bpy
from mathutils import Matrix, Vector

ART = Path(__file__).resolve().parent


def main() -> None:
    # Blender does not put a script's own folder on the path.
    sys.path.insert(0, str(ART))
    from furniture import KINDS
    from kit import scenery, space

    folder = ART.parent / "models" / "furniture"
    folder.mkdir(exist_ok=True)
    upright = space.placement((0, 0, 0), pitch=90)
    for kind, build in KINDS.items():
        piece = build()
        scenery.assemble(scenery.Scenery(piece.meshes, {}))
        for part in bpy.data.objects:
            part.location = upright @ Vector(piece.hinge if part.name == "jaw" else (0, 0, 0))
            part.data.transform(Matrix.Translation(-part.location) @ upright)
        bpy.ops.export_scene.fbx(filepath=f"{folder}/{kind}.fbx", bake_anim=False, mesh_smooth_type="FACE")
        print(f"{kind}: {sum(mesh.count_triangles() for mesh in piece.meshes.values())} triangles")


main()
