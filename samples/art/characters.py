"""Five characters on one rig. They are about 1.8 m tall, stand on their origin and face +Z."""

import bpy
from mathutils import Euler, Vector

import clips
from clips import SIDES
from modelling import TO_BLENDER, Model, begin, export, node

HIPS = clips.ANKLE + clips.SHIN + clips.THIGH
STEEL, GOLD, LEATHER, SKIN, DARK = 0xC9D3DE, 0xF2B93B, 0x6B4226, 0xF0B98D, 0x23202B
FORWARD = (1.57, 0, 0)

JOINTS = {
    "Hips": (None, (0, HIPS, 0)),
    "Chest": ("Hips", (0, 1.0, 0)),
    "Neck": ("Chest", (0, 1.36, 0)),
    "Head": ("Neck", (0, 1.43, 0)),
}
IMP_JOINTS = {
    "Tail1": ("Hips", (0, 0.85, -0.1)),
    "Tail2": ("Tail1", (0, 0.85, -0.38)),
    "Tail3": ("Tail2", (0, 0.85, -0.66)),
}
for s, x in SIDES:
    JOINTS |= {
        f"UpperArm.{s}": ("Chest", (0.27 * x, 1.3, 0)),
        f"LowerArm.{s}": (f"UpperArm.{s}", (0.27 * x, 1.05, 0)),
        f"Hand.{s}": (f"LowerArm.{s}", (0.27 * x, 0.83, 0)),
        f"UpperLeg.{s}": ("Hips", (0.11 * x, HIPS, 0)),
        f"LowerLeg.{s}": (f"UpperLeg.{s}", (0.11 * x, HIPS - clips.THIGH, 0)),
        f"Foot.{s}": (f"LowerLeg.{s}", (0.11 * x, clips.ANKLE, 0)),
    }
    IMP_JOINTS |= {f"Wing1.{s}": ("Chest", (0.08 * x, 1.25, -0.13)), f"Wing2.{s}": (f"Wing1.{s}", (0.45 * x, 1.45, -0.17))}


class Figure(Model):
    """A plain body, on whose bones clothes and gear are then put."""

    def __init__(self, skin, shirt, legs, boots, gloves, eyes="matte"):
        super().__init__()
        self.on("Hips").lathe((0, 0, 0), ((0.25, 0.68), (0.19, 1.02)), shirt, depth=0.75)
        self.lathe((0, 0, 0), ((0.215, 0.93), (0.205, 1.01)), LEATHER, depth=0.78)
        self.box((0, 0.97, 0.155), (0.08, 0.08, 0.03), GOLD, finish="metal")
        self.on("Chest").lathe((0, 0, 0), ((0.18, 0.98), (0.25, 1.27), (0.13, 1.38)), shirt, depth=0.7)
        self.on("Neck").lathe((0, 0, 0), ((0.07, 1.33), (0.07, 1.47)), skin, sides=6)
        self.on("Head").ball((0, 1.6, 0.01), 0.2, skin, shade=0.1)
        self.box((0, 1.56, 0.19), (0.04, 0.06, 0.05), skin, taper=0.6)
        for s, x in SIDES:
            self.on("Head").box((0.065 * x, 1.61, 0.175), (0.04, 0.055, 0.02), DARK, finish=eyes)
            self.on(f"UpperArm.{s}").limb(0.27 * x, 1.02, 1.35, 0.06, 0.08, shirt)
            self.on(f"LowerArm.{s}").limb(0.27 * x, 0.83, 1.07, 0.055, 0.07, gloves)
            self.on(f"Hand.{s}").ball((0.27 * x, 0.78, 0), 0.075, skin, sides=6)
            self.on(f"UpperLeg.{s}").limb(0.11 * x, 0.43, 0.88, 0.075, 0.1, legs)
            self.on(f"LowerLeg.{s}").limb(0.11 * x, 0.08, 0.48, 0.07, 0.095, boots)
            self.on(f"Foot.{s}").box((0.11 * x, 0.06, 0.05), (0.15, 0.12, 0.28), boots, taper=0.8)

    def on(self, bone):
        self.bone = bone
        return self

    def limb(self, x, low, high, low_radius, high_radius, color):
        self.lathe((x, 0, 0), ((low_radius, low), (high_radius, high)), color, sides=6)

    def armour(self, metal, crest):
        self.on("Chest").lathe((0, 0, 0), ((0.21, 1.04), (0.27, 1.27), (0.15, 1.39)), metal, depth=0.74, finish="metal")
        for s, x in SIDES:
            self.on(f"UpperArm.{s}").ball((0.3 * x, 1.32, 0), 0.125, metal, squash=0.7, sides=6, finish="metal")
            self.on("Head").box((0.165 * x, 1.55, 0.03), (0.04, 0.22, 0.22), metal, finish="metal")
        self.lathe((0, 0, 0.01), ((0.215, 1.66), (0.19, 1.76), (0.07, 1.83)), metal, finish="metal")
        self.box((0, 1.56, -0.15), (0.32, 0.24, 0.07), metal, finish="metal")
        plume = ((-0.1, 0), (0.12, -0.05), (0.22, -0.28), (0.34, -0.1), (0.22, 0.13), (0, 0.2), (-0.18, 0.14))
        self.slab((0, 1.8, 0), plume, 0.06, crest, turn=(0, 1.57, 0))

    def cape(self, color):
        outline = ((-0.29, -0.68), (0, -0.74), (0.29, -0.68), (0.17, 0), (-0.17, 0))
        self.on("Chest").slab((0, 1.37, -0.16), outline, 0.03, color, turn=(0.2, 0, 0))

    def sword(self, metal):
        grip = (-0.27, 0.78, 0)
        blade = ((0.045, 0.1), (0.06, 0.65), (0.005, 0.82))
        self.on("Hand.R").lathe(grip, blade, metal, sides=4, turn=FORWARD, finish="metal")
        self.box((-0.27, 0.78, 0.1), (0.06, 0.26, 0.04), GOLD, finish="metal")


