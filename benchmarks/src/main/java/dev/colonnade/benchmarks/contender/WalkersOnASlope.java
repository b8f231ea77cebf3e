package dev.colonnade.benchmarks.contender;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.entity.CharacterEntity;
import dev.colonnade.gameplay.entity.GazeBehaviorOps;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.render.Camera;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import org.joml.Vector3f;

/** Characters of the samples that walk on the spot on a sloping collider, all within the near tier. Nothing is drawn. */
public final class WalkersOnASlope implements AutoCloseable {
    private static final float SLOPE = 0.2f;
    private static final float SPACING = 0.9f;

    /** It only plays its clip. */
    @EntityClass
    interface Plain extends Animated {
        MeshSource MESH = AnimatedModel.of("guard.glb").turnedAround();
    }

    /** The gameplay kit also places its feet and turns its head. */
    @EntityClass
    interface Lively extends Plain, CharacterEntity {}

    private final Engine engine;
    private final SceneFrames frames;
    private final long[] walkers;
    private int frame;

    /** The side {@code colonnade} has the kit's IK, and {@code plain} has none. */
    public WalkersOnASlope(String side, int count) {
        Class<?> type = switch (side) {
            case "colonnade" -> Lively.class;
            case "plain" -> Plain.class;
            default -> throw new IllegalArgumentException("Unknown side '" + side + "'");
        };
        SimulationBuilder game = Simulation.builder("walkers").threads(1).entityClasses(type);
        engine = Engine.builder(Gameplay.addTo(game, GameData.EMPTY))
                .display(Display.NONE)
                .assets(AssetRoots.classpath(getClass().getClassLoader(), "assets/characters"))
                .open();
        Simulation simulation = engine.simulation();
        Rotation tilt = new Rotation(0, 0, (float) Math.sin(SLOPE / 2), (float) Math.cos(SLOPE / 2));
        Position below = new Position(0, -0.5f / (float) Math.cos(SLOPE), 0);
        simulation
                .service(Physics.class)
                .place(StaticCollider.of(new Part("slope", new Shape.Box(40, 1, 40), below, tilt)));
        int row = (int) Math.ceil(Math.sqrt(count));
        walkers = new long[count];
        for (int i = 0; i < count; i++) {
            int rank = i / row;
            float x = (i % row - row / 2f) * SPACING;
            walkers[i] =
                    simulation.spawn(type, new Position(x, x * (float) Math.tan(SLOPE), (rank - row / 2f) * SPACING));
            simulation
                    .access(AnimatorOps.class)
                    .animate(walkers[i], Cue.of("walk").withRate(0.8f + 0.4f * i / count));
            if (type == Lively.class) {
                simulation
                        .access(GazeBehaviorOps.class)
                        .lookAt(walkers[i], Gaze.Layer.STORY, Gaze.Target.at(20, 2, -30));
            }
        }
        engine.scene().setCamera(Camera.lookingAt(new Vector3f(0, 6, 0), new Vector3f(0, 0, -1)));
        frames = new SceneFrames(simulation);
        // The IK blends in, and the walkers fall out of step.
        for (int step = 0; step < 150; step++) {
            engine.fixedFrame();
            pose();
        }
    }

    /** Works out all that a renderer gets, for another moment between the latest two steps. */
    public Frame pose() {
        frame = (frame + 1) % 8;
        return frames.frame(frame / 8f);
    }

    @Override
    public void close() {
        engine.close();
    }
}
