package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.CharacterControllerOps;
import dev.colonnade.physics.Hit;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.PhysicsBodyOps;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The code of the pages on physics. */
class PhysicsPagesTest {

    @EntityClass(behaviors = PhysicsBody.class)
    interface Barrel extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("cylinder").with("height", 1.2f);
        BarrelSpawn DEFAULTS = new BarrelSpawn().shape(BodyShape.CYLINDER).mass(20);
    }

    @Behavior
    static final class Walking {
        @OnUpdate
        void steer(Self self, CharacterControllerOps character, @Reads Actions actions) {
            character.walk(self.entity(), 5 * actions.value("right"), -5 * actions.value("forward"));
            if (actions.wasPressed("jump")) {
                character.jump(self.entity(), 5);
            }
        }
    }

    @EntityClass(behaviors = {CharacterController.class, Walking.class})
    interface Climber extends SceneEntity {}

    @EntityClass(components = Joint.class)
    interface Link {}

    private final Engine engine = Engine.builder(
                    Simulation.builder("yard").entityClasses(Barrel.class, Climber.class, Link.class))
            .display(Display.NONE)
            .open();
    private final Simulation simulation = engine.simulation();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aBarrelIsThrownLandsAndIsHitByARay() {
        Physics physics = simulation.service(Physics.class);
        physics.place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 0, -0.5f, 0)));
        long barrel = simulation.spawn(Barrel.class, new Position(0, 3, 0));
        simulation.access(PhysicsBodyOps.class).applyImpulse(barrel, 0, 100, 0);
        run(240);

        Optional<Hit> below = physics.raycast(new Position(0, 9, 0), new Vector3(0, -1, 0), 20, QueryFilter.SOLID);

        assertThat(below.orElseThrow().entity()).isEqualTo(barrel);
        assertThat(below.orElseThrow().point().y()).isCloseTo(1.2f, within(0.03f));
    }

    @Test
    void aClimberWalksByItsActions() {
        simulation.service(Physics.class).place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 0, -0.5f, 0)));
        long climber = simulation.spawn(Climber.class, new Position(0, 0.9f, 0));
        engine.input()
                .bind(
                        Binding.value("right", Key.D),
                        Binding.value("forward", Key.W),
                        Binding.trigger("jump", Key.SPACE));
        engine.input().devices().key(Key.D, true);
        run(60);

        assertThat(simulation.get(climber, Position.class).x()).isCloseTo(5, within(0.1f));
    }

    @Test
    void aHingeHoldsAGate() {
        long gate = simulation.spawn(Barrel.class, new Position(0, 3, 0));
        Joint hinge = Joint.hinge(gate, Entities.NONE, new Vector3(-0.5f, 0, 0), new Vector3(0, 1, 0));
        simulation.spawn(Link.class, hinge.withLimits(-1.5f, 1.5f));
        run(60);

        assertThat(simulation.get(gate, Position.class).y()).isCloseTo(3, within(0.01f));
    }

    private void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            engine.fixedFrame();
        }
    }
}
