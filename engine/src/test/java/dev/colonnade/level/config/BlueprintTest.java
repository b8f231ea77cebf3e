package dev.colonnade.level.config;

import static dev.colonnade.level.config.LevelFiles.errors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.level.Blueprint;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BlueprintTest {
    enum Mood {
        CALM,
        ON_GUARD
    }

    @Component
    record Kit(
            String code,
            int health,
            boolean armed,
            double reach,
            Mood mood,
            List<String> words,
            Map<String, Byte> bag,
            @Nullable String friend,
            Json notes,
            char grade) {
        static final Kit DEFAULTS = new Kit("", 100, false, 1, Mood.CALM, List.of(), Map.of(), "Ann", Json.NULL, 'a');
    }

    @EntityClass(components = Kit.class, behaviors = NamedBehavior.class, tags = "npc")
    interface Guard extends SceneEntity {}

    @EntityClass
    interface Rock extends SceneEntity {}

    record Plank(Position position, Rotation rotation) {}

    @State
    record Planks(List<Plank> parts) {}

    @EntityClass(components = {Movement.class, Planks.class})
    interface Raft extends SceneEntity {}

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @AutoClose
    private final Simulation simulation = Simulation.builder("a")
            .entityClasses(Guard.class, Rock.class, Raft.class)
            .build();

    @TempDir
    Path folder;

    @Test
    void scalarsTakeTheTypesOfTheirFields() {
        long guard = spawn("""
                {entity: Guard, displayName: 1.10, tags: [on], config: {kit: {code: 010, health: '80', armed: yes, reach: 1e-1,
                 mood: onGuard, words: [no, Y, 1.10], bag: {1: 010}, friend: ~, notes: [1, '1']}}}""");
        assertThat(simulation.get(guard, Kit.class))
                .isEqualTo(new Kit(
                        "010",
                        80,
                        true,
                        0.1,
                        Mood.ON_GUARD,
                        List.of("no", "Y", "1.10"),
                        Map.of("1", (byte) 10),
                        null,
                        Json.parse("[1, \"1\"]"),
                        'a'));
        assertThat(simulation.state(guard).get("displayName").asString()).isEqualTo("1.10");
        assertThat(simulation.tags(guard)).containsExactly("on");
    }

    @Test
    void whatIsLeftOutKeepsTheClassesDefault() {
        long guard = spawn("{entity: Guard, config: {kit: {health: }}}");
        assertThat(simulation.get(guard, Kit.class)).isEqualTo(Kit.DEFAULTS);
        assertThat(simulation.tags(guard)).containsExactly("npc");
    }

    @Test
    void allIllFittingFieldsAreReportedWithTheirPlaces() {
        assertThat(errors(() -> spawn(
                        "{entity: Guard, config: {kit: {\n helth: 1,\n health: 1.5,\n mood: clam,\n bag: {a: 128}}}}")))
                .containsExactly(
                        "4:2: unknown key 'helth'. Did you mean 'health'?",
                        "5:2: 'health' must be a whole number from -2147483648 to 2147483647, not '1.5'",
                        "6:2: 'mood' cannot be 'clam'. Did you mean 'CALM'?",
                        "7:8: 'a' must be a whole number from -128 to 127, not '128'");
        assertThat(errors(() -> spawn("{entity: Gaurd}")))
                .containsExactly("3:7: unknown entity class 'Gaurd'. Did you mean 'Guard'?");
        assertThat(errors(() -> spawn("{entity: Guard, config: {kit: {grade: ab}}}")))
                .containsExactly("3:7: Cannot spawn Guard: 'kit.grade' must be one character, not \"ab\".");
        assertThat(simulation.entityCount()).isZero();
    }

    @Test
    void theDefinitionIsLaidOverItsMarker() {
        long rock = Blueprint.of(EntityDefinition.of("Rock").with("position", Map.of("y", 9)), simulation)
                .spawn(simulation, Map.of("position", Map.of("x", 1, "y", 2, "z", 3)));
        assertThat(simulation.get(rock, Position.class)).isEqualTo(new Position(1, 9, 3));
    }

    @Test
    void aRotationIsAQuaternionOrThreeAngles() {
        assertThat(simulation.get(
                        spawn("{entity: Rock, config: {rotation: {x: 0.1, y: 0.2, z: 0.3}}}"), Rotation.class))
                .isEqualTo(Rotation.euler(0.1f, 0.2f, 0.3f));
        assertThat(simulation.get(spawn("{entity: Rock, config: {rotation: {y: 1, w: 0}}}"), Rotation.class))
                .isEqualTo(new Rotation(0, 1, 0, 0));
        assertThatThrownBy(() -> spawn("{entity: Rock, config: {rotation: {w: 0}}}"))
                .hasMessageContaining("must not be all zero");
    }

    @Test
    void aLeftHandedLevelMirrorsPositionAndRotation() {
        long rock = spawn(
                "{entity: Rock, config: {position: {x: 1, z: 2}, rotation: {y: 1}}}\nscene: {path: a.glb, rightHanded: false}");
        assertThat(simulation.get(rock, Position.class)).isEqualTo(new Position(-1, 0, 2));
        assertThat(simulation.get(rock, Rotation.class).y())
                .isEqualTo(Rotation.aroundY(-1).y());
    }

    @Test
    void aLeftHandedLevelMirrorsVelocitiesAndParts() {
        String turned = "{x: 0.5, y: 0.5, z: 0.5, w: 0.5}";
        long raft = spawn("""
                {entity: Raft, config: {velocity: {x: 5, y: 1}, angularVelocity: {x: 1, y: 2, z: 3},
                    parts: [{position: {x: 2, y: 0, z: 1}, rotation: %s}]}}
                scene: {path: a.glb, rightHanded: false}""".formatted(turned));

        assertThat(simulation.get(raft, Movement.class))
                .isEqualTo(new Movement(new Vector3(-5, 1, 0), new Vector3(1, -2, -3)));
        assertThat(simulation.get(raft, Planks.class).parts())
                .containsExactly(new Plank(new Position(-2, 0, 1), new Rotation(0.5f, -0.5f, -0.5f, 0.5f)));
    }

    @Test
    void whatAClassHasNoUseForWarns() {
        spawn("{entity: Rock, displayName: Pet}");
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("a.yaml:3:7: 'displayName' is ignored", "NamedBehavior");
    }

    @Test
    void aDefinitionFromCodeIsCheckedToo() {
        assertThatThrownBy(() -> Blueprint.of(EntityDefinition.of("Rock").with("postion", 1), simulation))
                .hasMessage("(set in code): unknown key 'postion'. Did you mean 'position'?");
    }

    private long spawn(String definition) {
        LevelConfig level = LevelFiles.read(folder, "name: A\nspawns:\n  a: " + definition);
        return Blueprint.of(level.spawns().get("a"), simulation).spawn(simulation, Map.of());
    }
}
