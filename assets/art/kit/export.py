"""Writes the assembled scene as a GLB, and its clips as a creature file to extend."""

from pathlib import Path

import bpy

from kit.clip import Clip
from kit.model import Model


def _describe(clip: Clip) -> list[str]:
    lines = [f"  {clip.name}:", f"    take: {clip.name}"]
    if clip.loop:
        lines.append("    loop: true")
    sections = [f"{name}: [{start}f, {end}f]" for name, (start, end) in clip.spans().items()]
    markers = [f"{name}: {frame}f" for name, frame in clip.markers.items()]
    return lines + [f"    {key}: {{{', '.join(entries)}}}"
                    for key, entries in (("sections", sections), ("markers", markers)) if entries]


def write(model: Model, assets: Path, name: str) -> None:
    (assets / "models").mkdir(exist_ok=True)
    # The scene is already Y up, and its curves already hold just the keys that they need.
    bpy.ops.export_scene.gltf(filepath=str(assets / "models" / f"{name}.glb"), export_yup=False,
                              export_force_sampling=False, export_frame_range=False, export_texcoords=False)
    if model.clips_folder:
        lines = ["# Written by assets/art/make.py, with the model.", "feint: 1",
                 f"rig: ../models/{name}.glb", "clips:"]
        lines += [line for clip in model.clips for line in _describe(clip)]
        (assets / model.clips_folder).mkdir(exist_ok=True)
        (assets / model.clips_folder / f"{name}.clips.yaml").write_text("\n".join(lines) + "\n")
