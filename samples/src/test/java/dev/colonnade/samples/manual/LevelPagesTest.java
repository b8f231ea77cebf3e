package dev.colonnade.samples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.GameLevel;
import dev.colonnade.level.LevelContext;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.trigger.TriggerEnterView;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The code of the pages on levels and markers. */
class LevelPagesTest {
    @Resource
    record Treasure(int points) {}

    @EntityClass(behaviors = NamedBehavior.class, components = Condition.class)
    interface PlayerEntity extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("capsule");
    }

    @State
    record Condition(int health, boolean locked) {}

    @EntityClass(name = "EnemyEntity")
    interface Guard extends SceneEntity {}

    @EntityClass(components = Condition.class)
    interface DoorEntity extends SceneEntity {}

    @EntityClass
    interface CrateEntity extends SceneEntity {}

    static final class Vault extends GameLevel {
        Vault(LevelContext context) {
            super(context);
        }

        @Override
        protected void prepare() {
            super.prepare();
            await(context().assets().meshAsync("arena.glb#Statue"), statue -> scene().draw(Guard.class, statue));
        }

        @Override
        protected void buildScene() {
            super.buildScene();
            if (!context().forRestore()) {
                simulation().spawnMany(Guard.class, config().configData().read(Vault::guards));
            }
        }

        private static int guards(YamlValue config) {
            return config.map().get("guards").integer(0);
        }
    }

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("game")
                    .entityClasses(PlayerEntity.class, Guard.class, DoorEntity.class, CrateEntity.class)
                    .resource(new Treasure(0)))
            .display(Display.NONE)
            .open();

    @Test
    void aPlayerWhoReachesTheExitIsCarriedIntoTheNextLevel() {
        LevelManager levels = engine.levels();
        levels.register("arena.yaml");
        levels.await(levels.transition("Arena"));

        levels.registerClass("vault", Vault::new);
        levels.register(LevelConfig.builder("Vault")
                .levelClass("vault")
                .scene("arena.glb")
                .config("guards", 4)
                .spawn("player_start", EntityDefinition.of("PlayerEntity"))
                .build());
        engine.bus().on(TriggerEnterView.class, entered -> {
            boolean isPlayer = engine.simulation().hasTag(entered.entity(), "character");
            if (isPlayer && entered.trigger().equals("exit_zone") && !levels.isBusy()) {
                var _ = levels.transition(Transition.to("Vault")
                        .carry(entered.entity(), "player_start")
                        .carry(Treasure.class));
            }
        });
        engine.simulation().setResource(new Treasure(30));
        engine.simulation().set(engine.simulation().find("Arena-1"), new Position(0, 1, -8));
        engine.fixedFrame();

        Simulation vault = engine.simulation();
        assertThat(vault.name()).isEqualTo("Vault");
        assertThat(vault.entityCount()).isEqualTo(5);
        assertThat(vault.resource(Treasure.class).points()).isEqualTo(30);
        assertThat(vault.get(vault.find("Arena-1"), Position.class)).isEqualTo(new Position(0, 1, 7));
        assertThat(vault.get(vault.find("Arena-1"), Condition.class).health()).isEqualTo(80);
    }

    @Test
    void aHandlerCollectsWaypoints() {
        LevelManager levels = engine.levels();
        Map<String, List<Position>> routes = new HashMap<>();
        levels.propertyHandlers().register("waypoint", (node, value, context) -> {
            routes.computeIfAbsent(value.toString(), _ -> new ArrayList<>()).add(node.position());
            node.hide();
        });
        String scene = """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
                 "nodes": [{"translation": [1, 2, 3], "extras": {"waypoint": "wall"}}]}""";
        String uri = "data:model/gltf+json;base64," + Base64.getEncoder().encodeToString(scene.getBytes(UTF_8));

        levels.await(levels.load(LevelConfig.builder("Yard").scene(uri).build()));

        assertThat(routes).isEqualTo(Map.of("wall", List.of(new Position(1, 2, 3))));
    }
}
