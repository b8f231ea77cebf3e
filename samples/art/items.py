"""The village's items as icons, its speakers' portraits, and the models of the herb and the chest."""

import math

import bpy

import characters
from characters import GOLD, LEATHER, STEEL
from modelling import ASSETS, Model, begin, export, node
from rustic import LEAF, PLANK, TIMBER


def herb():
    m = Model()
    leaf = ((0, 0), (0.1, 0.22), (0, 0.48), (-0.1, 0.22))
    for i in range(6):
        m.slab((0, 0, 0), leaf, 0.015, LEAF, turn=(0.9, i * math.pi / 3, 0), vary=0.3)
    for x, z, height in ((0, 0, 0.7), (-0.2, 0.08, 0.5), (0.2, -0.05, 0.55)):
        m.lathe((0, 0, 0), ((0.02, 0), (0.015, height)), LEAF, sides=3, turn=(z / height, 0, -x / height))
        m.lathe((x, height - 0.08, z), ((0.03, 0), (0.12, 0.1), (0.01, 0.26)), 0x86A4FF, sides=5, shade=0)
        m.ball((x, height + 0.17, z), 0.035, 0x40D8FF, sides=4, finish="ice")
    return m


def chest():
    m = Model()
    for x, width, proud, color in ((0, 1.1, 0, PLANK), (-0.36, 0.12, 0.02, TIMBER), (0.36, 0.12, 0.02, TIMBER)):
        side = [((0.35 + proud) * math.cos(a), 0.45 + (0.28 + proud) * math.sin(a)) for a in (i * math.pi / 5 for i in range(6))]
        m.slab((x, 0, 0), side + [(-0.35 - proud, 0), (0.35 + proud, 0)], width, color, turn=(0, 1.571, 0))
    m.box((0, 0.45, 0), (1.12, 0.03, 0.72), TIMBER)
    m.box((0, 0.42, 0.37), (0.16, 0.2, 0.05), GOLD, finish="gilt")
    return m


def cloak():
    m = Model()
    for x in (-2, 2, -1, 1, 0):
        fold = ((0.17 * x - 0.12, 0.03 * x * x), (0.17 * x + 0.12, 0.03 * x * x), (0.07 * x + 0.06, 0.9), (0.07 * x - 0.06, 0.9))
        m.slab((0, 0, -0.03 * abs(x)), fold, 0.1, 0x2FA39A if x % 2 else 0x23857F)
    for x in (-0.2, 0.2, -0.08, 0.08):
        m.ball((x, 0.84 + 0.3 * abs(x), 0.04), 0.12, 0xFFF8EA, sides=5)
    m.ball((0, 0.74, 0.13), 0.065, GOLD)
    return m


def sword():
    m, turn = Model(), (0, 0, -0.785)
    m.slab((0, 0, 0), ((-0.08, 0), (0.08, 0), (0.09, 0.75), (0, 0.95), (-0.09, 0.75)), 0.04, STEEL, turn=turn)
    m.box((0, 0, 0), (0.4, 0.08, 0.1), GOLD, turn=turn)
    m.lathe((0, 0, 0), ((0.07, -0.32), (0.04, -0.24), (0.045, 0)), LEATHER, turn=turn)
    return m


def apple():
    m = Model()
    m.ball((0, 0, 0), 0.4, 0xE0362C)
    m.box((0, 0.45, 0), (0.05, 0.2, 0.05), TIMBER)
    m.slab((0, 0.42, 0), ((0, 0), (0.2, 0), (0.34, 0.16), (0.12, 0.16)), 0.03, LEAF)
    return m


def fang():
    m = Model()
    m.slab((0, 0, 0), ((0.35, -0.5), (0.16, -0.05), (0.18, 0.4), (-0.22, 0.4), (-0.16, -0.05), (0.04, -0.34)), 0.16, 0xF8EFD8)
    m.box((-0.02, 0.38, 0), (0.46, 0.14, 0.22), LEATHER)
    return m


def coins():
    m = Model()
    for i in range(4):
        m.lathe((-0.2 + 0.03 * (i % 2), 0.11 * i, 0), ((0.3, 0), (0.3, 0.09)), GOLD, sides=12, shade=0.5)
    m.lathe((0.2, 0.27, 0.3), ((0.3, 0), (0.27, 0.08)), 0xFFD45C, sides=12, turn=(1.2, 0, 0))
    return m


def picture(name, make, pixels=96, middle=None, span=None):
    """Renders a model from the front, on nothing. By default all of it fits."""
    begin()
    model, scene = make(), bpy.context.scene
    for material in bpy.data.materials:
        colors = material.node_tree.nodes.new("ShaderNodeVertexColor")
        material.node_tree.links.new(colors.outputs[0], material.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
    node(name, model.mesh(name), turn=(0, 0.3, 0))
    low, high = ([pick(p[axis] for p in model.points) for axis in (0, 1)] for pick in (min, max))
    x, y = middle or ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2)
    camera = bpy.data.cameras.new("Camera")
    camera.type, camera.ortho_scale = "ORTHO", span or 1.12 * max(high[0] - low[0], high[1] - low[1])
    scene.camera = node("Camera", camera, (x, y + 0.5, 5), (math.pi / 2 - 0.1, 0, 0))
    sun = bpy.data.lights.new("Sun", "SUN")
    sun.energy = 2.5
    node("Sun", sun, turn=(1.1, -0.5, 0))
    scene.world = bpy.data.worlds.new("World")
    scene.world.color = (0.6, 0.6, 0.65)
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 48, False
    scene.render.resolution_x = scene.render.resolution_y = pixels
    scene.render.film_transparent, scene.render.dither_intensity = True, 0
    scene.view_settings.view_transform = "Standard"
    scene.render.image_settings.compression = 100
    scene.render.filepath = str(ASSETS / f"village/icons/{name}.png")
    bpy.ops.render.render(write_still=True)


def main():
    for make in (herb, chest):
        begin()
        node(make.__name__, make().mesh(make.__name__))
        export(f"village/{make.__name__}.glb")
    for make in (herb, cloak, sword, apple, fang, coins):
        picture(make.__name__, make)
    picture("maud", characters.mage, 160, (0, 1.7), 0.95)
    picture("tom", characters.villager, 160, (0, 1.52), 0.75)
