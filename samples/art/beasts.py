"""A sheep and a wolf on one rig. They stand on their origin and face +Z. A pose is as in `clips.py`."""

import random
from math import cos, pi, sin

from characters import DARK, FORWARD, record, rigged
from clips import SIDES, through
from modelling import Model, begin, export

BACKWARD = (-1.57, 0, 0)
LEGS = {f"{end}.{s}": (0.17 * x, 0.55, z) for end, z in (("Fore", 0.3), ("Hind", -0.33)) for s, x in SIDES}
JOINTS = {"Trunk": (None, (0, 0.6, 0)), "Skull": ("Trunk", (0, 0.72, 0.38)), "Tail": ("Trunk", (0, 0.75, -0.48))}
JOINTS |= {leg: ("Trunk", at) for leg, at in LEGS.items()}


def beast(thigh, color, paws):
    model = Model()
    for model.bone, (x, y, z) in LEGS.items():
        model.lathe((x, 0, z), ((0.045, 0.05), (0.05, 0.28), (thigh, y + 0.08)), color, sides=5)
        model.box((x, 0.04, z + 0.015), (0.1, 0.08, 0.13), paws, taper=0.8)
    return model


def sheep():
    wool, face = 0xFFF8EA, 0x4A3F45
    m = beast(0.07, face, DARK)
    m.bone = "Trunk"
    m.ball((0, 0.66, 0), 0.36, wool, depth=1.45)
    for z in (-0.33, 0, 0.3):
        for a in (-1.7, -0.6, 0.6, 1.7):
            at = (0.22 * sin(a), 0.66 + 0.22 * cos(a), z + random.uniform(-0.05, 0.05))
            m.ball(at, random.uniform(0.19, 0.23), wool, sides=5, turn=(random.random(), a, 0), vary=0.1, shade=0.12)
    m.bone = "Tail"
    m.ball((0, 0.72, -0.58), 0.1, wool, sides=5)
    m.bone = "Skull"
    m.lathe((0, 0.9, 0.46), ((0.12, 0), (0.16, 0.14), (0.085, 0.38)), face, sides=6, turn=(1.9, 0, 0), shade=0)
    m.ball((0, 1, 0.53), 0.15, wool, squash=0.7, sides=6)
    for _, x in SIDES:
        m.box((0.21 * x, 0.89, 0.54), (0.18, 0.07, 0.04), face, turn=(0, 0, -0.35 * x))
        m.box((0.095 * x, 0.9, 0.66), (0.06, 0.06, 0.06), 0xFFFFFF)
        m.box((0.105 * x, 0.9, 0.68), (0.045, 0.035, 0.035), 0x000000)
    return m


def wolf():
    fur, back, pale = 0x7C8496, 0x4B5163, 0xDDE0E6
    m = beast(0.12, fur, pale)
    m.bone = "Trunk"
    m.lathe((0, 0.68, 0), ((0.1, -0.55), (0.2, -0.38), (0.17, -0.1), (0.26, 0.25), (0.16, 0.48)), fur, sides=6, turn=FORWARD)
    m.lathe((0, 0.8, 0.5), ((0.14, 0), (0.29, 0.22), (0.05, 0.7)), back, sides=5, turn=BACKWARD)
    m.ball((0, 0.62, 0.42), 0.16, pale, sides=5)
    m.bone = "Tail"
    m.lathe((0, 0.76, -0.48), ((0.04, 0), (0.11, 0.28), (0.01, 0.6)), back, sides=5, turn=(-2, 0, 0))
    m.bone = "Skull"
    m.ball((0, 0.9, 0.6), 0.2, fur, squash=0.85, sides=6)
    m.lathe((0, 0.85, 0.7), ((0.11, 0), (0.065, 0.26)), pale, sides=4, turn=FORWARD)
    m.box((0, 0.89, 0.96), (0.06, 0.05, 0.05), DARK)
    for _, x in SIDES:
        m.lathe((0.11 * x, 1, 0.55), ((0.08, 0), (0.005, 0.22)), back, sides=4, turn=(0, 0, -0.2 * x))
        m.box((0.085 * x, 0.95, 0.755), (0.06, 0.03, 0.03), DARK, turn=(0, 0, 0.35 * x), finish="sun")
    return m


def pose(swings=(0, 0, 0, 0), trunk=(0, 0, 0), nod=0.0, lift=0.0):
    return {leg: (swing, 0, 0) for leg, swing in zip(LEGS, swings)} | {"Trunk": trunk, "Skull": (nod, 0, 0), "lift": lift}


def graze(t):
    return pose(nod=through(t, (0, 0), (0.2, 0), (0.35, 1.15), (0.5, 1), (0.65, 1.2), (0.8, 1.05), (1, 0)))


def pant(t):
    return pose(nod=0.1 + 0.08 * sin(2 * pi * t))


def walk(t):
    swing = 0.45 * sin(2 * pi * t)
    return pose((swing, -swing, -swing, swing), nod=0.06 * cos(4 * pi * t))


def run(t):
    swings = [0.85 * sin(2 * pi * (t + lag)) for lag in (0, 0.08, 0.45, 0.53)]
    return pose(swings, (0.12 * cos(2 * pi * t), 0, 0), -0.1 * cos(2 * pi * t), 0.05 - 0.05 * sin(2 * pi * t))


def bite(t):
    leap = through(t, (0, 0), (0.3, -0.4), (0.6, 1), (1, 0))
    return pose((-leap, -leap, 0.7 * leap, 0.7 * leap), (-0.45 * leap, 0, 0), 0.6 * abs(leap), 0.2 * leap)


def death(t):
    down = through(t, (0, 0), (0.7, 1), (0.85, 0.93), (1, 1))
    return pose((-0.5 * down, -0.2 * down, 0.5 * down, 0.2 * down), (0, 0, 1.5 * down), 0.4 * down, -0.38 * down)


def build(make, moves, keys=12):
    begin()
    rig = rigged(make(), JOINTS)
    for name, (clip, seconds) in ({"walk": (walk, 0.8), "run": (run, 0.5)} | moves).items():
        poses = [clip(i / keys) for i in range(keys + 1)]
        record(rig, JOINTS, name, seconds, poses, [each["lift"] for each in poses])
    export(f"village/{make.__name__}.glb")


def main():
    build(sheep, {"idle": (graze, 4)})
    build(wolf, {"idle": (pant, 0.8), "attack": (bite, 0.6), "death": (death, 0.8)})
