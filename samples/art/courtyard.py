"""The first level: a colonnaded court in the evening sun, with a temple at its -Z end."""

import math
import random

import bpy
import numpy

from modelling import ASSETS, Model, export, node, rgb
from scenery import BRONZE, GOLD, MARBLE, RED, Level, crates, potions, ring, steps

SAND, TILE, ROOF, TEAL, LEAF, BLOSSOM = 0xE3CDA4, 0xC98A5E, 0xC4593A, 0x2A8C94, 0x5E9E3E, 0xE8609A
PODIUM = 1.5
TO_THE_SUN = numpy.array([-0.72, 0.52, 0.46])


def floor(level):
    def pattern(x, z):
        return TILE if max(abs(x) - 3, abs(z) - 5) < 1 or 11 < abs(x) < 12 else SAND

    for xs, zs in (((-16, -3), (-12, 16)), ((3, 16), (-12, 16)), ((-3, 3), (5, 16)), ((-3, 3), (-12, -5))):
        level.paving(xs, zs, 0, pattern, side=1)
    level.paving((-3, 3), (-5, 5), -1.75, lambda x, z: 0x6FD6D2)
    level.stairs(0, -2, 6, 6, 0xBFE8DE, floor=-1.75)
    level.add(((-3, 0, 5), (3, 0, 5), (3, 0, -5), (-3, 0, -5)), [range(4)], (0, -0.2, 0), 0x1FB5C9, finish="water")
    for x in (-3.1, 3.1):
        level.block((x, 0.05, 0), (0.4, 0.3, 10.6), MARBLE)
        level.block((0, 0.05, x / 3.1 * 5.1), (5.8, 0.3, 0.4), MARBLE)
    for _ in range(9):
        at = (random.uniform(-2.5, 2.5), -0.19, random.uniform(-3, 4.5))
        level.lathe(at, ((0.28, 0), (0.28, 0.02)), LEAF, sides=7, vary=0.3)
        level.lathe(at, ((0.03, 0), (0.11, 0.11)), 0xFFD6E6, sides=5)


def colonnades(level):
    for side in (-1, 1):
        level.block((16.3 * side, 2.3, -2), (0.6, 4.6, 37), 0xEBCB9B)
        level.box((15.97 * side, 0.7, 2), (0.1, 1.4, 28), 0xB0452F)
        level.box((13 * side, 4.5, 2), (0.9, 0.6, 28), MARBLE)
        level.box((13 * side, 4.5, 2), (0.94, 0.2, 27.9), TEAL)
        for z in steps(-11.5, 15.5, 1):
            level.box((14.6 * side, 5.3, z), (4.6, 0.14 + z % 2 * 0.08, 1), ROOF, turn=(0, 0, 0.24 * side), vary=0.25)
        for i, z in enumerate(steps(-10, 14, 3)):
            level.column(13 * side, 0, z, 4.2)
            if i % 2:
                level.banner((13 * side, 4.2, z - 1.5), RED, yaw=1.57, length=2)
                level.urn(15.2 * side, 0, z)
            else:
                level.bush(12.7 * side, 4.7, z, 0.8, BLOSSOM if i % 4 else LEAF)


def south_wall(level):
    level.block((0, 1.6, 16.3), (33, 3.2, 0.6), 0xFBE2B8)
    level.box((0, 0.5, 15.97), (32, 1, 0.1), 0xB0452F)
    level.box((0, 3.3, 16.3), (33, 0.2, 0.9), ROOF)
    for x in steps(-10.5, 10.5, 3):
        level.box((x, 1.85, 16.2), (0.7, 3.7, 0.8), MARBLE)
        level.bush(x, 3.9, 16.2, 0.55, BLOSSOM if x % 2 < 1 else LEAF)
        level.cypress(1.4 * x + random.random(), random.uniform(19, 23), random.uniform(6, 9))
        if x < 10:
            level.banner((x + 1.5, 3.1, 15.9), TEAL, length=1.9)


