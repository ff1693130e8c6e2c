"""The ten kinds of furniture in the house, any of which may be a mimic."""

from furniture.cabinets import bookcase, chest, cupboard, desk, dresser, wardrobe
from furniture.others import armchair, clock, piano, stove

KINDS = {build.__name__: build
         for build in (armchair, bookcase, chest, clock, cupboard, desk, dresser, piano, stove, wardrobe)}
