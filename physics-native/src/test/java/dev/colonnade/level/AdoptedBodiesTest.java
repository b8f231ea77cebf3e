package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.asset.AssetException;
import dev.colonnade.collision.Collision;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.level.internal.link.LevelBody;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.replay.Recording;
import dev.colonnade.replay.RecordingOptions;
import dev.colonnade.replay.Replay;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.WorldTransforms;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdoptedBodiesTest extends Yard {
    private static final String CRATE = """
            {name: 'Crate', mesh: 0, translation: [0, 3, 0], scale: [2, 2, 2],
             extras: {entity: 'a', collider: 'box', collider_motion: 'dynamic', collider_mass: '4'}}""";
    private static final String LOOSE =
            "{name: 'Loose', mesh: 0, translation: [5, 3, 0], extras: {collider: 'mesh', collider_motion: 'dynamic'}}";

    @ParameterizedTest
    @CsvSource({"Prop, 0.5", "Barrel, 0.9"})
    void anEntityKeepsTheLevelsBodyWhateverItsClass(String entityClass, float friction) {
        play("entities: {a: {entity: " + entityClass + "}}", FLOOR, CRATE);
        run(120);

        assertThat(body())
                .extracting(Body::shape, Body::motion, Body::mass, Body::friction)
                .containsExactly(BodyShape.AUTHORED, Motion.DYNAMIC, 4f, friction);
        assertThat(heightOf(the(Body.class))).isCloseTo(1, closely());
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Prop", "Barrel"})
    void theDefinitionWinsOverTheNode(String entityClass) {
        play(
                "entities: {a: {entity: %s, config: {shape: convexHull, mass: 7, motion: kinematic, collisionLayer: 3}}}"
                        .formatted(entityClass),
                CRATE);
        run(30);

        assertThat(body())
                .extracting(Body::shape, Body::motion, Body::mass)
                .containsExactly(BodyShape.CONVEX_HULL, Motion.KINEMATIC, 7f);
        assertThat(simulation().get(the(Body.class), Collision.class).collisionLayer())
                .isEqualTo(3);
        assertThat(topAt(0, 0)).isCloseTo(4, closely());
    }

    @Test
    void sizesAndPartsReadAsPeopleTypeThem() {
        play("""
                spawns:
                  a: {entity: Barrel, config: {shape: box, motion: static, size: {x: 1, y: 6, z: 1}}}
                  b:
                    entity: Barrel
                    config:
                      motion: static
                      parts:
                        - {shape: sphere, size: {x: 1, y: 1, z: 1}}
                        - {name: pole, shape: cylinder, size: {x: 1, y: 4, z: 1}, position: {y: 2}, rotation: {z: 1.5708}}
                """, "{extras: {spawn: 'a'}}", "{translation: [0, 0, 9], extras: {spawn: 'b'}}");
        run(1);

        assertThat(topAt(0, 0)).isCloseTo(3, closely());
        assertThat(topAt(1.9f, 9)).isCloseTo(2.5f, closely());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shape: cube                                       | cannot be 'cube'
            motion: 3                                         | cannot be '3'
            mass: 0                                           | mass must be from
            collisionLayer: 16                                | from 0 to 15
            size: {x: 1, y: -1, z: 1}                         | size.y must be from
            shape: mesh, size: {x: 1, y: 1, z: 1}             | can be given a size
            parts: [{size: {x: 0}}]                           | size.x must be from
            parts: [{shape: mesh, size: {x: 1, y: 1, z: 1}}]  | can be given a size
            """)
    void aBadValueFailsTheLoadWithItsFileAndLine(String config, String cause) {
        for (String entityClass : List.of("Prop", "Barrel")) {
            assertThatExceptionOfType(AssetException.class)
                    .isThrownBy(() ->
                            play("entities: {a: {entity: %s, config: {%s}}}".formatted(entityClass, config), CRATE))
                    .withMessageContainingAll("Yard.yaml:4:", cause);
        }
    }

    @ParameterizedTest
    @CsvSource({"spawns, spawn", "entities, entity"})
    void aBodyWithNothingToMeasureFailsTheLoadUnlessItHasASize(String section, String key) {
        String marker = "{extras: {%s: 'a'}}".formatted(key);

        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> play(section + ": {a: {entity: Ghost}}", marker))
                .withMessageContainingAll("Yard.yaml:4:", "a Ghost", "Give it a mesh, a size or parts");

        define(
                "Sized",
                "physics: true\n" + section + ": {a: {entity: Ghost, config: {size: {x: 1, y: 4, z: 1}}}}",
                marker);
        go(Transition.to("Sized"));
        run(1);
        assertThat(topAt(0, 0)).isCloseTo(2, closely());
    }

    @Test
    void aBodyIsMeasuredFromTheMeshOfItsNode() {
        play("entities: {a: {entity: Ghost}}", "{mesh: 0, scale: [1, 4, 1], extras: {entity: 'a'}}");
        run(1);

        assertThat(topAt(0, 0)).isCloseTo(2, closely());
    }

    @Test
    void aRecordingOfALevelWithCollidersReplaysExactlyFromAnyStep() {
        play("entities: {a: {entity: Prop}}", FLOOR, CRATE, LOOSE.replace("[5, 3, 0]", "[1.2, 6, 0.3]"));
        run(10);
        Path file = folder.resolve("falling.replay");
        try (Recording _ = Recording.start(
                engine, file, RecordingOptions.DEFAULTS.withHashEverySteps(1).withKeyframeEverySteps(25))) {
            run(110);
        }
        long straight = simulation().stateHash();
        close();
        open();
        engine.levels().register("Yard.yaml");

        try (Replay replay = Replay.startTrusted(engine, file)) {
            for (int step : new int[] {0, 80, 55}) {
                replay.seek(step);
                replay.playToEnd();
                assertThat(simulation().stateHash()).isEqualTo(straight);
            }
            assertThat(replay.divergence()).isEmpty();
        }
        assertThat(heightOf(the(Prop.class))).isCloseTo(1, closely());
    }

    @Test
    void aDynamicBodyOfNoMassIsReportedAndWeighsAKilogram() {
        play(
                "",
                "{name: 'Odd', mesh: 0, extras: {collider: 'box', collider_motion: 'dynamic', collider_mass: 0}}",
                "{mesh: 0, extras: {collider: 'box', collider_mass: 0}}");

        assertThat(warnings).singleElement().asString().contains("Yard.gltf: the node 'Odd' has collider_mass '0'");
        assertThat(body().mass()).isEqualTo(1);
    }

    @Test
    void aCharacterKeepsItsCapsule() {
        play("entities: {a: {entity: Walker}}", FLOOR, CRATE);
        run(1);

        assertThat(all(Body.class)).isEmpty();
        assertThat(physics().colliderOf(the(Walker.class)).orElseThrow().shape())
                .isInstanceOf(Shape.Capsule.class);
    }

    @Test
    void aClassThatUsesTheNameOfABodysFieldOtherwiseIsReported() {
        play("entities: {a: {entity: Sack}}", CRATE);

        assertThat(warnings).singleElement().asString().contains("the node 'Crate'", "Sack has the fields [size]");
        assertThat(all(Body.class)).isEmpty();
    }

    @Test
    void collidersUnderAnEntityAreItsNamedPartsAndGoWithIt() {
        play(
                "entities: {a: {entity: Prop}}",
                "{name: 'Door', children: [1, 2], scale: [1, 2, 1], extras: {entity: 'a'}}",
                "{name: 'Leaf', mesh: 0, translation: [1, 0, 0], extras: {collider: 'box'}}",
                "{name: 'Sill', mesh: 1, translation: [3, 1, 0], extras: {collider: 'mesh'}}");
        long door = the(Prop.class);
        simulation().set(door, new Position(0, 0, 5));
        run(2);

        assertThat(((Shape.Compound) physics().colliderOf(door).orElseThrow().shape()).parts())
                .extracting(Part::name)
                .containsExactly("Leaf", "Sill");
        assertThat(topAt(1, 5)).isCloseTo(1, closely());
        assertThat(topAt(3, 5.1f)).isCloseTo(2, closely());
        assertThat(topAt(1, 0)).isNaN();

        simulation().despawn(door);
        run(1);
        assertThat(topAt(1, 5)).isNaN();
    }

    @Test
    void anAdoptedColliderIsShearedAndMirroredAsItsMeshIs() {
        play(
                "entities: {a: {entity: Prop}}",
                "{children: [1], scale: [-4, 1, 1]}",
                "{mesh: 0, translation: [1, 0, 0], rotation: [0, 0, 0.38268343, 0.92387953], extras: {entity: 'a', collider: 'box'}}");
        run(1);

        assertThat(topAt(-6, 0)).isCloseTo(0.7071f - 0.5f, closely());
    }

    @Test
    void aMovingColliderWithNoMarkerIsAdoptedAfterTheMarkersAndCarriesThoseUnderIt() {
        play(
                "entities: {a: {entity: Prop}}",
                FLOOR,
                LOOSE.replace("mesh: 0", "mesh: 0, children: [2]"),
                "{translation: [0, 1, 0], extras: {entity: 'a'}}");
        run(120);
        long rider = the(Prop.class);

        assertThat(simulation().id(rider)).isEqualTo("Yard-1");
        assertThat(simulation().parentOf(rider)).isEqualTo(the(LevelBody.class));
        assertThat(simulation().service(WorldTransforms.class).position(rider, new Vector3f()).y)
                .isCloseTo(1.5f, closely());
    }

    @Test
    void aLoadedGameGoesOnExactly() {
        play("entities: {a: {entity: Prop}}", FLOOR, CRATE, LOOSE);
        run(35);
        Path file = folder.resolve("falling.save");
        engine.saves().save(file).join();
        run(80);
        long straight = simulation().stateHash();

        engine.levels().await(engine.saves().loadTrusted(file));
        run(80);

        assertThat(simulation().stateHash()).isEqualTo(straight);
        assertThat(heightOf(the(Prop.class))).isCloseTo(1, closely());
    }

    @Test
    void aReloadedLevelHasTheCollidersOfItsNewFile() {
        play("", FLOOR, LOOSE);
        write("Yard.gltf", gltf(FLOOR.replace("-0.5", "0.5"), LOOSE));

        Set<String> changed = Set.of("/Yard.gltf");
        engine.assets().evict(changed);
        ((LevelDirector) engine.levels()).reloadChanged(changed);
        run(120);

        assertThat(heightOf(the(LevelBody.class))).isCloseTo(1.5f, closely());
    }

    @Test
    void aCarriedEntityLeavesItsNodeAndIsStillABody() {
        define("Cellar", "physics: true", FLOOR, "{name: 'Crate', mesh: 0, translation: [9, 9, 0], scale: [5, 5, 5]}");
        play("entities: {a: {entity: Prop}}", FLOOR, CRATE, LOOSE);
        run(1);

        go(Transition.to("Cellar").carry(the(Prop.class)).carry(the(LevelBody.class)));
        run(120);

        assertThat(heightOf(the(Prop.class))).isCloseTo(1, closely());
        assertThat(heightOf(the(LevelBody.class))).isCloseTo(0.5f, closely());
    }

    private Body body() {
        return simulation().get(the(Body.class), Body.class);
    }
}
