package dev.colonnade.gameplay.player.internal.camera;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.HoldLookup;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.actor.internal.Holds;
import dev.colonnade.gameplay.entity.Playable;
import dev.colonnade.gameplay.player.AimLookup;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.internal.config.PlayerCameraConfig;
import dev.colonnade.gameplay.player.internal.entity.AimLimits;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateLookup;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Layers;
import dev.colonnade.render.LayersLookup;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Works out one player's view in one simulation. */
final class ViewFollower {
    /** A share of the player's height. */
    private static final float EYE = 0.92f;

    private static final double CROUCH_SECONDS = 0.08;
    private static final float NEAR = 0.1f;

    /** Nearer than this, the player's own head would fill the view. */
    private static final float TOO_CLOSE = 0.6f;

    private final Simulation simulation;
    private final PlayerCameraConfig setup;
    private final Query players;
    private final PlayerLookup indices;
    private final AimLookup aims;
    private final LocomotionStateLookup poises;
    private final HoldLookup holds;
    private final VitalsLookup vitals;
    private final LayersLookup layers;
    private final CharacterBodyLookup bodies;
    private final WorldTransforms transforms;
    private final CameraBoom boom;
    private final Vector3d head = new Vector3d();
    private final Vector3d eye = new Vector3d();
    private final Vector3d shownEye = new Vector3d();
    private final Vector3f scratch = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private Optional<Camera> view = Optional.empty();
    private long player = Entities.NONE;
    private long seenTick;
    private float waitingYaw;
    private float waitingPitch;
    private double eyeHeight = Double.NaN;

    ViewFollower(Simulation simulation, PlayerCameraConfig setup) {
        this.simulation = simulation;
        this.setup = setup;
        players = simulation.query(Filter.with(Playable.class));
        indices = simulation.access(PlayerLookup.class);
        aims = simulation.access(AimLookup.class);
        poises = simulation.access(LocomotionStateLookup.class);
        holds = simulation.access(HoldLookup.class);
        vitals = simulation.access(VitalsLookup.class);
        layers = simulation.access(LayersLookup.class);
        bodies = simulation.access(CharacterBodyLookup.class);
        transforms = simulation.service(WorldTransforms.class);
        boom = new CameraBoom(simulation.service(Physics.class), setup);
        seenTick = simulation.tick();
    }

    /** Looks for the player of this index, and returns it or {@link Entities#NONE}. */
    long find(int index) {
        players.refresh();
        player = Entities.NONE;
        for (int i = 0; i < players.size() && player == Entities.NONE; i++) {
            player = indices.index(players.get(i)) == index ? players.get(i) : Entities.NONE;
        }
        return player;
    }

    /** Follows this entity if it is a player, and returns it or {@link Entities#NONE}. */
    long take(long entity) {
        player = poises.has(entity) ? entity : Entities.NONE;
        return player;
    }

    CameraMode mode() {
        return aims.has(player) ? aims.mode(player) : CameraMode.NONE;
    }

    boolean isInDialogue() {
        return holds.has(player) && (holds.reasons(player) & Hold.DIALOGUE) != 0;
    }

    /** The layers that a picture from an absolute camera should leave out. */
    int hiddenLayers(Camera shown) {
        boolean inside = head.distance(eye.set(shown.position()).add(shown.remainder())) < TOO_CLOSE;
        return inside ? layers.mask(player) & ~Layers.DEFAULTS.mask() : 0;
    }

    /** Stores the local middle of the player's capsule. */
    Vector3f middle(Vector3f result) {
        return transforms.position(player, result).add(0, bodies.centerY(player), 0);
    }

    Optional<Camera> view() {
        return view;
    }

    /** Adds a frame's mouse movement to what waits for a step, so that the view turns before that. A step takes it all. */
    void hear(Actions actions, int index) {
        if (simulation.tick() != seenTick
                || !mode().looksAround()
                || Holds.isHeld(player, holds)
                || vitals.healthCurrent(player) <= 0) {
            seenTick = simulation.tick();
            waitingYaw = 0;
            waitingPitch = 0;
        } else if (!simulation.isPaused()) {
            waitingYaw -= actions.value(Controls.LOOK_RIGHT, index);
            waitingPitch -= actions.value(Controls.LOOK_DOWN, index);
        }
    }

    void follow(float interpolation, double seconds) {
        CameraMode mode = mode();
        if (mode == CameraMode.NONE) {
            view = Optional.empty();
            return;
        }
        transforms.drawnAbsolute(player, interpolation, head).add(0, easeEyeHeight(seconds), 0);
        float distance = 0;
        if (mode == CameraMode.TOP_DOWN) {
            rotation.rotationX(-setup.topDownPitch());
            distance = setup.topDownDistance();
        } else {
            float toCome = 1 - interpolation;
            rotation.rotationY(aims.yaw(player) + waitingYaw - poises.turnedYaw(player) * toCome)
                    .rotateX(AimLimits.limitPitch(
                            mode, aims.pitch(player) + waitingPitch - poises.turnedPitch(player) * toCome));
        }
        scratch.set(0, 0, distance);
        if (mode == CameraMode.THIRD_PERSON) {
            WorldOrigin origin = transforms.origin();
            scratch.set(head.x - origin.x(), head.y - origin.y(), head.z - origin.z());
            boom.extend(scratch, rotation, seconds, scratch);
        }
        head.add(rotation.transform(scratch), eye);
        if (view.isEmpty()
                || !eye.equals(shownEye)
                || !rotation.equals(view.get().rotation())) {
            shownEye.set(eye);
            view = Optional.of(new Camera(eye, rotation, setup.fov(), NEAR, Float.POSITIVE_INFINITY));
        }
    }

    private double easeEyeHeight(double seconds) {
        double goal = bodies.centerY(player) + (EYE - 0.5) * bodies.height(player);
        double left = (eyeHeight - goal) * Math.exp(-seconds / CROUCH_SECONDS);
        eyeHeight = Math.abs(left) > 1e-4 ? goal + left : goal;
        return eyeHeight;
    }
}
