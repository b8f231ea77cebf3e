package example.jmonkeyengine;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionCommands;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import org.joml.Matrix4f;

/** The game, which knows nothing of jMonkeyEngine: A and D move a crane, and Space or a click drops a crate that lasts a while. */
final class Yard {
    @Component
    record Age(float seconds) {}

    @EntityClass
    interface Crane extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("cylinder").with("height", 0.8f).withColor(0.02f, 0.1f, 1);
    }

    @EntityClass(behaviors = PhysicsBody.class, components = Age.class)
    interface Crate extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box").withColor(1, 0.02f, 0.02f);
    }

    private Yard() {}

    static Engine open() {
        SimulationBuilder game = Simulation.builder("yard")
                .entityClasses(Crane.class, Crate.class)
                .systems(Yard.class);
        Engine engine = Engine.builder(game).display(Display.NONE).open();
        engine.input()
                .bind(
                        Binding.value("right", Key.D),
                        Binding.value("right", Key.A).inverted(),
                        Binding.trigger("drop", Key.SPACE),
                        Binding.trigger("drop", MouseButton.LEFT));
        Mesh lawn = Mesh.of(Shapes.box(12, 1, 6), Material.of(new Color(0.03f, 0.3f, 0.03f)));
        engine.scene().place(lawn, new Matrix4f().translation(0, -0.5f, 0));
        engine.simulation()
                .service(Physics.class)
                .place(StaticCollider.of(Part.at(new Shape.Box(12, 1, 6), 0, -0.5f, 0)));
        engine.simulation().spawn(Crane.class, new Position(0, 5, 0));
        return engine;
    }

    @EachEntity
    @With(Crane.class)
    static void steer(
            PositionRef crane, @Reads Actions actions, Step step, Commands commands, PositionCommands positions) {
        crane.x(Math.clamp(crane.x() + 6 * step.dt() * actions.value("right"), -5, 5));
        if (actions.wasPressed("drop")) {
            positions.set(commands.spawn(Crate.class), new Position(crane.x(), 4, 0));
        }
    }

    @EachEntity
    static void rot(long entity, AgeRef age, Step step, Commands commands) {
        age.seconds(age.seconds() + step.dt());
        if (age.seconds() > 4) {
            commands.despawn(entity);
        }
    }
}
