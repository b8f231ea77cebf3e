"""The village's buildings and plants. Each is a model that stands on its origin and faces +Z."""

import math
import random

from modelling import Model
from scenery import steps

TIMBER, PLANK, STONE, STRAW, LEAF, BARK = 0x5E3D28, 0xB07A42, 0xA8A49C, 0xE6BC5C, 0x5FA53C, 0x73502F
PETALS = (0xFF5A6E, 0xFFD84A, 0xFFFFFF, 0xFF9ACB)


def roof(m, width, depth, eaves, rise, color, thick):
    """Overlapping courses on both sides of a ridge along X."""
    pitch, slope = math.atan2(rise, depth / 2), math.hypot(rise, depth / 2)
    for side in (-1, 1):
        for share in (0.13, 0.42, 0.71, 1.0):
            at = (0, eaves + rise * (1 - share) + thick / 2, side * share * depth / 2)
            m.box(at, (width + 0.9 - 0.1 * share, thick, 0.36 * slope), color, turn=(side * (pitch - 0.1), 0, 0), vary=0.18)
    m.box((0, eaves + rise + 0.6 * thick, 0), (width + 1, 1.4 * thick, 2.4 * thick), color, taper=0.92, shade=0.6)


def window(m, x, y, z, paint, yaw=0.0):
    def part(across, up, out):
        return (x + across * math.cos(yaw) + out * math.sin(yaw), y + up, z + out * math.cos(yaw) - across * math.sin(yaw))

    turn = (0, yaw, 0)
    m.box(part(0, 0, 0), (1.3, 0.85, 0.1), paint, turn=turn)
    m.box(part(0, 0, 0), (0.66, 0.75, 0.13), 0x604010, turn=turn, finish="gilt")
    m.box(part(0, 0, 0), (0.05, 0.8, 0.17), TIMBER, turn=turn)
    m.box(part(0, 0, 0), (0.7, 0.05, 0.17), TIMBER, turn=turn)
    m.box(part(0, -0.55, 0.12), (1, 0.22, 0.26), PLANK, turn=turn)
    for across, color in ((-0.33, PETALS[0]), (0, LEAF), (0.33, PETALS[3])):
        m.lathe(part(across, -0.46, 0.15), ((0.2, 0), (0.08, 0.2)), color, sides=4, turn=(0, across, 0))


def cottage(width, depth, plaster, tiles, paint):
    m, eaves, rise, front = Model(), 3.1, 0.5 * depth, depth / 2
    m.box((0, 0.25, 0), (width + 0.2, 0.5, depth + 0.2), STONE)
    m.slab((0, 0, 0), ((-front, 0), (front, 0), (front, eaves), (0, eaves + rise), (-front, eaves)), width, plaster, turn=(0, 1.571, 0), shade=0.1)
    m.box((0, 2.55, 0), (width + 0.1, 0.18, depth + 0.1), TIMBER)
    m.box((0, 3.6, 0), (width + 0.08, 2.1, 0.18), TIMBER)
    for side in (-1, 1):
        m.box((side * width / 2, 1.75, front), (0.22, 2.6, 0.22), TIMBER)
        m.box((side * width / 2, 1.75, -front), (0.22, 2.6, 0.22), TIMBER)
        m.box((0, 3.25, side * 0.7), (width + 0.06, 1.9, 0.14), TIMBER, turn=(side * 0.75, 0, 0))
        window(m, side * width * 0.31, 1.6, front, paint)
        window(m, side * width / 2, 1.6, 0, paint, side * 1.571)
    arch = [(0.55 * math.cos(a), 1.7 + 0.45 * math.sin(a)) for a in steps(0, math.pi, math.pi / 4)] + [(-0.55, 0), (0.55, 0)]
    m.slab((0, 0, front), [(1.25 * x, 1.07 * y) for x, y in arch], 0.24, TIMBER)
    m.slab((0, 0, front), arch, 0.3, paint)
    m.box((0.35, 1.05, front + 0.17), (0.09, 0.09, 0.06), 0xF2B93B)
    m.box((0, 0.05, front + 0.45), (1.6, 0.12, 0.8), STONE)
    roof(m, width, depth, eaves, rise, tiles, 0.32 if tiles == STRAW else 0.16)
    m.box((width / 3, eaves + rise, -0.5), (0.75, 2.2, 0.75), STONE, taper=0.85, shade=0.5)
    m.box((width / 3, eaves + rise + 1.1, -0.5), (0.8, 0.16, 0.8), 0x77716C)
    return m


def well():
    m = Model()
    for course in range(3):
        for i in range(9):
            a = 2 * math.pi * (i + course / 2) / 9
            m.box((0.85 * math.sin(a), 0.14 + 0.28 * course, 0.85 * math.cos(a)), (0.68, 0.26, 0.3), STONE, turn=(0, a, 0), vary=0.4)
    m.lathe((0, 0, 0), ((0.85, 0), (0.85, 0.55)), 0x2A7FB0)
    for x in (-0.9, 0.9):
        m.box((x, 1.7, 0), (0.15, 1.9, 0.15), TIMBER)
    m.lathe((0, 1.85, 0), ((0.08, -1.1), (0.08, 1.1)), PLANK, sides=6, turn=(0, 0, 1.57))
    m.box((0, 1.6, 0), (0.03, 0.5, 0.03), STRAW)
    m.lathe((0, 1.1, 0), ((0.14, 0), (0.19, 0.28)), PLANK)
    roof(m, 1.5, 1.6, 2.25, 0.6, 0xC4593A, 0.08)
    return m


