package example.libgdx;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Commands;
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
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionCommands;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import org.joml.Matrix4f;

/** The game, which knows nothing of libGDX: A and D move a gun, and Space or a click fires it. */
final class Gallery {
    @EntityClass
    interface Gun extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box").withColor(0.02f, 0.1f, 1);
    }

    @EntityClass
    interface Shot extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("sphere").with("diameter", 0.8f).withColor(1, 0.02f, 0.02f);
    }

    private Gallery() {}

    static Engine open() {
        SimulationBuilder game = Simulation.builder("gallery")
                .entityClasses(Gun.class, Shot.class)
                .systems(Gallery.class);
        Engine engine = Engine.builder(game).display(Display.NONE).open();
        engine.input()
                .bind(
                        Binding.value("right", Key.D),
                        Binding.value("right", Key.A).inverted(),
                        Binding.trigger("fire", Key.SPACE),
                        Binding.trigger("fire", MouseButton.LEFT));
        Mesh lawn = Mesh.of(Shapes.ground(12, 14), Material.of(new Color(0.03f, 0.3f, 0.03f)));
        engine.scene().place(lawn, new Matrix4f().translation(0, 0, -5));
        engine.simulation().spawn(Gun.class, new Position(0, 0.5f, 0));
        return engine;
    }

    @EachEntity
    @With(Gun.class)
    static void aim(PositionRef gun, @Reads Actions actions, Step step, Commands commands, PositionCommands positions) {
        gun.x(Math.clamp(gun.x() + 6 * step.dt() * actions.value("right"), -5, 5));
        if (actions.wasPressed("fire")) {
            positions.set(commands.spawn(Shot.class), gun.get());
        }
    }

    @EachEntity
    @With(Shot.class)
    static void fly(long entity, PositionRef shot, Step step, Commands commands) {
        shot.z(shot.z() - 12 * step.dt());
        if (shot.z() < -11) {
            commands.despawn(entity);
        }
    }
}
