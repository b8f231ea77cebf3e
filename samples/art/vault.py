"""The second level: a torch-lit hall, where a bridge crosses lava to the Sunstone."""

import math
import random

from modelling import Model, export, node
from scenery import GOLD, RED, Level, crates, lamp, potions, ring, steps

STONE, PALE, ICE = 0x77738C, 0xA7A0AE, 0x40D8FF


def arch(level, z):
    for i in range(13):
        a = math.pi * (i - 6) / 13
        at = (-5.5 * math.sin(a), 5 + 3.4 * math.cos(a), z)
        level.box(at, (1.35, 0.6, 0.8), PALE, turn=(0, 0, math.atan2(3.4 * math.sin(a), 5.5 * math.cos(a))), vary=0.3)


def hall(level):
    def pattern(x, z):
        return 0x9C3030 if abs(x) < 1 else PALE if abs(x) < 2 else STONE

    level.paving((-9, 9), (-6, 14), 0, pattern, side=1)
    level.paving((-9, 9), (-26, -10), 0, pattern, side=1)
    level.block((0, 9.2, -6), (19, 0.6, 41), 0x3A3750)
    for z in (14.3, -26.3):
        level.block((0, 3.5, z), (19, 11, 0.6), 0x57536B)
        for row, y in enumerate(steps(0.6, 7.8, 1.2)):
            for x in steps(-8.75, 8.75, 2.5):
                level.box((x + row % 2 * 1.25, y, z), (2.42, 1.12, random.uniform(0.65, 0.72)), STONE, vary=0.4)
    for side in (-1, 1):
        level.block((9.4 * side, 3.5, -6), (0.6, 11, 41), 0x3A3750)
        for row, y in enumerate(steps(0.6, 5.4, 1.2)):
            for z in steps(-25, 13, 2.5):
                level.box((9.2 * side, y, z + row % 2 * 1.25), (random.uniform(0.3, 0.5), 1.12, 2.42), STONE, vary=0.4)
    for z in steps(-23, 13, 6):
        arch(level, z)
        for side in (-1, 1):
            level.column(5.5 * side, 0, z, 5.2, PALE, radius=0.55)
            level.banner((8.85 * side, 5.6, z + 3), RED, yaw=1.57, length=3.4)
    for z in (4, -3.5, -14):
        for side in (-1, 1):
            level.brazier(3.9 * side, 0, z)
    node("Hall", level.cube, (0, 4, -6), scale=(18, 10, 40), echo="hall")


def chasm(level):
    level.block((0, -1.1, -8), (18, 1, 4), 0x401000, finish="ember")
    for _ in range(46):
        at, size = (random.uniform(-8.6, 8.6), -0.6, random.uniform(-9.6, -6.4)), random.uniform(0.2, 0.6)
        level.lathe(at, ((size, 0), (0.8 * size, 0.06)), 0x381818, sides=5, turn=(0, random.random(), 0))
    level.paving((-2, 2), (-10, -6), 0, lambda x, z: PALE, side=1)
    for side in (-1, 1):
        level.block((2 * side, 0.25, -8), (0.35, 0.5, 4.4), PALE)
        lamp((6 * side, 0.6, -8), 0xFF5A1E, 9, 9)


def shrine(level):
    level.stairs(0, -18, 8, 4, PALE)
    level.paving((-4, 4), (-26, -20), 1, lambda x, z: PALE if (x + z) % 2 else STONE, side=1)
    level.lathe((0, 1, -22.5), ((0.8, 0), (0.4, 0.25), (0.35, 0.6), (0.6, 0.8)), GOLD, finish="metal")
    level.collider((0, 1.4, -22.5), (0.8, 0.8, 0.8))
    ring(level, (0, 4.4, -25.9), 2.0, 20, (0.66, 0.16, 0.2), GOLD, finish="sun")
    ring(level, (0, 4.4, -25.9), 2.75, 16, (0.4, 1.0, 0.15), GOLD, taper=0.05, finish="sun")
    lamp((0, 3.8, -21.5), 0xFFD27A, 9, 11)
    for side in (-1, 1):
        for _ in range(7):
            at, size = (side * random.uniform(2.2, 3.6), 1, random.uniform(-25.5, -23)), random.uniform(0.3, 0.7)
            level.lathe(at, ((size, 0), (0.5 * size, 0.4 * size), (0.02, 0.6 * size)), GOLD, sides=6, finish="metal")
        for z in (9, -1, -19):
            for _ in range(6):
                at, high = (side * random.uniform(7.6, 8.6), -0.1, z + random.uniform(-0.7, 0.7)), random.uniform(0.7, 2.2)
                lean = (random.uniform(-0.4, 0.4), 0, side * random.uniform(-0.1, 0.5))
                level.lathe(at, ((0.12, 0), (0.22, 0.75 * high), (0.01, high)), ICE, sides=5, turn=lean, finish="ice")
            lamp((7.2 * side, 1.8, z), ICE, 5, 7)

    stone = Model()
    stone.lathe((0, 0, 0), ((0.01, -0.55), (0.42, 0.1), (0.25, 0.38)), 0xFF6A00, sides=6, finish="gilt", shade=0.6)
    node("Sunstone", stone.mesh("Sunstone"), (0, 2.6, -22.5), entity="sunstone")


def main():
    level = Level()
    for part in (hall, chasm, shrine):
        part(level)
    level.finish()
    crates((-7.4, 0, 4), (-7.4, 0, 5), (-7.4, 0.9, 4.5), (7.3, 0, -13), (2.8, 0, 0))
    potions((-3, 0.7, -11.5), (7, 0.7, 4))
    node("Start", at=(0, 0, 8), spawn="player")
    for at, kind in (((-2, 0, -3), "guard"), ((0, 0, -15), "guard"), ((-3, 1, -21), "imp"), ((3, 1, -21), "imp")):
        node("Enemy", at=at, turn=(0, math.pi, 0), spawn=kind)
    export("arena/vault.glb")
