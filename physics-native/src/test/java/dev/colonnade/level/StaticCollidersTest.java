package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.config.PhysicsConfig;
import dev.colonnade.level.internal.link.LevelBody;
import dev.colonnade.physics.Gravity;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticCollidersTest extends Yard {
    private static final String QUARTER_TURN_Y = "rotation: [0, 0.70710678, 0, 0.70710678]";
    private static final String EIGHTH_TURN_Z = "rotation: [0, 0, 0.38268343, 0.92387953]";

    @Test
    void eachIsNamedAfterItsNodeAndCollidesThoughHidden() {
        play(
                "",
                FLOOR,
                "{name: 'Ball', mesh: 0, translation: [5, 0, 0], scale: [4, 2, 2], extras: {collider: 'sphere', visible: 0}}",
                "{name: 'Ghost', mesh: 0, translation: [-5, 3, 0], extras: {collider: 'none'}}");

        assertThat(physics().colliders())
                .extracting(collider -> collider.part().name())
                .containsExactly("Floor", "Ball");
        assertThat(topAt(5, 0)).isCloseTo(2, closely());
        assertThat(topAt(-5, 0)).isCloseTo(0, closely());
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "mesh"})
    void oneFollowsAParentThatIsTurnedScaledAndMirrored(String kind) {
        play(
                "",
                "{children: [1], translation: [0, 1, 0], scale: [-2, 3, 1], " + QUARTER_TURN_Y + "}",
                "{mesh: 0, translation: [2, 0, 0], extras: {collider: '" + kind + "'}}");

        assertThat(topAt(0.4f, 4.9f)).isCloseTo(2.5f, closely());
        assertThat(topAt(0.6f, 4)).isNaN();
        assertThat(topAt(0, -4)).isNaN();
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "mesh"})
    void oneIsShearedAsItsMeshIs(String kind) {
        play(
                "",
                "{children: [1], scale: [4, 1, 1]}",
                "{mesh: 0, " + EIGHTH_TURN_Z + ", extras: {collider: '" + kind + "'}}");

        assertThat(topAt(2, 0)).isCloseTo(0.7071f - 0.5f, closely());
    }

    @ParameterizedTest
    @ValueSource(strings = {"[9, 1, 9]", "[-9, 1, 9]", "[9, 1, -9]"})
    void aMirroredMeshStillFacesOutwardsAndHoldsABody(String scale) {
        play(
                "",
                "{mesh: 1, scale: " + scale + ", extras: {collider: 'mesh'}}",
                "{mesh: 0, translation: [1, 2, 0], extras: {collider: 'sphere', collider_motion: 'dynamic'}}");
        run(120);

        assertThat(heightOf(the(LevelBody.class))).isCloseTo(0.5f, closely());
    }

    @Test
    void aFlatPlaneIsAThinBoxHoweverItIsScaled() {
        play("", "{mesh: 1, scale: [200, 200, 200], extras: {collider: 'box'}}");

        assertThat(topAt(99, 99)).isCloseTo(0.005f, within(0.001f));
    }

    @Test
    void anEmptyNodeIsMeasuredFromAllUnderItAndAnyOtherFromItsOwnMesh() {
        play(
                "",
                "{children: [1], extras: {collider: 'box'}}",
                "{mesh: 0, children: [2], translation: [2, 0, 0]}",
                "{mesh: 0, translation: [4, 1, 0]}",
                "{mesh: 0, children: [4], translation: [0, 0, 9], extras: {collider: 'box'}}",
                "{mesh: 0, translation: [0, 5, 0]}");

        assertThat(topAt(4, 0)).isCloseTo(1.5f, closely());
        assertThat(topAt(1, 0)).isNaN();
        assertThat(topAt(0, 9)).isCloseTo(0.5f, closely());
    }

    @Test
    void markedChildrenStandInForTheNodesOwnTriangles() {
        play(
                "",
                "{name: 'Ramp', mesh: 0, children: [1, 2], extras: {collider: 'mesh'}}",
                "{mesh: 1, translation: [2, 1, 0], extras: {collider_mesh: 1}}",
                "{mesh: 1, translation: [4, 2, 0], extras: {collider_mesh: 1}}");

        assertThat(topAt(0, 0)).isNaN();
        assertThat(topAt(2, 0.1f)).isCloseTo(1, closely());
        assertThat(topAt(4, 0.1f)).isCloseTo(2, closely());
        assertThat(physics().colliders())
                .allMatch(collider -> collider.part().name().equals("Ramp"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            extras: {collider: 'box'}                                                          | no mesh to measure
            extras: {collider: 'mesh'}                                                         | needs triangles
            mesh: 0, scale: [1, 0, 1], extras: {collider: 'box'}                               | is zero
            mesh: 0, scale: [0, 1, 1], extras: {collider: 'mesh', collider_motion: 'dynamic'}  | is zero
            mesh: 0, scale: [3e6, 1, 1], extras: {collider: 'box'}                             | 1,000,000 m
            """)
    void oneThatCannotBeBuiltIsReportedAndTheLevelStillLoads(String node, String cause) {
        play("", "{name: 'Odd', " + node + "}", FLOOR);
        run(1);

        assertThat(warnings).singleElement().asString().contains("Yard.gltf: the node 'Odd'", cause);
        assertThat(physics().bodyCount()).isEqualTo(1);
    }

    @Test
    void thoseAtOrUnderASpawnPointGoWithIt() {
        play(
                "spawns: {a: {entity: Prop}}",
                "{mesh: 0, children: [1], extras: {spawn: 'a', collider: 'box'}}",
                "{mesh: 0, extras: {collider: 'box', collider_motion: 'dynamic'}}");
        run(1);

        assertThat(physics().bodyCount()).isZero();
    }

    @Test
    void theFileSetsTheGravity() {
        define("Moon", "physics: {gravity: {x: 0, y: -1.62, z: 0}}", FLOOR);
        go(Transition.to("Moon"));

        assertThat(simulation().resource(Gravity.class)).isEqualTo(new Gravity(0, -1.62f, 0));
    }

    @Test
    void aLevelClassCanTurnPhysicsOn() {
        engine.levels().registerClass("own", context -> new GameLevel(context) {
            @Override
            protected void buildScene() {
                enablePhysics(PhysicsConfig.DEFAULTS);
                super.buildScene();
            }
        });
        define("Own", "class: own", FLOOR);
        go(Transition.to("Own"));

        assertThat(topAt(0, 0)).isCloseTo(0, closely());
        assertThat(warnings).isEmpty();
    }

    @Test
    void aLevelWithTooManyCollidingTrianglesIsRefusedAndTheOneBeforeGoesOn() {
        play("", FLOOR);
        String[] rocks = new String[257];
        Arrays.setAll(rocks, i -> "{name: 'Rock%d', mesh: 0, extras: {collider: 'mesh'}}".formatted(i + 1));
        define("Quarry", "physics: true", rocks);
        // The cube becomes 65,536 triangles, in a buffer of its own, so that 256 of them just reach the limit.
        int bytes = 3 << 16;
        byte[] corners = new byte[bytes];
        for (int i = 0; i < bytes; i++) {
            corners[i] = (byte) (i % 3);
        }
        write(
                "Quarry.gltf",
                gltf(rocks)
                        .replace("\"byteOffset\": 144", "\"byteOffset\": 0")
                        .replaceFirst("\"bufferView\": 0(, \"byteOffset\": 0, [^}]*)36", "\"bufferView\": 1$1" + bytes)
                        .replace("188}],", "188}, {\"buffer\": 1, \"byteLength\": %d}],".formatted(bytes))
                        .replaceFirst(
                                "}]}$",
                                "}, {\"byteLength\": %d, \"uri\": \"data:application/octet-stream;base64,%s\"}]}"
                                        .formatted(bytes, Base64.getEncoder().encodeToString(corners))));

        assertThatThrownBy(() -> go(Transition.to("Quarry")))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("'Rock257'", "over 16777216 triangles");
        assertThat(topAt(0, 0)).isCloseTo(0, closely());
    }
}