def knight():
    f = Figure(SKIN, 0x2A62C9, 0x39405A, LEATHER, LEATHER)
    f.armour(STEEL, 0xE0362C)
    f.cape(0xD12F2A)
    f.sword(STEEL)
    outward = (0, 0, -1.57)
    f.on("LowerArm.L").lathe((0.33, 0.93, 0), ((0.27, 0), (0.27, 0.03)), GOLD, sides=10, turn=outward, finish="metal")
    f.lathe((0.33, 0.93, 0), ((0.23, 0.03), (0.07, 0.08)), 0x2A62C9, sides=10, turn=outward)
    return f


def mage():
    f = Figure(0xB97A50, 0x7A45C8, 0x2E2547, DARK, 0xF1E6CF)
    f.cape(0x1FA596)
    f.on("Head").ball((0, 1.56, -0.07), 0.21, 0xF1EEF5, squash=1.15)
    f.lathe((0, 1.7, 0), ((0.38, -0.02), (0.19, 0.05), (0.09, 0.27), (0.01, 0.46)), 0x5B32A3, turn=(-0.2, 0, 0))
    f.lathe((0, 1.7, 0), ((0.205, 0.04), (0.175, 0.1)), GOLD, turn=(-0.2, 0, 0), finish="metal")
    f.on("Hand.R").lathe((-0.27, 0.78, 0), ((0.02, -0.45), (0.035, 0.8)), LEATHER, sides=5, turn=FORWARD)
    f.lathe((-0.27, 0.78, 0), ((0.01, 0.76), (0.09, 0.88), (0.01, 1.05)), 0x40D8FF, sides=4, turn=FORWARD, finish="ice")
    return f


def villager():
    f = Figure(SKIN, 0xD9C9A3, 0x6F7F4B, LEATHER, SKIN)
    f.on("Head").ball((0, 1.66, -0.035), 0.205, 0x7A4A25, squash=0.8)
    return f


def guard():
    f = Figure(0x2F3B3A, 0x24504C, 0x2F3B3A, 0x3F8C7A, 0x3F8C7A, eyes="ember")
    f.armour(0x4FA890, DARK)
    f.on("Chest").ball((0, 1.22, 0.17), 0.06, 0xFF7A1E, sides=4, finish="ember")
    f.sword(0xB5763A)
    return f


