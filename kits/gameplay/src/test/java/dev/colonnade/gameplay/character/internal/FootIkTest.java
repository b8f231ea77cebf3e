package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.Cue;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.player.PlayerMotion;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootIkTest {
    private static final Offset<Float> MILLIMETRE = within(0.001f);

    private Stage stage;

    @BeforeEach
    void open(@TempDir Path folder) {
        stage = new Stage(folder);
    }

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void levelGroundLeavesThePoseAlone() {
        stage.run(20);
        assertThat(stage.at("Shin.L").distance(-0.1f, 0.5f, 0)).isLessThan(1e-6f);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0.3, 1", "0.49, 0.49, 1", "0.51, 0, 1", "-0.3, -0.3, 0.7", "-0.49, -0.49, 0.51", "-0.51, 0, 1"})
    void aFootTakesAStepOfUpToHalfTheHipHeight(float step, float sole, float hips) {
        stepUnderRight(step);
        stage.run(20);
        assertThat(stage.sole("R").distance(0.1f, sole, -0.05f)).isLessThan(0.001f);
        assertThat(stage.sole("L").y).isCloseTo(0, MILLIMETRE);
        assertThat(stage.at("Hips").y).isCloseTo(hips, MILLIMETRE);
        assertThat(stage.pitch("Foot.R")).isCloseTo(0, within(0.1));
    }

    @Test
    void aStraightKneeBendsForwardsAndKeepsItsBones() {
        stepUnderRight(0.3);
        stage.run(20);
        assertThat(stage.at("Shin.R").z).isCloseTo(-(float) Math.sqrt(0.4 * 0.4 - 0.25 * 0.25), MILLIMETRE);
        assertThat(stage.at("Shin.R").distance(stage.at("Foot.R"))).isCloseTo(0.4f, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"20, 20", "-20, -20", "50, 35"})
    void feetTiltToASlopeByUpTo35Degrees(double slope, double tilt) {
        double gradient = Math.tan(Math.toRadians(slope));
        stage.heights = (_, z) -> -gradient * z;
        stage.run(20);
        assertThat(stage.pitch("Foot.L")).isCloseTo(tilt, within(0.1));
        assertThat(stage.sole("L").y).isCloseTo((float) (0.05 * gradient), within(0.015f));
    }

    @Test
    void aLegIsNeverStretchedPast999Thousandths() {
        stage.heights = (_, z) -> -0.36 * z;
        stage.run(20);
        assertThat(stage.at("Thigh.L").distance(stage.at("Foot.L"))).isCloseTo(0.999f * 0.8f, within(2e-5f));
    }

    @Test
    void aTurnedScaledAndMirroredCharacterStandsAcrossASlope() {
        stage.simulation.set(stage.actor, new Rotation(0, 1, 0, 0));
        stage.simulation.set(stage.actor, new Scale(-2, 2, 2));
        stage.heights = (x, _) -> 0.5 * x;
        stage.run(20);
        assertThat(stage.sole("L").y).isCloseTo(-0.1f, within(0.005f));
        assertThat(stage.sole("R").y).isCloseTo(0.1f, MILLIMETRE);
        float tiltOfAnkle = 0.2f * (1 - (float) Math.cos(Math.atan(0.5)));
        assertThat(stage.at("Hips").y).isCloseTo(1.9f - tiltOfAnkle, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"0.039, 1", "0.095, 0.5", "0.151, 0"})
    void aFootIsDownUnder4PercentAndFreeFrom15(float lift, float share) {
        stage.heights = (_, _) -> 0.1;
        stage.play(Cue.of("Lift").withStartSeconds(lift).withRate(0));
        stage.run(20);
        assertThat(stage.sole("L").y).isCloseTo(lift + 0.1f * share, MILLIMETRE);
    }

    @Test
    void aCharacterFirstSeenLowIsNotMeasuredShort() {
        stepUnderRight(0.4);
        stage.play(Cue.of("Squat"));
        stage.run(20);
        assertThat(stage.sole("R").y).isCloseTo(0.4f, MILLIMETRE);
    }

    @Test
    void itBlendsOffInAnEighthOfASecond() {
        stepUnderRight(0.3);
        stage.run(20);
        stage.simulation.set(stage.actor, new MotionOverrides(false, null, null));
        stage.run(3);
        assertThat(stage.sole("R").y).isCloseTo(0.3f * (1 - 3 / 60f * 8), MILLIMETRE);
        stage.run(5);
        assertThat(stage.sole("R").y).isCloseTo(0, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"0.24, 0", "0.26, 0.26"})
    void aCharacterAQuarterMetreUpIsInTheAir(float height, float sole) {
        stage.simulation.set(stage.actor, new Position(0, height, 0));
        stage.run(20);
        assertThat(stage.sole("L").y).isCloseTo(sole, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.3", "1.2, 0"})
    void waterOverTheHipsLetsTheFeetGo(double water, float sole) {
        stepUnderRight(0.3);
        stage.water = water;
        stage.run(20);
        assertThat(stage.sole("R").y).isCloseTo(sole, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"true, false, 0.3", "false, false, 0", "true, true, 0"})
    void aPlayerWhoJumpsOrSwimsLetsTheFeetGo(boolean grounded, boolean swimming, float sole) {
        stepUnderRight(0.3);
        stage.simulation.add(stage.actor, new PlayerMotion(0, false, false, grounded, swimming, false));
        stage.run(20);
        assertThat(stage.sole("R").y).isCloseTo(sole, MILLIMETRE);
    }

    /** With a level patch beside the left foot, where the slope of the ground under that is measured. */
    private void stepUnderRight(double height) {
        stage.heights = (x, _) -> x > 0 && Math.abs(x - 0.15) > 0.01 ? height : 0;
    }
}