def temple(level):
    level.paving((-16, 16), (-22, -12), PODIUM, lambda x, z: MARBLE if (x + z) % 4 else SAND)
    level.stairs(0, -9, 9, 6, MARBLE)
    for side in (-1, 1):
        level.block((5.1 * side, 0.8, -10.6), (1.2, 1.6, 3.2), SAND)
        level.brazier(5.1 * side, 1.6, -9.8)
        level.block((9 * side, 4.5, -18.5), (14.8, 6, 1), 0xE6BE88)
        level.box((1.8 * side, 3.6, -17.95), (0.45, 4.2, 0.3), MARBLE)
        level.block((1.9 * side, 3.5, -20.5), (0.6, 4, 3), 0x30242A)
        level.banner((3.9 * side, 6.9, -17.9), TEAL, length=3.8)
        for x in (2.4, 5.4, 8.4):
            level.column(x * side, PODIUM, -14, 6, radius=0.55)
        level.box((4.85 * side, 9.75, -17.8), (10.3, 0.3, 9.8), ROOF, turn=(0, 0, -0.28 * side))
        level.bush(11.5 * side, PODIUM + 0.5, -15, 1.3, LEAF)
        level.collider((11.5 * side, PODIUM + 0.7, -15), (2, 1.4, 2))
        level.box((9.2 * side, PODIUM + 0.7, -17.97), (14.2, 1.4, 0.1), 0xB0452F)
        level.box((12.9 * side, 7.6, -18.5), (7.4, 0.25, 1.4), ROOF)
        level.banner((12.5 * side, 6.9, -17.9), RED, length=3.2)
        level.collider((16.3 * side, 8, -2), (0.6, 8, 37))
    level.block((0, 6.5, -20), (3.2, 2, 4), 0xE6BE88)
    level.box((0, 5.85, -17.95), (4.4, 0.45, 0.4), MARBLE)
    level.block((0, 3.5, -22), (4, 4, 0.4), 0x120C14)
    level.box((0, 7.95, -17.8), (18.4, 0.9, 9), MARBLE)
    for x in steps(-8.4, 8.4, 1.2):
        level.box((x, 7.95, -13.3), (0.7, 0.45, 0.08), RED)
    level.slab((0, 8.4, -17.9), ((-9.2, 0), (9.2, 0), (0, 2.6)), 8.8, TEAL)
    level.lathe((0, 9.45, -13.5), ((0.5, 0), (0.4, 0.15)), GOLD, sides=12, turn=(1.57, 0, 0), finish="sun")
    ring(level, (0, 9.45, -13.45), 0.78, 12, (0.22, 0.4, 0.08), GOLD, taper=0.1, finish="sun")

    gate = Model()
    for x in steps(-1.4, 1.4, 0.35):
        gate.box((x, 2, 0), (0.1, 4, 0.1), BRONZE, finish="metal")
    for y in (0.4, 1.6, 3.5):
        gate.box((0, y, 0), (3.2, 0.16, 0.16), BRONZE, finish="metal")
    gate.lathe((0, 1.6, 0), ((0.36, 0), (0.3, 0.16)), GOLD, turn=(1.57, 0, 0), finish="metal")
    gate.box((0, 1.6, 0.16), (0.14, 0.3, 0.04), 0x120C14, taper=0.4)
    node("Gate", gate.mesh("Gate"), (0, PODIUM, -18.3), entity="gate", collider="box")


def terrace(level):
    """A ramp leads up to the key."""
    level.paving((6, 11), (-9, -4), 1.2, lambda x, z: MARBLE, side=1)
    level.block((8.5, 0.4, -1.04), (3, 0.4, 6.12), TILE, turn=(math.atan(0.2), 0, 0))
    level.slab((8.5, 0, -4), ((-5, 0), (0, 0), (0, 1)), 2.9, SAND, turn=(0, 1.57, 0))
    for x in (6.5, 10.5):
        for z in (-8.5, -4.5):
            level.column(x, 1.2, z, 3.2, radius=0.24)
        level.box((x, 4.5, -6.5), (0.25, 0.25, 5.4), BRONZE)
    for z in steps(-8.5, -4.5, 1):
        level.box((8.5, 4.7, z), (5.4, 0.16, 0.16), BRONZE)
        level.bush(random.choice((6.6, 10.4)), 4.9, z, 0.65, BLOSSOM)
    level.lathe((8.5, 1.2, -6.5), ((0.9, 0), (0.8, 0.06)), TEAL, sides=12)

    key = Model()
    ring(key, (0, 0.25, 0), 0.17, 8, (0.18, 0.08, 0.08), 0xFFA800, finish="gilt")
    for x, y, width, height in ((0, -0.18, 0.08, 0.56), (0.14, -0.42, 0.2, 0.08), (0.11, -0.26, 0.14, 0.08)):
        key.box((x, y, 0), (width, height, 0.08), 0xFFA800, finish="gilt")
    node("Key", key.mesh("Key"), (8.5, 2.3, -6.5), entity="key")


