package dev.colonnade.samples.viewer;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.named.DisplayName;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.level.GameLevel;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.Outdoors;

/** The entity classes that a played level can spawn. One that adopts no node is drawn as a simple shape. */
final class Cast {
    private static final System.Logger LOG = System.getLogger(Cast.class.getName());

    @State
    record Vitals(int health, int maxHealth, float speed) {
        static final Vitals DEFAULTS = new Vitals(100, 100, 8);
    }

    @State
    record Patrol(float patrolRadius, float aggroRange) {
        static final Patrol DEFAULTS = new Patrol(10, 15);
    }

    @State
    record Lock(boolean locked, int health) {
        static final Lock DEFAULTS = new Lock(false, 100);
    }

    @State
    record Load(float weight) {
        static final Load DEFAULTS = new Load(50);
    }

    @EntityClass(behaviors = {NamedBehavior.class, CharacterController.class, PlayerControl.class})
    interface PlayerEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.capsule(0.45f, 2)).withColor(0.03f, 0.25f, 0.9f);
        CharacterBody CAPSULE = CharacterBody.DEFAULTS.withCapsule(0.45f, 2, 0);
    }

    @EntityClass(behaviors = NamedBehavior.class, components = Patrol.class)
    interface EnemyEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.capsule(0.5f, 1.6f)).withColor(0.85f, 0.03f, 0.03f);
    }

    @EntityClass(
            behaviors = {NamedBehavior.class, PhysicsBody.class},
            components = Load.class)
    interface CrateEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.box(1, 1, 1)).withColor(0.5f, 0.28f, 0.1f);
    }

    @EntityClass(behaviors = NamedBehavior.class, components = Lock.class)
    interface DoorEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.box(1.2f, 2.2f, 0.15f)).withColor(0.3f, 0.15f, 0.06f);
    }

    @EntityClass(behaviors = NamedBehavior.class)
    interface ChestEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.box(1, 0.6f, 0.6f)).withColor(0.85f, 0.6f, 0.1f);
    }

    @EntityClass(components = DisplayName.class)
    interface PropEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.box(1, 1, 1)).withColor(0.5f, 0.5f, 0.5f);
    }

    private Cast() {}

    /** With the world kit, if the level has any of its keys. */
    static SimulationBuilder simulation(LevelConfig level) {
        return level.parts().isEmpty() ? simulation() : Outdoors.addTo(simulation());
    }

    private static SimulationBuilder simulation() {
        return Simulation.builder("play")
                .entityClasses(
                        PlayerEntity.class,
                        EnemyEntity.class,
                        CrateEntity.class,
                        DoorEntity.class,
                        ChestEntity.class,
                        PropEntity.class);
    }

    static EngineBuilder declareChannels(EngineBuilder engine) {
        return engine.audioChannels("music", "sfx", "ambient", "voice");
    }

    /** Registers a level. It may be another game's, so a level class that it names is stood in for, with a warning. */
    static void register(LevelConfig level, LevelManager levels) {
        levels.register(level);
        Located levelClass = level.levelClass().orElse(null);
        if (levelClass != null) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    levelClass.source() + ": 'play' has no level class '" + levelClass.value()
                            + "', and uses the standard one");
            levels.registerClass(levelClass.value(), GameLevel::new);
        }
    }
}
