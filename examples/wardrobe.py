"""Models the wardrobe of docs/mimic-tutorial.md, and exports it as wardrobe.fbx in the working folder.

    blender -b --factory-startup -P examples/wardrobe.py
"""

import bpy

Point = tuple[float, float, float]

WALNUT = (0.2, 0.08, 0.03)
OAK = (0.45, 0.23, 0.08)


def add_box(name: str, middle: Point, size: Point, colour: Point) -> bpy.types.Object:
    bpy.ops.mesh.primitive_cube_add(size=1, location=middle, scale=size)
    box = bpy.context.object
    box.name = name
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*colour, 1)
    box.data.materials.append(material)
    return box


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    add_box("body", (0, 0, 0.7), (1, 0.6, 1.4), WALNUT)
    add_box("chunk_door.L", (0.24, -0.32, 0.72), (0.44, 0.04, 1.2), OAK)
    add_box("chunk_door.R", (-0.24, -0.32, 0.72), (0.44, 0.04, 1.2), OAK)
    add_box("chunk_cornice", (0, -0.02, 1.89), (1.12, 0.68, 0.08), OAK)
    jaw = add_box("jaw", (0, 0, 1.625), (1, 0.6, 0.45), WALNUT)
    bpy.context.scene.cursor.location = (0, 0.3, 1.4)
    bpy.ops.object.origin_set(type="ORIGIN_CURSOR")
    for x in (-0.22, 0.22):
        bpy.ops.object.empty_add(location=(x, -0.3, 1.68))
        bpy.context.object.name = "socket_eye"
        bpy.context.object.parent = jaw
        bpy.context.object.matrix_parent_inverse = jaw.matrix_world.inverted()
    bpy.ops.export_scene.fbx(filepath="wardrobe.fbx")


main()
