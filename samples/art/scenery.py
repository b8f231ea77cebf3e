"""What the levels are built from: masonry with its colliders, plants, fires and props."""

import math
import random

import bpy

from modelling import Model, begin, node, rgb

MARBLE, GOLD, BRONZE, WOOD, RED = 0xF3E9D6, 0xF2B93B, 0x7A5230, 0xB07A42, 0xC2352B


def steps(start, stop, step):
    return [start + i * step for i in range(round((stop - start) / step) + 1)]


class Level(Model):
    """All that stands still is one mesh, and what blocks is hidden boxes."""

    def __init__(self):
        super().__init__()
        begin()
        cube = Model()
        cube.box((0, 0, 0), (1, 1, 1), MARBLE)
        self.cube = cube.mesh("Collider")

    def collider(self, at, size, turn=(0, 0, 0)):
        node("Stone", self.cube, at, turn, size, collider="box", visible=False)

    def block(self, at, size, color, turn=(0, 0, 0), **style):
        self.box(at, size, color, turn=turn, **style)
        self.collider(at, size, turn)

    def paving(self, xs, zs, y, color_at, side=2.0):
        """Tiles on the rectangle between two values of X and two of Z, on a block that shows as their joints."""
        (x0, x1), (z0, z1), r = xs, zs, side / 2 - 0.025
        self.block(((x0 + x1) / 2, y - 1.01, (z0 + z1) / 2), (x1 - x0, 2, z1 - z0), color_at(x0, z0), shade=0.6)
        self.colors[-4:] = [color * 0.45 for color in self.colors[-4:]]
        for x in steps(x0 + side / 2, x1 - side / 2, side):
            for z in steps(z0 + side / 2, z1 - side / 2, side):
                tile = ((-r, 0, r), (r, 0, r), (r, 0, -r), (-r, 0, -r))
                self.add(tile, [range(4)], (x, y, z), color_at(x, z), vary=0.2)

    def stairs(self, x, z, width, count, color, floor=0.0):
        """They start at `z`, and rise 0.25 m with each half metre towards -Z."""
        for i in range(count):
            self.block((x, floor + (i + 1) / 8, z - 0.25 - i / 2), (width, (i + 1) / 4, 0.5), color, shade=0.45)

    def column(self, x, y, z, height, color=MARBLE, radius=0.42):
        self.lathe((x, y, z), ((1.25 * radius, 0.2), (radius, 0.42), (0.82 * radius, height - 0.5),
                               (1.3 * radius, height - 0.2)), color, sides=10, vary=0.08)
        for level in (0.1, height - 0.1):
            self.box((x, y + level, z), (2.7 * radius, 0.2, 2.7 * radius), color)
        self.collider((x, y + height / 2, z), (1.8 * radius, height, 1.8 * radius))

    def banner(self, at, color, yaw=0.0, length=2.6):
        cloth = ((-0.5, 0), (-0.5, -length), (0, 0.4 - length), (0.5, -length), (0.5, 0))
        self.slab(at, cloth, 0.04, color, turn=(0, yaw, 0))
        self.slab(at, ((0, -1.4), (0.28, -1), (0, -0.6), (-0.28, -1)), 0.07, GOLD, turn=(0, yaw, 0), finish="metal")

    def brazier(self, x, y, z):
        bowl = ((0.34, 0), (0.1, 0.2), (0.1, 0.7), (0.45, 0.95), (0.52, 1.12))
        self.lathe((x, y, z), bowl, BRONZE, finish="metal")
        self.lathe((x, y, z), ((0.42, 1.1), (0.15, 1.2)), 0x401000, finish="ember")
        self.collider((x, y + 0.55, z), (0.7, 1.1, 0.7))
        node("Fire", at=(x, y + 1.2, z), spawn="fire")
        node("Crackle", at=(x, y + 1.2, z), sound="sounds/fire.ogg", sound_fades_from=1, sound_heard_within=9)
        lamp((x, y + 1.9, z), 0xFFA050, 5, 9)

    def urn(self, x, y, z):
        profile = ((0.18, 0), (0.4, 0.5), (0.34, 0.8), (0.16, 0.95), (0.25, 1.08))
        self.lathe((x, y, z), profile, 0xC8663A, vary=0.25)
        self.collider((x, y + 0.5, z), (0.6, 1, 0.6))

    def cypress(self, x, z, height):
        profile = ((0.15, 0), (0.2, 0.8), (1.0, 0.22 * height), (0.85, 0.55 * height), (0.03, height))
        self.lathe((x, 0, z), profile, 0x3E7A3C, sides=6, vary=0.35, shade=0.6, turn=(0, random.random(), 0))

    def bush(self, x, y, z, radius, color):
        for _ in range(3):
            at = [value + random.uniform(-0.55, 0.55) * radius for value in (x, y, z)]
            turn = (random.random(), random.random(), 0)
            self.ball(at, radius * random.uniform(0.65, 1), color, sides=5, vary=0.35, shade=0.5, turn=turn)

    def finish(self):
        node("Scenery", self.mesh("Scenery"))


def lamp(at, color, intensity, reach):
    """A point light of an intensity in the engine's units."""
    light = bpy.data.lights.new("Lamp", "POINT")
    light.color, light.energy = rgb(color), intensity * 4 * math.pi**2
    light.use_custom_distance, light.cutoff_distance = True, reach
    node("Lamp", light, at)


def crates(*places):
    crate = Model()
    crate.box((0, 0, 0), (0.82, 0.82, 0.82), WOOD)
    for a in (-0.39, 0.39):
        for b in (-0.39, 0.39):
            crate.box((a, 0, b), (0.125, 0.9, 0.125), BRONZE)
            crate.box((a, b, 0), (0.12, 0.12, 0.8), BRONZE)
            crate.box((0, a, b), (0.8, 0.12, 0.12), BRONZE)
    crate.box((0, 0, 0), (0.1, 1, 0.87), BRONZE, turn=(0, 0, 0.785))
    crate.box((0, 0, 0), (0.87, 1, 0.1), BRONZE, turn=(0.785, 0, 0))
    mesh = crate.mesh("Crate")
    for x, y, z in places:
        turn = (0, random.uniform(-0.12, 0.12), 0)
        node("Crate", mesh, (x, y + 0.45, z), turn, entity="crate", collider="box", collider_motion="dynamic", collider_mass=15)


def potions(*places):
    flask = Model()
    flask.ball((0, 0, 0), 0.22, 0xFF2848, finish="metal", shade=0)
    flask.lathe((0, 0, 0), ((0.07, 0.18), (0.07, 0.32), (0.1, 0.36)), MARBLE, sides=6)
    mesh = flask.mesh("Potion")
    for at in places:
        node("Potion", mesh, at, entity="potion")


def ring(model, at, radius, count, size, color, **style):
    """Boxes on an upright circle, with their tops outwards."""
    for i in range(count):
        a = 2 * math.pi * i / count
        model.box((at[0] - radius * math.sin(a), at[1] + radius * math.cos(a), at[2]), size, color, turn=(0, 0, a), **style)
