"""Exports scenery to assets/models.

    blender -b --factory-startup --python-exit-code 1 -P assets/art/make_scenery.py -- NAME...

NAME is a module or package beside this file whose `build()` returns a `kit.scenery.Scenery`.
"""

import importlib
import sys
from pathlib import Path

ART = Path(__file__).resolve().parent


def main() -> None:
    # Blender does not put a script's own folder on the path.
    sys.path.insert(0, str(ART))
    from kit import export, mesh, model, scenery

    for name in sys.argv[sys.argv.index("--") + 1:]:
        built = importlib.import_module(name).build()
        scenery.assemble(built)
        export.write(model.Model(mesh.Mesh()), ART.parent, name)
        counts = (f"{part} {shape.count_triangles()}" for part, shape in built.meshes.items())
        print(f"{name}: {', '.join(counts)} triangles")


main()
