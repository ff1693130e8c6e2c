"""Contact sheets. Posed copies of the body are laid out in a grid, so that a page is one render."""

from collections.abc import Sequence
from pathlib import Path

import bpy
from mathutils import Matrix, Vector

from kit.clip import Clip
from kit.scene import add_object
from kit.space import placement, rotation
from kit.tracks import together

PAGE_WIDTH = 1400
COLUMNS = 10
ROWS = 6
PORTRAIT_VIEWS = ((8, 35), (0, 90), (0, 0), (20, 145), (-12, -25), (60, 60))  # Pitch and yaw.


def _copy_posed(body: bpy.types.Object, matrix: Matrix) -> bpy.types.Object:
    posed = body.evaluated_get(bpy.context.evaluated_depsgraph_get())
    copy = add_object("copy", bpy.data.meshes.new_from_object(posed))
    copy.matrix_world = matrix
    return copy


def _add_label(text: str, corner: Vector, size: float) -> bpy.types.Object:
    label = add_object("label", bpy.data.curves.new("label", "FONT"))
    label.data.body, label.data.size, label.location = text, size, corner
    return label


def _render(body: bpy.types.Object, drawn: list[bpy.types.Object], size: Vector, path: Path) -> None:
    """Draws the page that runs right and down from the origin, then clears it."""
    scene = bpy.context.scene
    scene.camera = add_object("camera", bpy.data.cameras.new("camera"))
    scene.camera.data.type, scene.camera.data.sensor_fit = "ORTHO", "HORIZONTAL"
    scene.camera.data.ortho_scale, scene.camera.data.clip_end = size.x, 4 * size.x
    scene.camera.location = (size.x / 2, -size.y / 2, size.x)
    scene.world = bpy.data.worlds.new("dusk")
    scene.world.color = (0.07, 0.06, 0.085)
    scene.view_settings.view_transform, scene.view_settings.exposure = "Standard", 0.7
    scene.display.render_aa = "5"
    scene.display.shading.show_backface_culling = True
    scene.display.shading.show_specular_highlight = False
    scene.render.engine, scene.render.filepath = "BLENDER_WORKBENCH", str(path)
    scene.render.resolution_x, scene.render.resolution_y = PAGE_WIDTH, round(PAGE_WIDTH * size.y / size.x)
    body.hide_render = True
    bpy.ops.render.render(write_still=True)
    bpy.data.batch_remove(drawn)


def draw_portrait(body: bpy.types.Object, path: Path) -> None:
    bpy.context.view_layer.update()
    middle = sum(map(Vector, body.bound_box), Vector()) / 8
    cell = max(body.dimensions) * 1.05
    drawn = [_copy_posed(body, placement(((index % 3 + 0.5) * cell, -(index // 3 + 0.5) * cell, 0), pitch)
                         @ placement(rotation(yaw=yaw) @ -middle, yaw=yaw))
             for index, (pitch, yaw) in enumerate(PORTRAIT_VIEWS)]
    _render(body, drawn, Vector((3 * cell, 2 * cell)), path)


def _choose_frames(clip: Clip) -> list[int]:
    """Every section's start and every marker, then whichever frames differ most from their neighbours."""
    poses = [together(*clip.tracks)(frame) for frame in range(clip.length + 1)]

    def distance(first: int, second: int) -> float:
        change = (poses[first] + poses[second] * -1).joints
        moved = sum(at.shift().length + at.turn().angle for name, at in change.items() if name != "root")
        return float(moved + abs(first - second) / clip.length)

    frames = sorted({0, clip.length, *clip.sections.values(), *clip.markers.values()})
    while len(frames) < min(COLUMNS, clip.length + 1):
        novelty = {frame: min(distance(frame, before), distance(frame, after))
                   for before, after in zip(frames, frames[1:]) for frame in range(before + 1, after)}
        frames = sorted([*frames, max(novelty, key=novelty.__getitem__)])
    return frames[:COLUMNS]


def _draw_row(body: bpy.types.Object, clip: Clip, view: float, cell: float,
              floor: float) -> list[bpy.types.Object]:
    skeleton = body.parent
    for bone in skeleton.pose.bones:
        bone.matrix_basis = Matrix()
    skeleton.animation_data.action = bpy.data.actions[clip.name]
    rule = _add_label("_", Vector((-cell, floor, -cell)), cell / 8)
    rule.scale.x = 20 * COLUMNS
    drawn = [rule]
    for column, frame in enumerate(_choose_frames(clip)):
        bpy.context.scene.frame_set(frame)
        centred = Matrix.Translation(-skeleton.pose.bones["root"].location)
        drawn.append(_copy_posed(body, placement(((column + 0.5) * cell, floor, 0), yaw=view) @ centred))
        names = [name for name, start in {**clip.sections, **clip.markers}.items() if start == frame]
        text = " ".join([str(frame), *names] if column else [clip.name])
        drawn.append(_add_label(text, Vector(((column + 0.2) * cell, floor - cell / 10, cell)), cell / 10))
    return drawn


def draw_clips(body: bpy.types.Object, clips: Sequence[Clip], view: float, stem: Path) -> None:
    """Writes STEM-1.png and so on, with a row for each clip and the root's travel left out."""
    bpy.context.view_layer.update()
    cell = max(body.dimensions) * 1.1
    for page, first in enumerate(range(0, len(clips), ROWS), 1):
        rows = clips[first:first + ROWS]
        drawn = [item for row, clip in enumerate(rows)
                 for item in _draw_row(body, clip, view, cell, -(row + 0.87) * cell)]
        _render(body, drawn, Vector((COLUMNS * cell, len(rows) * cell)), Path(f"{stem}-{page}.png"))