def mill():
    m = Model()
    m.lathe((0, 0, 0), ((2.7, -1), (2.6, 1.2)), STONE)
    m.lathe((0, 0, 0), ((2.45, 1.2), (1.6, 8)), 0xFFF3DC)
    m.lathe((0, 0, 0), ((2.1, 7.8), (1.5, 9.2), (0.05, 10.6)), 0xB5432F)
    m.box((0, 1, 2.3), (1.1, 2.2, 0.5), 0x2A8C94)
    m.box((0, 4.5, 1.8), (0.6, 0.8, 0.3), TIMBER)
    return m


def sails():
    m = Model()
    m.bone = "Hub"
    m.lathe((0, 0, 0), ((0.25, -1.5), (0.35, 0.2)), TIMBER, sides=6, turn=(1.57, 0, 0))
    for a in steps(0, 1.5 * math.pi, math.pi / 2):
        m.slab((0, 0, 0), ((-0.08, 0), (0.08, 0), (0.08, 5.4), (-0.08, 5.4)), 0.16, TIMBER, turn=(0, 0, a))
        m.slab((0, 0, 0), ((0.08, 1.1), (1, 1.1), (1.4, 5.2), (0.08, 5.2)), 0.05, 0xFFF6E0, turn=(0, 0, a))
    return m


def stall():
    m = Model()
    m.box((0, 0.4, 0), (2.4, 0.8, 1.1), PLANK, shade=0.5)
    for x in (-1.2, 1.2):
        for z in (-0.55, 0.55):
            m.box((x, 1.2, z), (0.1, 2.4 - 0.4 * z, 0.1), TIMBER)
    for i, x in enumerate(steps(-1.2, 1.2, 0.4)):
        m.box((x, 2.45, 0.1), (0.4, 0.06, 1.8), 0xFFF6E0 if i % 2 else 0xD8402F, turn=(0.25, 0, 0), shade=0)
    for x, color in ((-0.75, 0xE0362C), (0, 0xF29A2B), (0.75, 0x8CC63F)):
        for dx, y, dz in ((-0.14, 0.9, 0.2), (0.14, 0.9, 0.2), (0, 0.9, -0.05), (0, 1.07, 0.12)):
            m.ball((x + dx, y, dz), 0.15, color, sides=5, vary=0.2)
    return m


def haystack():
    m = Model()
    m.lathe((0, 0, 0), ((1.05, 0), (1.15, 0.7), (0.8, 1.5), (0.1, 2.1)), STRAW, shade=0.4)
    m.box((0, 2.2, 0), (0.07, 0.7, 0.07), TIMBER)
    return m


def barrel():
    m = Model()
    m.lathe((0, 0, 0), ((0.32, 0), (0.41, 0.3), (0.41, 0.6), (0.32, 0.9)), PLANK)
    for y in (0.26, 0.58):
        m.lathe((0, y, 0), ((0.42, 0), (0.42, 0.06)), TIMBER)
    return m


def tree(leaves):
    m = Model()
    m.lathe((0, 0, 0), ((0.45, -0.3), (0.24, 0.6), (0.2, 2.8)), BARK, sides=5)
    for x, y, z, radius in ((0, 4.3, 0, 1.5), (1, 3.2, 0.4, 1.2), (-0.9, 3.3, 0.6, 1.25), (0, 3.2, -1, 1.3)):
        m.ball((x, y, z), radius, leaves, sides=6, squash=0.85, turn=(0.4 * random.random(), x, 0), vary=0.25, shade=0.5)
    return m


def pine():
    m = Model()
    m.lathe((0, 0, 0), ((0.3, -0.4), (0.2, 1.4)), BARK, sides=4)
    for y, radius in ((1.1, 1.8), (2.6, 1.4), (4, 0.95)):
        m.lathe((0, y, 0), ((radius, 0), (0.03, 2.6)), 0x3A8A55, sides=6, turn=(0, y, 0), shade=0.5)
    return m


def shrub():
    m = Model()
    for x, z, radius in ((0, 0, 0.7), (0.7, 0.2, 0.5), (-0.55, 0.3, 0.45)):
        m.ball((x, 0.6 * radius, z), radius, LEAF, sides=5, turn=(0.3, x, 0), vary=0.3, shade=0.5)
    return m


def boulder():
    m = Model()
    m.ball((0, 0.25, 0), 0.8, STONE, sides=5, squash=0.8, turn=(0.3, 0, 0.2), shade=0.4)
    m.ball((0.8, 0.1, 0.3), 0.35, STONE, sides=5, turn=(0.5, 1, 0), shade=0.4)
    return m


def tuft(petals=None):
    """Blades of grass, with flowers if given their colour."""
    m = Model()
    for _ in range(5):
        x, z, height = random.uniform(-0.45, 0.45), random.uniform(-0.45, 0.45), random.uniform(0.18, 0.34)
        blade = ((-0.04, 0, 0.03), (0.04, 0, 0.03), (0, 0, -0.04), (0, height, 0))
        m.add(blade, ((0, 1, 3), (1, 2, 3), (2, 0, 3)), (x, 0, z), 0x93C94E, turn=(0, 9 * x, 0))
        if petals:
            head = ((-0.06, 0.04, 0.04), (0.06, 0.04, 0.04), (0, 0.06, -0.07), (0, -0.04, 0))
            m.add(head, ((0, 1, 2), (1, 0, 3), (2, 1, 3), (0, 2, 3)), (x, height, z), petals, turn=(0, 9 * z, 0), shade=0)
    return m


def rails():
    """Two metres of fence along Z."""
    m = Model()
    for z in (-1, 1):
        m.box((0, 0.55, z), (0.16, 1.1, 0.16), 0x8A5E38, taper=0.8)
    for y, tilt in ((0.42, 0.02), (0.82, -0.02)):
        m.box((0, y, 0), (0.06, 0.14, 2), 0xC99A62, turn=(tilt, 0, 0))
    return m
