"""The village: a square with a well, a meadow to the west, a pasture and its pen to the east, and a road to the south."""

import math
import random

from mathutils import Vector, noise

import rustic
from characters import record, rigged
from modelling import Model, begin, export, node, placed, rgb
from rustic import PETALS, STONE, STRAW, TIMBER
from scenery import Level, steps

WEST, EAST, NORTH, SOUTH = -27, 29, -17, 22
LANES = (((0, 3), (0.6, 12), (-0.4, 22), (2, 34), (7, 46)), ((-3, 2), (-10, 3.4), (-15, 2), (-19, -4), (-21, -10)),
         ((3, 2), (9, 2.4), (14, 0.5), (18, -4), (18, -8)), ((0, -3), (0, -8)))
COTTAGES = (
    ((0, -11), 0, (8, 5.4, 0xFFF1D6, 0xC4593A, 0x2A8C94)),
    ((-9.5, -6.5), 0.7, (6, 4.6, 0xFFF6E8, STRAW, 0x3F6FC0)),
    ((8.8, -7), -0.45, (5.6, 4.6, 0xFBE0B0, STRAW, 0xB5432F)),
    ((-8, 11.5), 1.9, (6, 4.6, 0xFFDCCB, 0x5C7FA8, 0x4C8F45)),
    ((8, 13), -1.75, (6, 4.6, 0xFFF1D6, 0xC4593A, 0x3F6FC0)),
)


def height(x, z):
    """Level within the bounds, and hills beyond."""
    beyond = math.hypot(max(WEST - 2 - x, x - EAST - 2, 0), max(NORTH - 2 - z, z - SOUTH - 26, 0))
    return min(beyond, 45) * (0.2 + 0.22 * noise.noise((x / 26, z / 26, 0.5)))


def ground(level):
    lines = [-130, -100, -80, -66, -56, *steps(-48, 48, 4), 56, 66, 80, 100, 130]
    n, points = len(lines), [(x, height(x, z), z) for z in lines for x in lines]
    level.add(points, [(i, i + n, i + n + 1, i + 1) for i in range(n * (n - 1)) if (i + 1) % n], (0, 0, 0), 0)
    level.colors[:] = [rgb(0x5C9C3C).lerp(rgb(0x9CBE4C), 0.5 + 0.9 * noise.noise((x / 9, z / 9, 0))) for x, _, z in points]
    node("Grass", level.cube, (0, -1, 0), scale=(90, 2, 90), collider="box", visible=False, ground="grass")
    for x, z, size in ((WEST, 0, (1, 8, 60)), (EAST, 0, (1, 8, 60)), (0, NORTH, (60, 8, 1)), (0, SOUTH, (60, 8, 1))):
        level.collider((x, 3, z), size)
    for i in range(18):
        a, far, high = i * 2 * math.pi / 18, random.uniform(135, 165), random.uniform(26, 48)
        peak = ((50, 0), (22, 0.6 * high), (1, high))
        level.lathe((far * math.sin(a), -2, far * math.cos(a)), peak, 0x5F8CB8, sides=5, turn=(0, a, 0), vary=0.3)


def patch(level, x, y, z, radius, color, sides, ragged=0.12, **style):
    angles = [(2 * math.pi * i / sides, radius * random.uniform(1 - ragged, 1)) for i in range(sides)]
    level.add([(r * math.sin(a), 0, r * math.cos(a)) for a, r in angles], [range(sides)], (x, y, z), color, **style)


def along(line, gap):
    """Points at most `gap` apart, each with the direction and the length of its stretch."""
    for a, b in zip(map(Vector, line), map(Vector, line[1:])):
        count = math.ceil((b - a).length / gap)
        for i in range(count):
            yield a.lerp(b, (i + 0.5) / count), math.atan2(*(b - a)), (b - a).length / count


