package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleEffectBuilder;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.particle.effect.ParticleLook.Blend;
import dev.colonnade.particle.effect.ParticleLook.Shape;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Fog;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.ParticleBatch;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlesTest {
    private static final Color RED = new Color(0.5f, 0, 0);
    private static final Color GREEN = new Color(0, 0.5f, 0);
    private static final Color BLUE = new Color(0, 0, 0.5f);
    private static final Color GREY = new Color(0.5f, 0.5f, 0.5f);

    /** Particles two metres wide. */
    private static final class Batch implements ParticleBatch {
        private final ParticleLook look;
        private final float[][] columns = new float[COLUMNS][2000];
        private int count;

        Batch(ParticleLook look) {
            this.look = look;
        }

        Batch at(float x, float y, float z) {
            count++;
            return set(POSITION, x).set(POSITION + 1, y).set(POSITION + 2, z).set(SIZE, 2);
        }

        Batch set(int column, float value) {
            columns[column][count - 1] = value;
            return this;
        }

        @Override
        public ParticleLook look() {
            return look;
        }

        @Override
        public int count() {
            return count;
        }

        @Override
        public MemorySegment column(int number) {
            return MemorySegment.ofArray(columns[number]);
        }
    }

    private final TestFrame frame = new TestFrame();

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void aParticleIsAnUnlitSquareWhoseCurvesFollowItsLife() {
        frame.litBy();
        add(square(RED).color(RED, GREEN, BLUE).alpha(1, 0.5f).growth(1, 2))
                .at(-3, 0, 0)
                .at(2, 0, 0)
                .set(ParticleBatch.LIFE, 0.75f);

        stage.draw(frame)
                .shows(-3.8, 0.8, RED)
                .shows(-1.8, 0, Color.BLACK)
                .shows(3.6, 1.6, new Color(0, 0.156f, 0.156f))
                .shows(3.9, 0, Color.BLACK);
    }

    @Test
    void itFacesTheCameraTurnsAndTrailsBehindItsWay() {
        frame.camera = new Camera(
                new Vector3f(5, 0, 0),
                new Quaternionf().rotateY(TestFrame.RIGHT_ANGLE),
                TestFrame.RIGHT_ANGLE,
                0.1f,
                99);
        add(square(RED)).at(0, 3, 0).set(ParticleBatch.ANGLE, (float) Math.PI / 4);
        add(square(GREEN).stretch(0.5f)).at(0, -2, 0).set(ParticleBatch.VELOCITY + 2, -6);

        stage.draw(frame)
                .shows(1.2, 3, RED)
                .shows(0.9, 3.9, Color.BLACK)
                .shows(-3.8, -2, GREEN)
                .shows(1.2, -2, Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void surfacesHideParticlesAndAdditiveOnesAddUp(int samples) {
        frame.graphics.setSamples(samples);
        frame.add(Shapes.square(BLUE), at(0, 0, 0));
        add(square(new Color(0.2f, 0, 0)).blend(Blend.ADDITIVE).brightness(1.5f))
                .at(1, 0, -0.01f)
                .at(-1, 0, 0.01f)
                .at(-1, 0, 0.02f);

        stage.draw(frame)
                .shows(0.5, 0, BLUE)
                .shows(1.5, 0, new Color(0.3f, 0, 0))
                .shows(-1.5, 0, new Color(0.6f, 0, 0));
    }

    @Test
    void blendedOnesGoFromFarToNearAcrossBatchesAndInEachView() {
        add(square(RED).alpha(0.5f)).at(0, 0, 1).at(0, 0, -1);
        add(square(GREEN).alpha(0.5f)).at(0, 0, 0);
        add(square(BLUE).alpha(0.5f).texture(sheet(1, 1, 0xFFFFFFFF))).at(0, 0, -2);
        frame.views.add(View.inRegion(Camera.lookingAt(new Vector3f(0, 0, -5), new Vector3f()), 0, 0, 0.3f, 0.3f));

        stage.draw(frame)
                .shows(0, 0, new Color(0.3125f, 0.125f, 0.031f))
                .shows(-3.5, 3.5, new Color(0.156f, 0.0625f, 0.25f));
    }

    @Test
    void aSheetShowsItsFramesRowByRowAndUpright() {
        Texture frames = sheet(2, 4, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF00FF00, -1, 0, -1, 0);
        Batch batch = add(square(GREY).texture(frames).sheet(2, 2));
        for (int number = 0; number < 4; number++) {
            batch.at(2.5f * number - 3.75f, 0, 0).set(ParticleBatch.LIFE, 0.25f * number + 0.1f);
        }

        stage.draw(frame)
                .shows(-3.75, 0.5, RED)
                .shows(-3.75, -0.5, BLUE)
                .shows(-1.25, 0, GREEN)
                .shows(1.25, 0, GREY)
                .shows(3.75, 0, Color.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"GLOW, 188, 43", "DISC, 188, 188", "RING, 0, 188"})
    void theRoundShapesDifferAndLeaveTheCornersClear(Shape shape, int middle, int nearRim) {
        add(square(RED).shape(shape)).at(0, 0, 0).set(ParticleBatch.SIZE, 10);

        Picture picture = stage.draw(frame).shows(4, 4, Color.BLACK);

        assertThat(picture.red(0, 0)).isCloseTo(middle, within(2));
        assertThat(picture.red(4, 0)).isCloseTo(nearRim, within(8));
    }

    @Test
    void fogColoursBlendedOnesAndDimsAdditiveOnes() {
        frame.graphics.setFog(new Fog.Linear(BLUE, 0, 2 * (float) Math.hypot(3, 5)));
        add(square(RED)).at(-3, 0, 0);
        add(square(RED).blend(Blend.ADDITIVE)).at(3, 0, 0);

        stage.draw(frame).shows(-3, 0, new Color(0.25f, 0, 0.25f)).shows(3, 0, new Color(0.25f, 0, 0));
    }

    @Test
    void brightOnesBloom() {
        add(square(RED).blend(Blend.ADDITIVE).brightness(30)).at(0, 0, 0);
        stage.draw(frame).shows(1.2, 0, Color.BLACK);

        frame.graphics.setPostProcessing(PostProcessing.NONE.withBloom(new PostProcessing.Bloom(0.5f, 2, 0.5f, 64)));

        assertThat(stage.draw(frame).red(1.2, 0)).isGreaterThan(30);
    }

    @Test
    void aViewDrawsOnlyItsLayers() {
        add(square(RED).layers(2)).at(-3, 0, 0);
        add(square(GREEN).layers(2).blend(Blend.ADDITIVE)).at(3, 0, 0);
        add(square(BLUE)).at(0, 0, 0);

        frame.graphics.setLayers(1);
        stage.draw(frame).shows(-3, 0, Color.BLACK).shows(3, 0, Color.BLACK).shows(0, 0, BLUE);
        frame.graphics.setLayers(2);
        stage.draw(frame).shows(-3, 0, RED).shows(3, 0, GREEN).shows(0, 0, Color.BLACK);
    }

    @Test
    void drawCallsDoNotGrowWithTheParticlesAndEndWithThem() {
        stage.draw(frame);
        int without = stage.renderer.drawCalls();
        List<Batch> batches =
                List.of(add(square(RED)), add(square(GREEN)), add(square(BLUE).blend(Blend.ADDITIVE)));
        for (int count : new int[] {1, 1500}) {
            IntStream.range(0, count).forEach(i -> batches.forEach(batch -> batch.at(0, 0, -50 - i)));
            stage.draw(frame);
            assertThat(stage.renderer.drawCalls()).isEqualTo(without + 2);
        }

        frame.particles.clear();

        assertThat(stage.draw(frame).covered()).isZero();
        assertThat(stage.renderer.drawCalls()).isEqualTo(without);
    }

    @Test
    void aTextureThatIsNoLongerUsedIsFreed() {
        stage.renew();
        add(square(RED)).at(0, 0, 0);
        long without = stage.bytesHeldFor(frame);
        add(square(GREY).texture(sheet(512, 512, new int[512 * 512]))).at(0, 0, 0);
        assertThat(stage.bytesHeldFor(frame)).isGreaterThan(without + 1_000_000);

        frame.particles.removeLast();
        IntStream.range(0, 601).forEach(_ -> stage.renderer.render(frame));

        assertThat(stage.bytesHeldFor(frame)).isLessThan(without + 100_000);
    }

    private static ParticleEffectBuilder square(Color color) {
        return ParticleEffect.builder().shape(Shape.SQUARE).color(color);
    }

    private static Texture sheet(int width, int height, int... argb) {
        Texture texture = Texture.ofPixels(
                "sheet",
                width,
                height,
                new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, false, false, Texture.Mipmaps.NONE));
        texture.setPixels(0, 0, width, height, argb);
        return texture;
    }

    private Batch add(ParticleEffectBuilder effect) {
        Batch batch = new Batch(effect.build().look());
        frame.particles.add(batch);
        return batch;
    }
}
