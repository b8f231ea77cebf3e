package dev.colonnade.gameplay.character.internal;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.PoseAdjuster;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.actor.internal.ModelUrl;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.character.MotionOverridesLookup;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.internal.config.CharacterMotionConfig;
import dev.colonnade.gameplay.entity.AnimatedProp;
import dev.colonnade.gameplay.entity.CharacterEntity;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.player.PlayerMotionLookup;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.collections.Long2ObjectHashMap;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Adjusts the poses of one simulation's near characters as they are drawn. Its clock is the moment that is drawn, so a pause holds
 * everything, and asking for a pose twice gives the same.
 */
final class CharacterPoses implements SimulationService, PoseAdjuster {
    /** A character that has not been drawn near for this long is forgotten. */
    private static final float MEMORY_SECONDS = 1;

    /** What is kept of one character from frame to frame. */
    private static final class Memory {
        final long entity;
        final BodyMeasurements body;
        final FootIk.Stance stance = new FootIk.Stance();
        final Vector2f look = new Vector2f();
        final GazeTargets.Focus focus = new GazeTargets.Focus();
        final Sway.Swing swing = new Sway.Swing();
        double seenAt;

        /** Reading a {@link MotionOverrides} makes garbage, so these are read again only when one has been written. */
        long motionVersion = -1;

        boolean placesFeet;
        boolean looks;

        Memory(long entity, BodyMeasurements body, double now) {
            this.entity = entity;
            this.body = body;
            seenAt = now;
        }
    }

    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            WorldTransforms transforms,
            Ground ground,
            Chunks characters,
            MotionOverridesLookup motions,
            PlayerMotionLookup players,
            GazeTargets targets,
            FootIk feet) {}

    private final CharacterMotionConfig choices;
    private final CharacterMeshes models;
    private final Long2ObjectHashMap<Memory> byEntity = new Long2ObjectHashMap<>();
    private final List<Memory> all = new ArrayList<>();
    private final WorldPose puppet = new WorldPose();
    private final LookIk look = new LookIk();
    private final Sway sway = new Sway();
    private final Vector3f hips = new Vector3f();
    private final Vector3d place = new Vector3d();
    private final Consumer<ChunkView> noteVersion = this::noteVersion;
    private long motionVersion;

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    CharacterPoses(CharacterMotionConfig choices, CharacterMeshes models) {
        this.choices = choices;
        this.models = models;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        Ground ground = simulation.service(Ground.class);
        parts = new Parts(
                simulation,
                simulation.service(WorldTransforms.class),
                ground,
                simulation.chunks(Filter.with(CharacterEntity.class)),
                simulation.access(MotionOverridesLookup.class),
                simulation.access(PlayerMotionLookup.class),
                new GazeTargets(simulation, models, choices.lookCamera()),
                new FootIk(ground::groundUnder));
        Scene.of(simulation).vary(CharacterEntity.class, Physique.class, models::shaped);
        Scene.of(simulation).vary(AnimatedProp.class, ModelUrl.class, (_, source) -> models.marked(source));
        simulation.service(Animations.class).addAdjuster(this);
    }

    @Override
    public void adjust(long entity, Pose pose, float interpolation) {
        BodyMeasurements body = parts.motions.has(entity) ? models.bodyOf(pose.rig()) : null;
        if (body == null) {
            return;
        }
        double now = timeAt(interpolation);
        Memory memory = recall(entity, body, now);
        float seconds = (float) Math.max(0, now - memory.seenAt);
        memory.seenAt = now;

        parts.transforms.drawnMatrix(entity, interpolation, puppet.world);
        puppet.takeUp(pose);
        parts.feet.apply(puppet, body, memory.stance, footingOf(memory), seconds);
        Vector3fc target = memory.looks ? parts.targets.of(entity, memory.focus, interpolation) : null;
        look.apply(puppet, body, memory.look, target, seconds);
        if (!body.swaying.isEmpty()) {
            sway.apply(
                    puppet, body, memory.swing, parts.transforms.drawnAbsolute(entity, interpolation, place), seconds);
        }
        puppet.takeUp(null);
    }

    @Override
    public void settle() {
        if (!all.isEmpty()) {
            parts.characters.forEach(noteVersion);
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            Memory memory = all.get(i);
            if (!parts.simulation.isAlive(memory.entity) || Math.abs(timeAt(0) - memory.seenAt) > MEMORY_SECONDS) {
                byEntity.remove(memory.entity);
                all.set(i, all.getLast());
                all.removeLast();
            }
        }
    }

    /** How many characters it keeps anything for. */
    int remembered() {
        return byEntity.size();
    }

    private void noteVersion(ChunkView chunk) {
        motionVersion = Math.max(motionVersion, chunk.version(MotionOverrides.class));
    }

    private double timeAt(float interpolation) {
        return (parts.simulation.tick() + (double) interpolation) * parts.simulation.stepSeconds();
    }

    private Memory recall(long entity, BodyMeasurements body, double now) {
        Memory memory = byEntity.get(entity);
        if (memory == null || !memory.body.equals(body)) {
            memory = new Memory(entity, body, now);
            all.remove(byEntity.put(entity, memory));
            all.add(memory);
        }
        if (memory.motionVersion != motionVersion) {
            memory.motionVersion = motionVersion;
            memory.placesFeet = body.isBiped && requireNonNullElse(parts.motions.feet(entity), choices.feet());
            memory.looks = requireNonNullElse(parts.motions.look(entity), choices.look());
        }
        return memory;
    }

    private FootIk.Footing footingOf(Memory memory) {
        long entity = memory.entity;
        if (!memory.placesFeet) {
            return FootIk.Footing.LOOSE;
        } else if (parts.players.has(entity)) {
            boolean stands = parts.players.grounded(entity) && !parts.players.swimming(entity);
            return stands ? FootIk.Footing.STANDING : FootIk.Footing.LOOSE;
        }
        puppet.world.transformPosition(hips.set(0, memory.body.floor + memory.body.hipHeight, 0));
        boolean isDeep = parts.ground.waterSurfaceAt(hips.x, hips.z, hips.y) > hips.y;
        return isDeep ? FootIk.Footing.LOOSE : FootIk.Footing.UNKNOWN;
    }
}
