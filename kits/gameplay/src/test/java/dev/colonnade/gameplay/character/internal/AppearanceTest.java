package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.character.Appearance;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.anatomy.Anatomy;
import dev.colonnade.gameplay.entity.AppearanceBehaviorOps;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.Scale;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AppearanceTest {
    private static final int CHEST = 1;
    private static final int LEFT_FOOT = 6;

    @TempDir
    Path folder;

    private final Mesh doll = new Doll().mesh();
    private final Anatomy anatomy = Anatomy.of(doll.rig().orElseThrow());

    @Test
    void aSeedGivesOneAppearanceInsideTheUsualRanges() {
        List<Appearance> all = IntStream.range(0, 200)
                .mapToObj(i -> Appearance.fromSeed("guard" + i))
                .toList();
        assertThat(all).doesNotHaveDuplicates().first().isEqualTo(Appearance.fromSeed("guard0"));
        for (Physique.Slider slider : Physique.Slider.values()) {
            assertThat(all.stream().map(each -> each.shape().get(slider)))
                    .allMatch(value -> value >= 0 && value <= 1)
                    .anyMatch(value -> value < 0.2)
                    .anyMatch(value -> value > 0.8);
        }
        assertThat(all).allMatch(each -> each.height() >= 1.55f && each.height() <= 1.95f);
    }

    @Test
    void slidersCarryOnPastOneAndLeaveTheRigAlone() {
        float atOne = chestWidth(1) - chestWidth(0.5f);
        assertThat(atOne).isGreaterThan(0.05f);
        assertThat(chestWidth(2) - chestWidth(0.5f)).isCloseTo(3 * atOne, within(1e-5f));
        assertThat(chestWidth(-0.5f) - chestWidth(0.5f)).isCloseTo(-2 * atOne, within(1e-5f));
        Mesh heavy = anatomy.shaped(doll, Physique.by(_ -> 2f));
        assertThat(heavy.rig().orElseThrow()).isSameAs(doll.rig().orElseThrow());
        assertThat(size(heavy, LEFT_FOOT).distance(size(doll, LEFT_FOOT))).isLessThan(1e-6f);
    }

    @ParameterizedTest
    @EnumSource(value = Physique.Slider.class, names = "ARMS", mode = EnumSource.Mode.EXCLUDE)
    void eachSliderAddsVolume(Physique.Slider slider) {
        assertThat(volume(anatomy.shaped(doll, Physique.DEFAULTS.with(slider, 1))))
                .isGreaterThan(1.02 * volume(doll));
    }

    @Test
    void whatIsNoNumberIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> anatomy.shaped(doll, Physique.by(_ -> Float.NaN)))
                .withMessageContaining("finite");
        assertThatIllegalArgumentException().isThrownBy(() -> Appearance.NEUTRAL.withHeight(-1));
    }

    @Test
    void aShapeThatPushesAJointOutWarnsAndStillApplies() {
        Physique flat = Physique.DEFAULTS.with(Physique.Slider.CHEST, -1);
        assertThat(anatomy.jointsOutside(doll)).isEmpty();
        assertThat(anatomy.jointsOutside(anatomy.shaped(doll, flat))).containsExactly(BodyJoint.CHEST);
        try (Stage stage = new Stage(folder)) {
            List<String> warnings = Stage.warnings(() -> {
                stage.simulation.set(stage.actor, flat);
                assertThat(size(stage.meshOf(stage.actor), CHEST).z).isLessThan(0.05f);
            });
            assertThat(warnings)
                    .singleElement()
                    .asString()
                    .contains("Joints are outside the body of /doll.glb", "[chest]");
        }
    }

    @Test
    void heightIsARootScaleAndEqualShapesShareAMesh() {
        try (Stage stage = new Stage(folder)) {
            AppearanceBehaviorOps dresser = stage.simulation.access(AppearanceBehaviorOps.class);
            long twin = stage.simulation.spawn(Stage.Actor.class);
            Appearance stout = Appearance.NEUTRAL.with(Physique.Slider.WEIGHT, 0.9f);
            Mesh plain = stage.meshOf(twin);
            dresser.setAppearance(stage.actor, stout.withHeight(0.9f).withTint(new Tint(1, 0, 0)));
            dresser.setAppearance(twin, stout);
            stage.run(1);
            assertThat(stage.meshOf(twin)).isSameAs(stage.meshOf(stage.actor)).isNotEqualTo(plain);
            assertThat(stage.simulation.get(stage.actor, Scale.class).y()).isCloseTo(0.5f, within(1e-5f));
            assertThat(stage.simulation.get(stage.actor, Tint.class)).isEqualTo(new Tint(1, 0, 0));

            Mesh former = stage.meshOf(twin);
            dresser.setAppearance(stage.actor, Appearance.NEUTRAL);
            dresser.setAppearance(twin, Appearance.NEUTRAL);
            stage.run(1);
            assertThat(stage.simulation.get(stage.actor, Scale.class)).isEqualTo(Scale.DEFAULTS);
            dresser.setAppearance(twin, stout);
            assertThat(stage.meshOf(twin)).as("made anew, having been let go").isNotSameAs(former);
        }
    }

    @Test
    void keepingAHeightMakesNoGarbage() {
        try (Stage stage = new Stage(folder)) {
            Runnable steps = () -> {
                for (int i = 0; i < 30; i++) {
                    stage.simulation.step();
                }
            };
            long without = Playground.garbageOf(steps);
            stage.simulation
                    .access(AppearanceBehaviorOps.class)
                    .setAppearance(stage.actor, Appearance.NEUTRAL.withHeight(0.9f));

            assertThat(Playground.garbageOf(steps)).isLessThanOrEqualTo(without);
        }
    }

    @Test
    void aLevelGivesASeedAndOverridesPartsOfIt() {
        TestGame.write(folder, "town.yaml", """
                name: town
                objects:
                    smith:
                        entity: Actor
                        config: { appearanceSeed: smith, stature: { height: 2 }, physique: { muscle: 1.5 }, motion: { look: false } }
                """);
        try (TestGame game = TestGame.open(folder, "levels: [town.yaml]", Stage.Actor.class)) {
            Simulation town = game.enter("town");
            assertThat(town.access(AppearanceBehaviorOps.class).appearance(town.find("smith")))
                    .isEqualTo(Appearance.fromSeed("smith").withHeight(2).with(Physique.Slider.MUSCLE, 1.5f));
            assertThat(town.get(town.find("smith"), MotionOverrides.class))
                    .isEqualTo(new MotionOverrides(null, false, null));
        }
    }

    private float chestWidth(float shoulders) {
        return size(anatomy.shaped(doll, Physique.DEFAULTS.with(Physique.Slider.SHOULDERS, shoulders)), CHEST).x;
    }

    private static Vector3f size(Mesh mesh, int part) {
        Bounds box = mesh.parts().get(part).geometry().bounds().orElseThrow();
        return box.max().sub(box.min(), new Vector3f());
    }

    private static double volume(Mesh mesh) {
        return IntStream.range(0, mesh.parts().size())
                .mapToObj(part -> size(mesh, part))
                .mapToDouble(size -> size.x * size.y * size.z)
                .sum();
    }
}