def imp():
    red, membrane, horn = 0xD8402F, 0x7C1F3A, 0xF3E3C0
    f = Figure(red, 0xA82A2A, 0x4A1626, DARK, red, eyes="sun")
    for s, x in SIDES:
        f.on("Head").lathe((0.11 * x, 1.72, 0.03), ((0.06, 0), (0.005, 0.3)), horn, sides=5, turn=(0, 0, -0.45 * x))
        inner = ((0, 0), (0.08, -0.35), (0.38, -0.22), (0.38, 0.22))
        outer = ((0, 0), (0, -0.42), (0.2, -0.56), (0.27, -0.25), (0.56, -0.3), (0.3, 0.2))
        for bone, outline in ((f"Wing1.{s}", inner), (f"Wing2.{s}", outer)):
            f.on(bone).slab(IMP_JOINTS[bone][1], outline, 0.025, membrane, turn=(0, 1.57 - 1.45 * x, 0))
    for i in range(3):
        bone, thick = f"Tail{i + 1}", 0.06 - 0.014 * i
        f.on(bone).lathe(IMP_JOINTS[bone][1], ((thick, 0), (thick - 0.012, 0.3)), red, sides=5, turn=(-1.57, 0, 0))
    f.lathe((0, 0.85, -0.93), ((0.1, 0), (0.005, 0.2)), 0xFF7A1E, sides=4, turn=(-1.57, 0, 0), finish="ember")
    return f


def skeleton(joints):
    """Every bone points up, so that its own axes are the game's."""
    rig = node("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, at) in joints.items():
        bone = rig.data.edit_bones.new(name)
        bone.head = TO_BLENDER @ Vector(at)
        bone.tail = bone.head + Vector((0, 0, 0.1))
        bone.parent = rig.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def record(rig, joints, name, seconds, poses, lifts):
    """Adds a clip of evenly spaced poses, in each of which the first of the joints is lifted by so much."""
    action = bpy.data.actions.new(name)
    action.id_root = "OBJECT"
    frames = seconds * bpy.context.scene.render.fps

    def channel(bone, path, values):
        for axis in range(len(values[0])):
            curve = action.fcurves.new(f'pose.bones["{bone}"].{path}', index=axis, action_group=bone)
            for i, value in enumerate(values):
                curve.keyframe_points.insert(frames * i / (len(values) - 1), value[axis]).interpolation = "LINEAR"

    channel(next(iter(joints)), "location", [(0, lift, 0) for lift in lifts])
    for bone in joints:
        if bone in poses[0]:
            channel(bone, "rotation_quaternion", [Euler(pose[bone]).to_quaternion() for pose in poses])
    rig.animation_data_create().nla_tracks.new().strips.new(action.name, 0, action)
    rig.animation_data.nla_tracks[-1].name = action.name


def rigged(model, joints):
    """Adds a model on a skeleton to the scene, and returns the skeleton."""
    rig = skeleton(joints)
    body = node("Body", model.mesh("Body"))
    body.parent = rig
    body.modifiers.new("Rig", "ARMATURE").object = rig
    for bone in joints:
        body.vertex_groups.new(name=bone).add([i for i, b in enumerate(model.bones) if b == bone], 1, "REPLACE")
    return rig


def build(make, moves, joints=JOINTS, keys=12):
    begin()
    rig = rigged(make(), joints)
    for clip in (clips.idle, clips.walk, clips.run, *moves):
        poses = [clip(i / keys) for i in range(keys + 1)]
        record(rig, joints, clip.__name__, clips.SECONDS[clip], poses, [clips.hip_height(pose) - HIPS for pose in poses])
    export(f"characters/{make.__name__}.glb")


def main():
    everything = [clip for clip in clips.SECONDS if clip not in (clips.idle, clips.walk, clips.run)]
    build(knight, everything)
    build(mage, everything)
    build(villager, [clips.wave])
    build(guard, [clips.attack, clips.hit, clips.death])
    build(imp, [clips.cast, clips.hit, clips.death], JOINTS | IMP_JOINTS)
