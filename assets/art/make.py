"""Exports a model to assets/models, or draws it under build/sheets.

    blender -b --factory-startup --python-exit-code 1 -P assets/art/make.py -- NAME... [OPTION...]

NAME is a module or package beside this file whose `build()` returns a `kit.model.Model`.
"""

import argparse
import importlib
import sys
from pathlib import Path

ART = Path(__file__).resolve().parent
SHEETS = ART.parent.parent / "build" / "sheets"


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make.py", description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME")
    parser.add_argument("--portrait", action="store_true", help="draw it from all sides, and export nothing")
    parser.add_argument("--sheet", nargs="*", metavar="CLIP", help="draw these clips, or all; export nothing")
    parser.add_argument("--view", type=float, default=65, help="degrees from the front, for --sheet")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1:])


def main() -> None:
    # Blender does not put a script's own folder on the path.
    sys.path.insert(0, str(ART))
    from kit import export, scene, sheet

    options = read_options()
    for name in options.names:
        model = importlib.import_module(name).build()
        body = scene.assemble(model)
        if options.portrait:
            sheet.draw_portrait(body, SHEETS / f"{name}.png")
        if options.sheet is not None:
            clips = {clip.name: clip for clip in model.clips}
            chosen = [clips[clip] for clip in options.sheet or clips]
            sheet.draw_clips(body, chosen, options.view, SHEETS / name)
        if options.sheet is None and not options.portrait:
            export.write(model, ART.parent, name)
        print(f"{name}: {model.mesh.count_triangles()} triangles, {len(model.clips)} clips")


main()
