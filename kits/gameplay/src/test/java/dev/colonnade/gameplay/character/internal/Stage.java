package dev.colonnade.gameplay.character.internal;

import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Bones;
import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.entity.CharacterEntity;
import dev.colonnade.gameplay.entity.GazeBehaviorOps;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.ground.Landscape;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.logging.Logger;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A game with one character at the origin, on ground that a test shapes, and the means to measure how it is drawn. */
final class Stage implements AutoCloseable, Landscape {
    @EntityClass
    interface Actor extends CharacterEntity {
        MeshSource MESH = new Doll();
    }

    final TestGame game;
    final Simulation simulation;
    long actor;
    DoubleBinaryOperator heights = (_, _) -> 0;
    String biome = "";
    double water = Double.NaN;

    Stage(Path folder) {
        this(folder, "{}", _ -> {});
    }

    Stage(Path folder, String yaml, Consumer<EngineBuilder> settings) {
        game = TestGame.open(
                folder, TestGame.read(folder, yaml), Simulation.builder("test").entityClasses(Actor.class), settings);
        simulation = game.simulation();
        simulation.service(Ground.class).setLandscape(this);
        actor = simulation.spawn(Actor.class);
    }

    @Override
    public double heightAt(double x, double z) {
        return heights.applyAsDouble(x, z);
    }

    @Override
    public String biomeAt(double x, double z) {
        return biome;
    }

    @Override
    public double waterAt(double x, double z) {
        return water;
    }

    /** Runs frames, drawing the actor before and after each. */
    void run(int frames) {
        pose();
        for (int i = 0; i < frames; i++) {
            game.frames(1);
            pose();
        }
    }

    void play(Cue cue) {
        simulation
                .access(AnimatorOps.class)
                .animate(actor, cue.withFadeSeconds(0).restart());
    }

    void lookAt(Gaze.Layer layer, Gaze.Target target) {
        simulation.access(GazeBehaviorOps.class).lookAt(actor, layer, target);
    }

    Pose pose() {
        return simulation.service(Bones.class).drawnPose(actor, 1);
    }

    Mesh meshOf(long entity) {
        return simulation.service(EntityMeshes.class).meshOf(entity).orElseThrow();
    }

    Matrix4f drawn(String bone) {
        Pose pose = pose();
        return simulation
                .service(WorldTransforms.class)
                .matrix(actor, new Matrix4f())
                .mul(pose.matrix(pose.skeleton().indexOf(bone), new Matrix4f()));
    }

    Vector3f at(String bone) {
        return drawn(bone).getTranslation(new Vector3f());
    }

    Vector3f sole(String side) {
        return drawn("Foot." + side).transformPosition(new Vector3f(Doll.SOLE));
    }

    /** Of a doll's bone, in degrees to the left of -Z. */
    double yaw(String bone) {
        Matrix4f matrix = drawn(bone);
        return Math.toDegrees(Math.atan2(matrix.m20(), matrix.m22()));
    }

    /** In degrees upwards. */
    double pitch(String bone) {
        return Math.toDegrees(Math.asin(-drawn(bone).normalize3x3().m21()));
    }

    /** What the kit logs about characters while something runs. */
    static List<String> warnings(Runnable action) {
        List<String> heard = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger(CharacterConfig.class.getName());
        logger.setFilter(entry -> !heard.add(entry.getMessage()));
        try {
            action.run();
        } finally {
            logger.setFilter(null);
        }
        return heard;
    }

    @Override
    public void close() {
        game.close();
    }
}
