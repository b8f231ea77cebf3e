"""The characters' clips. Each gives a pose for a phase from 0 to 1: angles about X, Y and Z by bone.

A character faces +Z, so a positive X swings a limb back and leans the trunk forward. `lift` raises the hips from where
the lower foot touches the ground, and `height` sets them outright.
"""

from math import cos, pi, sin

THIGH, SHIN, ANKLE = 0.38, 0.36, 0.11
SIDES = (("L", 1), ("R", -1))


def arm(side, swing, bend, spread=0.12, wrist=0.0):
    out = spread if side == "L" else -spread
    return {f"UpperArm.{side}": (swing, 0, out), f"LowerArm.{side}": (-bend, 0, 0), f"Hand.{side}": (wrist, 0, 0)}


def leg(side, swing, bend, toe=0.0):
    """The sole stays level unless `toe` points it down."""
    return {
        f"UpperLeg.{side}": (swing, 0, 0),
        f"LowerLeg.{side}": (bend, 0, 0),
        f"Foot.{side}": (toe - swing - bend, 0, 0),
    }


def trunk(lean, twist=0.0):
    return {"Chest": (lean, twist, 0), "Head": (-0.6 * lean, -0.7 * twist, 0)}


def stance(bend):
    return leg("L", -bend - 0.1, 2 * bend) | leg("R", -bend + 0.1, 2 * bend)


def through(t, *keys):
    """Eases through pairs of phase and value."""
    for (t0, a), (t1, b) in zip(keys, keys[1:]):
        if t <= t1:
            return a + (b - a) * (1 - cos(pi * (t - t0) / (t1 - t0))) / 2
    return keys[-1][1]


def stride(t, reach, knee, lean, elbow, squat=0.05):
    pose = trunk(lean, -0.3 * reach * cos(2 * pi * t))
    for side, sign in SIDES:
        ahead, raised = sign * cos(2 * pi * t), max(0, -sign * sin(2 * pi * t))
        pose |= leg(side, -reach * ahead - squat - 0.4 * knee * raised, 2 * squat + knee * raised, 0.4 * raised)
        pose |= arm(side, 0.9 * reach * ahead, elbow - 0.2 * ahead)
    return pose


def idle(t):
    breath = sin(2 * pi * t)
    arms = arm("L", 0, 0.35 + 0.05 * breath, 0.2) | arm("R", 0, 0.4 + 0.05 * breath, 0.2)
    return stance(0.12 + 0.04 * breath) | trunk(0.03 + 0.025 * breath) | arms


def walk(t):
    return stride(t, 0.5, 0.9, 0.06, 0.45)


def run(t):
    return stride(t, 0.85, 1.7, 0.28, 1.25, squat=0.12) | {"lift": 0.2 * cos(2 * pi * t) ** 2}


def crouch(t):
    return stance(0.95 + 0.03 * sin(2 * pi * t)) | trunk(0.55) | arm("L", -0.6, 0.9) | arm("R", -0.6, 0.9)


def crouchWalk(t):
    return stride(t, 0.4, 0.45, 0.55, 1.2, squat=0.85)


def jump(t):
    k = through(t, (0, 0), (0.6, 1))
    arms = arm("L", 0.6 * k, 0.7, 0.6 * k) | arm("R", -1.1 * k, 0.9, 0.4 * k)
    return leg("L", -1.1 * k, 1.6 * k, 0.4) | leg("R", 0.3 * k, 0.6 * k, 0.9) | trunk(0.1) | arms | {"height": 0.85}


def fall(t):
    flap = 0.15 * sin(2 * pi * t)
    arms = arm("L", -0.2, 0.5, 1.2 + flap) | arm("R", -0.2, 0.5, 1.2 - flap)
    return leg("L", -0.5 + flap, 0.8, 0.4) | leg("R", -0.1 - flap, 0.6, 0.4) | arms | {"height": 0.85}


def swim(t):
    pose = {"Hips": (1.15, 0, 0), "Head": (-0.8, 0, 0), "height": 1.15}
    for side, sign in SIDES:
        pose |= leg(side, 0.3 + 0.3 * sign * sin(4 * pi * t), 0.35, 1.4)
        pose |= arm(side, -1.7 - 0.9 * cos(2 * pi * t), 0.6 - 0.6 * sin(2 * pi * t), 0.6 + 0.4 * sin(2 * pi * t))
    return pose


def attack(t):
    swing = through(t, (0, 0), (0.25, -2.7), (0.5, -0.5), (1, 0))
    wrist = through(t, (0, 0), (0.25, 0), (0.5, 1), (1, 0))
    lunge = through(t, (0, 0), (0.25, -0.4), (0.5, 1), (1, 0))
    legs = leg("L", -0.2 - 0.5 * lunge, 0.3 + 0.4 * abs(lunge)) | leg("R", 0.3 * lunge, 0.3)
    return legs | trunk(0.35 * lunge, 0.6 * lunge) | arm("R", swing, 0.45, 0.25, wrist) | arm("L", 0.3 * lunge, 1, 0.3)


def cast(t):
    push = through(t, (0, 0), (0.2, -0.35), (0.45, 1), (0.7, 1), (1, 0))
    arms = arm("L", -1.5 * push, 0.8 - 0.7 * push) | arm("R", 0.5 * push, 0.6, 0.35)
    return stance(0.15 + 0.15 * abs(push)) | trunk(0.15 * push, -0.6 * push) | arms


def hit(t):
    k = through(t, (0, 0), (0.25, 1), (1, 0))
    arms = arm("L", -0.5 * k, 0.7, 0.2 + 0.6 * k) | arm("R", -0.5 * k, 0.7, 0.2 + 0.6 * k)
    return stance(0.12 + 0.25 * k) | {"Chest": (-0.45 * k, 0.2 * k, 0), "Head": (-0.3 * k, 0, 0)} | arms


def death(t):
    sag, down = through(t, (0, 0.1), (0.35, 0.7), (0.8, 0.1)), through(t, (0, 0), (0.2, 0), (0.7, 1), (0.85, 0.94), (1, 1))
    arms = arm("L", -sag, 0.3, 1.2 * down, 1.2 * down) | arm("R", -sag, 0.3, 0.9 * down, 1.2 * down)
    body = {"Hips": (-1.52 * down, 0, 0), "Head": (0.4 * sag, 0.6 * down, 0), "height": 0.86 - 0.2 * sag - 0.66 * down}
    return stance(sag) | arms | body


def wave(t):
    up = through(t, (0, 0), (0.2, 1), (0.8, 1), (1, 0))
    hand = {"UpperArm.L": (0, 0, 0.2 + 1.9 * up), "LowerArm.L": (0, 0, up * (0.7 + 0.5 * sin(8 * pi * t)))}
    return idle(t) | hand | {"Head": (0, 0, -0.15 * up)}


SECONDS = {
    idle: 2.4, walk: 0.8, run: 0.6, jump: 0.4, fall: 0.8, crouch: 2.4, crouchWalk: 1.0,
    swim: 1.2, attack: 0.5, cast: 0.5, hit: 0.4, death: 1.0, wave: 1.6,
}


def hip_height(pose):
    def reach(side):
        swing, bend = pose[f"UpperLeg.{side}"][0], pose[f"LowerLeg.{side}"][0]
        return THIGH * cos(swing) + SHIN * cos(swing + bend)

    return pose.get("height", ANKLE + max(reach("L"), reach("R")) + pose.get("lift", 0))