def paths(level):
    for lane in LANES:
        for (x, z), _, _ in along(lane, 1.1):
            patch(level, x, 0.012, z, 1.5, 0xD2B07A, 7, ragged=0.25)
    patch(level, 18, 0.006, -11.5, 4, 0xB9B45C, 12, ragged=0.25)
    patch(level, 0, 0.02, -1, 6.1, 0xBBA684, 22, ragged=0.05)
    for radius in steps(1.4, 5.6, 0.7):
        count = int(8.4 * radius)
        for a in (radius + 2 * math.pi * i / count for i in range(count)):
            color = random.choice((0xDCCFB8, 0xDCCFB8, 0xC9C2B8, 0xD9BC9A))
            patch(level, radius * math.sin(a), 0.03, radius * math.cos(a) - 1, 0.39, color, 6, turn=(0, a, 0), vary=0.2)


class Kind:
    """One mesh that is put in many places. It blocks if it is given the size of a box."""

    def __init__(self, level, name, model, blocks=None):
        self.level, self.name, self.mesh, self.blocks = level, name, model.mesh(name), blocks

    def put(self, x, z, yaw=None, scale=1.0):
        turn = (0, random.uniform(0, 6.28) if yaw is None else yaw, 0)
        node(self.name, self.mesh, (x, height(x, z), z), turn, (scale, scale, scale))
        if self.blocks and WEST < x < EAST and NORTH < z < SOUTH:
            self.level.collider((x, self.blocks[1] / 2, z), [side * scale for side in self.blocks], turn)


def buildings(level):
    for i, ((x, z), yaw, (width, depth, *colors)) in enumerate(COTTAGES):
        Kind(level, "Cottage", rustic.cottage(width, depth, *colors), (width + 0.2, 5, depth + 0.2)).put(x, z, yaw)
        node(f"Chimney{i + 1}", at=placed((x, 0, z), (0, yaw, 0)) @ Vector((width / 3, 4.4 + depth / 2, -0.5)))
    Kind(level, "Well", rustic.well(), (1.7, 1.4, 1.7)).put(0, -1, 0.3)
    Kind(level, "Stall", rustic.stall(), (2.4, 1, 1.1)).put(-5.6, -2, 1.2)
    Kind(level, "Mill", rustic.mill(), (4.4, 8, 4.4)).put(-21.5, -13, 0.5)
    node("Hub", at=placed((-21.5, 0, -13), (0, 0.5, 0)) @ Vector((0, 7.8, 2.7)), turn=(0, 0.5, 0))
    barrel, hay = Kind(level, "Barrel", rustic.barrel(), (0.7, 0.9, 0.7)), Kind(level, "Hay", rustic.haystack(), (1.8, 2, 1.8))
    for x, z in ((-4.6, -8.2), (-5.3, -8.7), (-6.4, -4.2), (5.2, 9.3), (-5.6, 14.6), (-18.3, -12.2)):
        barrel.put(x, z)
    for x, z, scale in ((20.6, -14.4, 0.9), (25, -11, 1.1), (26.6, -13.4, 0.9), (13, 15, 1)):
        hay.put(x, z, scale=scale)


def bunting(level, high, *posts):
    for x, z in posts:
        level.block((x, high / 2, z), (0.14, high, 0.14), TIMBER)
    for line in zip(posts, posts[1:]):
        flags = list(along(line, 0.55))
        for i, ((x, z), yaw, length) in enumerate(flags):
            middle = 2 * (i + 0.5) / len(flags) - 1
            color = (0xE0362C, 0xFFD84A, 0x2A8CD4, 0xFFF6E0)[i % 4]
            tilt = 2.4 * middle / (len(flags) * length)
            flag = ((-length / 2, -tilt * length / 2), (0, -0.42), (length / 2, tilt * length / 2))
            level.slab((x, high - 0.7 + 0.6 * middle**2, z), flag, 0.01, color, turn=(0, yaw - 1.571, 0), shade=0)


def fences(level):
    rails = rustic.rails().mesh("Fence")
    pen = ((11.6, -4.6), (15.5, -7.5), (13.5, -9), (13.5, -16), (22.5, -16), (22.5, -9), (20.5, -7.5), (28.5, -2))
    for line in (pen, ((2.6, 21.4), (28.4, 21.4), (28.4, -2)), ((-2.8, 21.4), (-26.4, 21.4), (-26.4, -8))):
        for (x, z), yaw, length in along(line, 2.2):
            node("Fence", rails, (x, 0, z), (0, yaw, 0), (1, 1, length / 2))
        for (x, z), yaw, length in along(line, 99):
            level.collider((x, 0.55, z), (0.2, 1.1, length), (0, yaw, 0))
    for (x0, x1), z, high in (((15.5, 20.5), -7.5, 4.4), ((-2.8, 2.6), 21.4, 4.4)):
        for x in (x0, x1):
            level.box((x, high / 2, z), (0.26, high, 0.26), TIMBER)
        level.box(((x0 + x1) / 2, high - 0.2, z), (x1 - x0 + 0.9, 0.24, 0.2), rustic.PLANK)
    level.block((15, 0.25, -14.8), (1.8, 0.5, 0.7), STONE)
    level.box((15, 0.5, -14.8), (1.6, 0.02, 0.5), 0x2A9FD0)


