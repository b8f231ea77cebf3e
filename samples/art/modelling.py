"""Flat-shaded shapes with vertex colours, in the game's axes: +Y is up, and lengths are metres."""

import math
import pathlib
import random

import bpy
import numpy
from mathutils import Euler, Matrix, Vector

numpy.bool = bool  # Blender 3.4's exporter uses this alias, which newer NumPy lacks.

ASSETS = pathlib.Path(__file__).resolve().parent.parent / "src/main/resources/assets"
TO_BLENDER = Matrix.Rotation(math.pi / 2, 4, "X")


def rgb(code):
    """The linear colour of an sRGB code such as 0xff8800."""
    return Vector([((code >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)])


def material(name, roughness=0.85, metallic=0.0, glow=None, strength=1.0, alpha=1.0):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    made.use_backface_culling = True
    made.blend_method = "BLEND" if alpha < 1 else "OPAQUE"
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = roughness
    inputs["Metallic"].default_value = metallic
    inputs["Alpha"].default_value = alpha
    if glow is not None:
        inputs["Emission"].default_value = (*rgb(glow), 1)
        inputs["Emission Strength"].default_value = strength
    return made


def begin():
    """Empties the scene, and makes the materials that shapes name."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    random.seed(1)
    material("matte")
    material("metal", roughness=0.38, metallic=0.55)
    material("water", roughness=0.12, alpha=0.72)
    material("ember", glow=0xFF6410, strength=1.7)
    material("sun", glow=0xFFC850, strength=2.5)
    material("gilt", roughness=0.35, metallic=0.5, glow=0xFF9800, strength=0.45)
    material("ice", glow=0x40D8FF, strength=3)


def placed(at, turn=(0, 0, 0)):
    return Matrix.Translation(at) @ Euler(turn).to_matrix().to_4x4()


def node(name, data=None, at=(0, 0, 0), turn=(0, 0, 0), scale=(1, 1, 1), **properties):
    """Adds an object with custom properties to the scene."""
    made = bpy.data.objects.new(name, data)
    made.matrix_world = TO_BLENDER @ placed(at, turn) @ Matrix.Diagonal((*scale, 1)) @ TO_BLENDER.inverted()
    for key, value in properties.items():
        made[key] = value
    bpy.context.collection.objects.link(made)
    return made


class Model:
    """Collects shapes into one mesh. Each is darker towards its foot, and follows the current `bone`."""

    def __init__(self):
        self.points, self.colors, self.bones, self.faces, self.finishes = [], [], [], [], []
        self.bone = None

    def add(self, points, faces, at, color, turn=(0, 0, 0), finish="matte", vary=0.0, shade=0.25):
        points = [placed(at, turn) @ Vector(point) for point in points]
        low, high = min(p.y for p in points), max(p.y for p in points)
        tone = rgb(color) * (1 - vary * random.random())
        self.faces += [[len(self.points) + corner for corner in face] for face in faces]
        self.finishes += [finish] * len(faces)
        self.colors += [tone * (1 - shade * (high - p.y) / max(high - low, 0.1)) for p in points]
        self.bones += [self.bone] * len(points)
        self.points += points

    def loft(self, rings, at, color, **style):
        """Joins rings of equally many points, from the lowest up, and closes both ends."""
        n, top = len(rings[0]), len(rings[0]) * (len(rings) - 1)
        walls = [(r + i, r + (i + 1) % n, r + n + (i + 1) % n, r + n + i) for r in range(0, top, n) for i in range(n)]
        ends = [range(n - 1, -1, -1), range(top, top + n)]
        self.add([point for ring in rings for point in ring], walls + ends, at, color, **style)

    def box(self, at, size, color, taper=1.0, **style):
        """A box around `at`, whose top is `taper` times as wide as its bottom."""
        x, y, z = (side / 2 for side in size)
        corners = ((-x, z), (x, z), (x, -z), (-x, -z))
        self.loft([[(a * k, h, b * k) for a, b in corners] for h, k in ((-y, 1), (y, taper))], at, color, **style)

    def lathe(self, at, profile, color, sides=8, depth=1.0, **style):
        """Turns pairs of radius and height around Y. `depth` squashes it along Z."""
        angles = [2 * math.pi * (i + 0.5) / sides for i in range(sides)]
        rings = [[(r * math.sin(a), y, depth * r * math.cos(a)) for a in angles] for r, y in profile]
        self.loft(rings, at, color, **style)

    def ball(self, at, radius, color, squash=1.0, **style):
        profile = ((0.35, -0.95), (0.92, -0.4), (0.92, 0.4), (0.35, 0.95))
        self.lathe(at, [(r * radius, y * radius * squash) for r, y in profile], color, **style)

    def slab(self, at, outline, thickness, color, **style):
        """Extrudes an anticlockwise outline in X and Y along Z."""
        self.loft([[(x, y, z) for x, y in outline] for z in (-thickness / 2, thickness / 2)], at, color, **style)

    def mesh(self, name):
        made = bpy.data.meshes.new(name)
        made.from_pydata([TO_BLENDER @ point for point in self.points], [], self.faces)
        used = sorted(set(self.finishes))
        for finish in used:
            made.materials.append(bpy.data.materials[finish])
        for polygon, finish in zip(made.polygons, self.finishes):
            polygon.material_index = used.index(finish)
        layer = made.color_attributes.new("Color", "FLOAT_COLOR", "POINT")
        for vertex, color in zip(layer.data, self.colors):
            vertex.color = (*color, 1)
        made.color_attributes.active_color = layer
        made.color_attributes.render_color_index = 0
        return made


def export(path):
    """Writes the scene under the assets. It has no normals, so it is small and is drawn with flat faces."""
    (ASSETS / path).parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(
        filepath=str(ASSETS / path),
        export_normals=False,
        export_texcoords=False,
        export_extras=True,
        export_lights=True,
        export_force_sampling=False,
    )
