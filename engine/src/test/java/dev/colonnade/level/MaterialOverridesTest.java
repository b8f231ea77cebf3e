package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.scene.Drawn;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.MaterialOverride;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.internal.draw.SceneFrames;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialOverridesTest extends LevelFixture {
    private static final Color RED = new Color(1, 0, 0);
    private static final MaterialOverride REDDEN = MaterialOverride.NONE.withColor(RED);
    private static final String SCENE = """
            materials: [{name: 'Cloth'}, {name: 'Iron'}],
            meshes: [{primitives: [{attributes: {POSITION: 0}, material: 0}, {attributes: {POSITION: 0}, material: 1}]}],
            scenes: [{nodes: [0, 1]}], nodes: [
              {name: 'A', mesh: 0, extras: {entity: 'a'}},
              {name: 'B', mesh: 0, translation: [5, 0, 0], extras: {entity: 'b'}}]""";
    private static final String PLAIN = "entities: {a: {entity: Gate, id: a}, b: {entity: Gate, id: b}}";

    @Test
    void oneOfTwoNodesThatLookAlikeChangesByNameAndIsSavedSo() {
        game.play(SCENE, """
                entities:
                  a:
                    entity: Gate
                    materialOverrides:
                      "*": {metallic: 0.25, roughness: 0.5}
                      Cloth: {color: {r: 1, g: 0, b: 0}, emissive: {r: 1, g: 0, b: 0}, roughness: 0, alpha: 0.5}
                  b: {entity: Gate}
                """);
        game.reload();

        List<Mesh> drawn = drawn(loadedFrames());
        List<Material> plain = materialsOf(drawn.get(1));
        assertThat(plain).extracting(Material::name).containsExactly("Cloth", "Iron");
        assertThat(plain).extracting(Material::baseColor).containsOnly(Color.WHITE);
        assertThat(materialsOf(drawn.get(0)))
                .containsExactly(
                        plain.get(0)
                                .withBaseColor(RED)
                                .withEmissive(RED)
                                .withMetallic(0.25f)
                                .withRoughness(0)
                                .withAlpha(Material.AlphaMode.BLEND, 0.5f),
                        plain.get(1).withMetallic(0.25f).withRoughness(0.5f));
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void aChangeShowsInTheNextFrameAndEqualOnesShareAMesh() {
        game.play(SCENE, PLAIN);
        SceneFrames frames = loadedFrames();
        Mesh plain = drawn(frames).getFirst();
        long a = simulation().find("a");
        long b = simulation().find("b");

        simulation().add(a, MaterialOverrides.of("Iron", REDDEN));
        simulation().add(b, MaterialOverrides.of("Iron", REDDEN));
        List<Mesh> both = drawn(frames);
        assertThat(materialsOf(both.get(0))).extracting(Material::baseColor).containsExactly(Color.WHITE, RED);
        assertThat(both.get(1)).isSameAs(both.get(0));
        assertThat(simulation().service(EntityMeshes.class).meshOf(a)).contains(plain);

        simulation().set(a, MaterialOverrides.of("Cloth", REDDEN));
        simulation().remove(b, MaterialOverrides.class);
        assertThat(materialsOf(drawn(frames).get(0)))
                .extracting(Material::baseColor)
                .containsExactly(RED, Color.WHITE);
        assertThat(drawn(frames).get(1)).isSameAs(plain);

        simulation().despawn(a);
        simulation().despawn(b);
        assertThat(drawn(frames)).isEmpty();
        assertThat(frames.frame(1).meshes()).allMatch(mesh -> mesh.parts().isEmpty());
    }

    @Test
    void theyFollowAClassThatIsGivenAnotherMesh() {
        game.play(
                SCENE,
                "objects: {post: {entity: Gate, position: {x: -9, y: 0, z: 0}, materialOverrides: {'*': {metallic: 1}}}}");
        SceneFrames frames = loadedFrames();
        Material stone = Material.of(RED);

        Scene.of(simulation()).draw(Playground.Gate.class, Mesh.of(Shapes.box(1, 1, 1), stone));

        assertThat(materialsOf(drawn(frames).getFirst())).containsExactly(stone.withMetallic(1));
    }

    @Test
    void theMembersOfAGroupGetThem() {
        game.play(
                SCENE,
                "spawnGroups: {g: {entity: Flag, count: 2, materialOverrides: {'*': {color: {r: 1, g: 0, b: 0}}}}}");
        simulation().step();
        simulation().step();

        assertThat(game.all(Playground.Flag.class)).hasSize(2);
        assertThat(simulation().get(game.all(Playground.Flag.class)[1], MaterialOverrides.class))
                .isEqualTo(MaterialOverrides.of("*", REDDEN));
    }

    @Test
    void aNameThatTheMeshLacksWarnsOnce() {
        game.play(SCENE, PLAIN);
        SceneFrames frames = loadedFrames();
        simulation().add(simulation().find("a"), MaterialOverrides.of("Clot", REDDEN));
        frames.frame(1);
        simulation().set(simulation().find("a"), MaterialOverrides.of("Clot", REDDEN.withAlpha(0)));

        assertThat(drawn(frames)).hasSize(2);
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("mesh of a,", "no material 'Clot'", "'Cloth'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            objects: {o: {entity: Gate, materialOverrides: {Iron: {metallic: 2}}}}      | must be from 0 to 1, not 2
            objects: {o: {entity: Gate, materialOverrides: {Iron: {colour: 1}}}}        | colour
            objects: {o: {entity: Referee, materialOverrides: {Iron: {metallic: 1}}}}   | Make it extend SceneEntity
            spawnGroups: {g: {entity: Gate, materialOverrides: {Iron: {metallic: 1}}}}  | to the components of Gate
            """)
    void aMistakeNamesItsLine(String yaml, String cause) {
        assertThatThrownBy(() -> game.play(SCENE, yaml)).hasMessageContainingAll("level.yaml:4:", cause);
    }

    @Test
    void aValueOutOfRangeIsRefusedWhereItIsGiven() {
        game.play(SCENE, PLAIN);
        long flag = simulation().spawn(Playground.Flag.class);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> REDDEN.withRoughness(Float.NaN))
                .withMessageContaining("roughness");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> simulation()
                        .setState(flag, Map.of("materialOverrides", Map.of("byName", Map.of("*", Map.of("alpha", 3))))))
                .withMessageContaining("alpha must be from 0 to 1");
    }

    @Test
    void findingTheirMeshesAgainMakesNoGarbage() {
        game.play(SCENE, PLAIN);
        long last = 0;
        for (int i = 0; i < 500; i++) {
            last = simulation().spawn(Playground.Flag.class, MaterialOverrides.of("*", REDDEN.withMetallic(i % 2)));
        }
        SceneFrames frames = loadedFrames();
        var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 20; i++) {
            simulation().set(last, MaterialOverrides.of("*", REDDEN.withMetallic(i % 2)));
            long before = thread.getCurrentThreadAllocatedBytes();
            frames.frame(1);
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).as("less than one object for each entity").isLessThan(500 * 8);
    }

    private SceneFrames loadedFrames() {
        SceneFrames frames = new SceneFrames(simulation());
        frames.awaitMeshes();
        return frames;
    }

    /** In their order along X. */
    private static List<Mesh> drawn(SceneFrames frames) {
        return Drawn.in(frames.frame(1)).stream()
                .sorted(Comparator.comparingDouble(drawn -> drawn.current().m30()))
                .map(Drawn::mesh)
                .toList();
    }

    private static List<Material> materialsOf(Mesh mesh) {
        return mesh.parts().stream().map(Mesh.Part::material).toList();
    }
}
