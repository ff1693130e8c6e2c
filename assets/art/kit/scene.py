"""Makes Blender's objects, materials and actions from a model."""

from collections.abc import Sequence

import bpy
from mathutils import Color, Quaternion, Vector

from kit.bake import bake, locate, pose_frame
from kit.clip import Clip
from kit.mesh import Mesh, Paint
from kit.model import Model
from kit.pose import REST
from kit.rig import Rig
from kit.space import UP
from kit.tracks import RATE

# How far dropping a key may move a curve: metres, or parts of a quaternion (about 0.3 degrees).
TOLERANCE = 0.0025


def make_material(paint: Paint) -> bpy.types.Material:
    colour = Color([byte / 255 for byte in paint.colour.to_bytes(3, "big")]).from_srgb_to_scene_linear()
    material = bpy.data.materials.new(paint.name)
    material.diffuse_color = (*colour, 1)
    material.use_backface_culling = True
    material.use_nodes = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*colour, 1)
    inputs["Emission"].default_value = (*colour * paint.glow, 1)
    inputs["Roughness"].default_value = 0.9
    return material


def add_object(name: str, data: bpy.types.ID) -> bpy.types.Object:
    added = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(added)
    return added


def _add_body(mesh: Mesh) -> bpy.types.Object:
    data = bpy.data.meshes.new("body")
    data.from_pydata(mesh.points, [], [face.corners for face in mesh.faces])
    paints = list(dict.fromkeys(face.paint for face in mesh.faces))
    for paint in paints:
        data.materials.append(make_material(paint))
    data.polygons.foreach_set("material_index", [paints.index(face.paint) for face in mesh.faces])
    return add_object("body", data)


def _add_skeleton(rig: Rig) -> bpy.types.Object:
    skeleton = add_object("skeleton", bpy.data.armatures.new("skeleton"))
    bpy.context.view_layer.objects.active = skeleton
    bpy.ops.object.mode_set(mode="EDIT")
    for name, joint in rig.joints.items():
        bone = skeleton.data.edit_bones.new(name)
        bone.tail = UP * 0.1
        bone.matrix = locate(rig, pose_frame(rig, REST), name)
        bone.parent = skeleton.data.edit_bones.get(joint.parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    skeleton.animation_data_create()
    return skeleton


def _bind(body: bpy.types.Object, skeleton: bpy.types.Object, mesh: Mesh, rig: Rig) -> None:
    groups = {bone.name: body.vertex_groups.new(name=bone.name) for bone in skeleton.data.bones}
    for vertex, point, weights in zip(body.data.vertices, mesh.points, mesh.weights):
        for joint, weight in weights.items():
            groups[joint].add([vertex.index], weight, "REPLACE")
            vertex.co += (skeleton.data.bones[joint].matrix_local @ (point - rig[joint]) - point) * weight
    body.parent = skeleton
    body.modifiers.new("skin", "ARMATURE").object = skeleton


def _needed_between(values: Sequence[Vector], first: int, last: int) -> list[int]:
    slope = (values[last] - values[first]) / (last - first)
    errors = {frame: (values[first] + slope * (frame - first) - values[frame]).length
              for frame in range(first + 1, last)}
    worst = max(errors, key=errors.__getitem__, default=None)
    if worst is None or errors[worst] < TOLERANCE:
        return []
    return [*_needed_between(values, first, worst), worst, *_needed_between(values, worst, last)]


def _add_curves(action: bpy.types.Action, path: str, values: Sequence[Vector], clip: Clip) -> None:
    # Sections meet exactly only if their ends are keys.
    fixed = sorted({0, clip.length, *clip.sections.values()})
    needed = [frame for span in zip(fixed, fixed[1:]) for frame in _needed_between(values, *span)]
    for axis in range(len(values[0])):
        curve = action.fcurves.new(path, index=axis)
        for frame in sorted(fixed + needed):
            key = curve.keyframe_points.insert(frame, values[frame][axis], options={"FAST"})
            key.interpolation = "LINEAR"


def _add_action(skeleton: bpy.types.Object, rig: Rig, clip: Clip) -> None:
    action = bpy.data.actions.new(clip.name)
    action.id_root = "OBJECT"
    frames = bake(rig, clip)
    for name, rest in pose_frame(rig, REST).items():
        undo = rest.turn.inverted()
        shifts = [undo @ (frame[name].shift - rest.shift) for frame in frames]
        turns = [Quaternion()]
        for frame in frames:
            turn = undo @ frame[name].turn
            turns.append(-turn if turn.dot(turns[-1]) < 0 else turn)
        if any(shift.length > TOLERANCE for shift in shifts):
            _add_curves(action, f'pose.bones["{name}"].location', shifts, clip)
        if any(Vector(turn[1:]).length > TOLERANCE for turn in turns):
            _add_curves(action, f'pose.bones["{name}"].rotation_quaternion', [*map(Vector, turns[1:])], clip)
    track = skeleton.animation_data.nla_tracks.new()
    track.name = clip.name
    track.strips.new(clip.name, 0, action)


def assemble(model: Model) -> bpy.types.Object:
    """Replaces the scene with the model, and returns its mesh object."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = RATE
    body = _add_body(model.mesh)
    if model.rig:
        skeleton = _add_skeleton(model.rig)
        _bind(body, skeleton, model.mesh, model.rig)
        for clip in model.clips:
            _add_action(skeleton, model.rig, clip)
        skeleton.animation_data.use_nla = False
    return body