def garden(level):
    for x, z, leaves in ((-9, 9, BLOSSOM), (9, 10, LEAF), (-9, -5, LEAF)):
        level.block((x, 0.25, z), (2.2, 0.5, 2.2), MARBLE)
        level.box((x, 0.5, z), (1.8, 0.08, 1.8), 0x4C7A34)
        level.lathe((x, 0.5, z), ((0.3, 0), (0.16, 0.8), (0.2, 2.8)), 0x6B4A32, sides=6, turn=(0.08, 0, 0.06))
        level.collider((x, 2, z), (0.4, 3, 0.4))
        for _ in range(3):
            level.bush(x, 4, z, 1.4, leaves)
    for z in (-5.9, 5.9):
        for x in (-3.9, 3.9):
            level.urn(x, 0, z)
            level.bush(x, 1.25, z, 0.33, LEAF)
    level.box((0, -2.4, 0), (400, 1, 400), 0x7F9A4A)
    for z in steps(-26, 18, 4):
        for side in (-1, 1):
            level.cypress(side * random.uniform(18.5, 22), z, random.uniform(9, 14))
    for i in range(22):
        a, far, high = i * 2 * math.pi / 22, random.uniform(95, 130), random.uniform(18, 42)
        peak = ((38, 0), (17, 0.6 * high), (1, high))
        level.lathe((far * math.sin(a), -2, far * math.cos(a)), peak, 0x5680B8, sides=5, turn=(0, a, 0), vary=0.3)


def sky(width=2048):
    """A panorama: a gradient, the sun's glow and streaks of cloud."""
    around, up = numpy.meshgrid(numpy.linspace(-math.pi, math.pi, width), numpy.linspace(-math.pi / 2, math.pi / 2, width // 2))
    way = numpy.stack([numpy.cos(up) * numpy.cos(around), numpy.sin(up), numpy.cos(up) * numpy.sin(around)], -1)

    def mix(under, code, share):
        return under + (numpy.array(rgb(code)) - under) * numpy.clip(share, 0, 1)[..., None]

    color = mix(mix(numpy.array(rgb(0xFFDDB4)), 0x8CC4EE, up * 3.2), 0x3D7FD6, up * 1.6 - 0.35)
    flat = way[..., ::2] / (numpy.abs(way[..., 1:2]) + 0.18)
    waves = numpy.random.default_rng(3).normal(size=(28, 3))
    cloud = sum(numpy.sin(flat @ w[:2] * 1.13**i + 9 * w[2]) / 1.1**i for i, w in enumerate(waves))
    color = mix(color, 0xFFF0E0, numpy.clip(cloud * 0.5 - 0.35, 0, 0.85) * numpy.clip(up * 6, 0, 1))
    color = mix(color, 0xFFF8E0, 1.6 * numpy.exp(-7 * numpy.linalg.norm(way - TO_THE_SUN, axis=-1)))
    image = bpy.data.images.new("Sky", width, width // 2)
    image.pixels.foreach_set(numpy.dstack([color ** (1 / 2.2), numpy.ones_like(up)]).astype("f").ravel())
    image.filepath_raw, image.file_format = str(ASSETS / "arena/sky.jpg"), "JPEG"
    image.save()


def main():
    level = Level()
    for part in (floor, colonnades, south_wall, temple, terrace, garden):
        part(level)
    level.finish()
    crates((-7.6, 0, 3), (-8.6, 0, 3.1), (-8.1, 0.9, 3), (-7.9, 0, 1.9), (6, 0, 6.6), (10.8, 0, 3.5), (10.8, 0.9, 3.5))
    potions((-9.5, 0.7, 0), (3.9, PODIUM + 0.7, -16))
    node("Start", at=(0, 0, 11), spawn="player")
    for at, kind in (((5.5, 0, -1), "guard"), ((-6, 0, -2), "guard"), ((0, PODIUM, -15), "imp")):
        node("Enemy", at=at, turn=(0, math.pi, 0), spawn=kind)
    export("arena/courtyard.glb")
    sky()
