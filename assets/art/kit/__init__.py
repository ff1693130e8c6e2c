"""Builds low-poly models, rigs and clips in Blender.

Everything is in the game's space: metres and degrees, Y up, facing +Z, so that +X is a creature's left.
Times are frames, 30 to the second.
"""