def is_bare(x, z):
    paved = any(math.dist((x, z), at) < 1.9 for lane in LANES for at, _, _ in along(lane, 1.5)) or math.hypot(x, z + 1) < 6.5
    return not paved and all(math.dist((x, z), at) > 3.6 for at, _, _ in COTTAGES)


def plants(level):
    trunk = (0.5, 3, 0.5)
    oak, gold, cherry = (Kind(level, "Tree", rustic.tree(color), trunk) for color in (0x6DB040, 0xF0A23A, 0xF7A8C8))
    pine, shrub = Kind(level, "Pine", rustic.pine(), trunk), Kind(level, "Shrub", rustic.shrub())
    boulder = Kind(level, "Boulder", rustic.boulder(), (1.2, 1, 1.2))
    for kind, x, z, scale in ((cherry, -6.6, -12, 1.2), (gold, 6.6, -13, 1.3), (oak, -14, -11, 1.3), (cherry, -12.5, 16.5, 1), (gold, -24.5, 0, 1.1),
                              (oak, -23, 17, 1.4), (cherry, 5, 18.6, 0.9), (oak, 11.4, -13.5, 1.1), (gold, 15.5, 19, 1.1), (gold, -5.6, 18.6, 1),
                              (boulder, 26.5, 18, 1.6), (boulder, -17, 18, 1), (boulder, -14.5, -6.5, 0.8), (pine, 22, 20, 1)):
        kind.put(x, z, scale=scale)
    edge = ((-4, SOUTH), (WEST, SOUTH), (WEST, NORTH), (EAST, NORTH), (EAST, SOUTH), (6, SOUTH))
    for (x, z), yaw, _ in along(edge, 3.4):
        for out in (random.uniform(1.5, 4), random.uniform(7, 22)):
            kind = random.choice((pine, pine, pine, oak) if x > 10 else (pine, oak, oak, oak, gold))
            kind.put(x + out * math.cos(yaw), z - out * math.sin(yaw), scale=random.uniform(0.9, 1.5))
    for (x, z), _, _ in along(((WEST, -8), (WEST, NORTH), (EAST, NORTH), (EAST, -3)), 2.6):
        shrub.put(x, z, scale=random.uniform(1.1, 1.7))
    for x, z in ((-12.6, -2.6), (4.9, -9.6), (5.3, 16.6), (-5.8, 7.6), (7, 9), (-11, 8.6)):
        shrub.put(x, z)
    grass, flowers = Kind(level, "Tuft", rustic.tuft()), [Kind(level, "Flowers", rustic.tuft(color)) for color in PETALS]
    for i in range(520):
        in_meadow = i < 190
        x, z = random.uniform(WEST, -11 if in_meadow else EAST), random.uniform(-5 if in_meadow else NORTH, SOUTH)
        if is_bare(x, z):
            (random.choice(flowers) if in_meadow or i % 3 == 0 else grass).put(round(x * 4) / 4, round(z * 4) / 4, 0)


def main():
    level = Level()
    for part in (ground, paths, buildings, fences, plants):
        part(level)
    bunting(level, 4, (-4.6, -5.6), (4.6, -5.6))
    bunting(level, 5.8, (-3.6, 7.4), (4, 7.4))
    level.finish()
    export("village/village.glb")

    begin()
    rig = rigged(rustic.sails(), {"Hub": (None, (0, 0, 0))})
    record(rig, ["Hub"], "turn", 3, [{"Hub": (0, 0, a)} for a in steps(0, math.pi / 2, math.pi / 8)], [0] * 5)
    export("village/sails.glb")
