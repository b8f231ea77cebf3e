package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Puppets.RISE;
import static dev.colonnade.vulkan.internal.Puppets.SLIDE;
import static dev.colonnade.vulkan.internal.Puppets.TWIST;
import static dev.colonnade.vulkan.internal.Puppets.pose;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.rig.Bake;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Track;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static final Mesh SQUARE = Puppets.square(Material.of(RED));

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({
        // seconds, advance, interpolation, and the time that is then shown
        "0.5, 0, 1, 0.5",
        "0.37, 0, 1, 0.37",
        "1, 0, 1, 1",
        "0.8, 0.4, 0.25, 0.5",
        "0.1, 0.4, 0.25, 0.8",
        "0.9, -0.4, 0.25, 0.2",
        "7.6, 0, 1, 0.6"
    })
    void aBakedPoseIsTheSkinnedOneAtThatTime(float seconds, float advance, float interpolation, float shown) {
        Mesh coarse = SQUARE.withRig(Puppets.RIG.withBake(new Bake(List.of(SLIDE), 2)));
        TestFrame baked = new TestFrame().add(coarse, at(0.02f, 0, 0));
        baked.with(new BakedPlay(SLIDE, seconds, advance, -1, 0, 0, 0, 0)).interpolation = interpolation;

        stage.draw(baked)
                .looksLike(stage.draw(pose(new TestFrame().add(coarse, at(0.02f, 0, 0)), false, SLIDE, shown)));
    }

    @Test
    void aCrossFadeMixesTwoClipsEachAtItsOwnTime() {
        Mesh ball = Puppets.mesh(Puppets.ball(), Material.of(RED));
        float[] mixed = Puppets.palette(SLIDE, 0.71f);
        float[] other = Puppets.palette(RISE, 0.9f);
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] += 0.6f * (other[i] - mixed[i]);
        }
        TestFrame baked = new TestFrame().add(ball, at(0, 0, 0));
        baked.with(new BakedPlay(SLIDE, 0.81f, 0.2f, RISE, 0.8f, -0.2f, 0.7f, 0.2f)).interpolation = 0.5f;

        stage.draw(baked)
                .looksLike(stage.draw(new TestFrame().add(ball, at(0, 0, 0)).posed(mixed)));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Puppets.UNBAKED, Puppets.UNBAKED + 1, 1 << 30, Integer.MIN_VALUE})
    void aClipThatIsNotBakedIsTheRestPose(int clip) {
        TestFrame frame = pose(new TestFrame().add(SQUARE, at(0, 0, 0)), true, clip, 1);
        frame.add(0, at(0, 0, 0), at(0, 3, 0)).with(new BakedPlay(SLIDE, 1, 0, clip, 1, 0, 0.5f, 0));

        stage.draw(frame)
                .shows(0, 0, RED)
                .shows(3, 0, Color.BLACK)
                .shows(1.5, 3, RED)
                .shows(3, 3, Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -1e30f})
    void aTimeThatMeansNothingStaysInsideItsClip(float seconds) {
        Picture picture = stage.draw(pose(new TestFrame().add(SQUARE, at(0, 0, 0)), true, SLIDE, seconds));

        assertThat(IntStream.range(0, 4).map(x -> picture.red(x, 0)).max().orElseThrow())
                .isCloseTo(Picture.srgb(0.5), within(2));
    }

    @Test
    void drawCallsDoNotGrowWithTheCrowdNorWithPartsOfOneMaterial() {
        Mesh.Part part = SQUARE.parts().getFirst();
        stage.draw(crowd(SQUARE, 2));
        int few = stage.renderer.drawCalls();

        stage.draw(crowd(Mesh.of(Collections.nCopies(5, part)).withRig(Puppets.RIG), 3000));

        assertThat(stage.renderer.visibleInstances()).isEqualTo(3000);
        assertThat(stage.renderer.drawCalls()).isEqualTo(few);
    }

    @Test
    void aFlatShadedCharacterOfManyPartsIsSimplifiedInStepsBeyondTheFarDistance() {
        Mesh mesh = snowman();

        assertThat(trianglesAt(mesh, 30, CharacterDetail.DEFAULTS)).isEqualTo(3 * 2304);
        assertThat(trianglesAt(mesh, 30, new CharacterDetail(1, 20, 0))).isBetween(50L, 2304L);
        assertThat(trianglesAt(mesh, 100, CharacterDetail.DEFAULTS)).isBetween(6L, 48L);
        assertThat(trianglesAt(mesh, 100, CharacterDetail.OFF)).isEqualTo(3 * 2304);
    }

    @Test
    void aSimplifiedCharacterKeepsItsPose() {
        TestFrame frame = pose(new TestFrame().add(snowman(), at(0, 0, 0)), true, TWIST, 1);
        Picture whole = stage.draw(frame);
        frame.graphics.setCharacterDetail(new CharacterDetail(0, 0, 0));
        int[] simplified = stage.draw(frame).all();
        int[] expected = whole.all();

        assertThat(stage.renderer.visibleTriangles()).isLessThanOrEqualTo(2304);
        assertThat(IntStream.range(0, expected.length)
                        .filter(i -> simplified[i] != expected[i])
                        .count())
                .isLessThan(whole.covered() / 6);
    }

    @Test
    void aBakeTooLargeForTheDeviceIsRefusedWithItsSizeAndTheRemedy() {
        Track hold = new Track(1, Track.Property.SCALE, Track.Interpolation.STEP, new float[] {600}, new float[3]);
        Rig slow = new Rig(Puppets.RIG.skeleton(), Puppets.RIG.joints(), List.of(new Clip("epic", List.of(hold))));
        Mesh mesh = Puppets.mesh(Puppets.ball(), Material.of(RED)).withRig(slow.withBake(new Bake(List.of(0), 1000)));

        assertThatThrownBy(() -> stage.draw(new TestFrame().add(mesh, at(0, 0, 0))))
                .isInstanceOf(RenderException.class)
                .hasMessageContainingAll(
                        "600,002 frames of 1,225 vertices needs 11,216 MiB, but the limit on",
                        "the longest is 'epic'",
                        "fewer than 1000.0 frames a second");
        stage.draw(crowd(SQUARE, 1)).shows(0, 0, RED);
    }

    @Test
    void meshesShareABakeWhichIsFreedWithTheLast() {
        stage.renew();
        Mesh ball = Puppets.mesh(Puppets.ball(), Material.of(RED));
        Mesh recoloured = ball.mapParts(part -> new Mesh.Part(part.geometry(), Material.of(Shapes.BLUE)));
        long before = stage.bytesHeldFor(crowd(SQUARE, 2));

        long withOne = stage.bytesHeldFor(crowd(ball, 2));
        long withBoth = stage.bytesHeldFor(crowd(ball, 2).add(recoloured, at(0, 0, 0)));

        assertThat(withOne - before).isGreaterThan(2_000_000);
        assertThat(withBoth - withOne).isLessThan(20_000);
        assertThat(stage.bytesHeldFor(crowd(SQUARE, 2)) - before).isLessThan(20_000);
    }

    /** Every other one is skinned. */
    static TestFrame crowd(Mesh mesh, int count) {
        TestFrame frame = new TestFrame();
        frame.meshes.add(mesh);
        for (int i = 0; i < count; i++) {
            pose(frame.add(0, at(0, 0, 0), at(0, 0, -i).scale(0.5f)), i % 2 == 0, i % 3, (float) i / count);
        }
        return frame;
    }

    private long trianglesAt(Mesh mesh, float metres, CharacterDetail detail) {
        TestFrame frame = pose(new TestFrame().add(mesh, at(0, 0, 5 - metres)), true, SLIDE, 0);
        frame.graphics.setCharacterDetail(detail);
        assertThat(stage.draw(frame).covered()).isPositive();
        return stage.renderer.visibleTriangles();
    }

    /** Three balls, of which the upper two move. */
    private static Mesh snowman() {
        return Mesh.of(IntStream.of(-1, 0, 1)
                        .mapToObj(y -> Deformation.rigid(
                                Shapes.faceted(Shapes.baked(Shapes.BALL, at(0, 1.5f * y, 0))), y < 0 ? 0 : 1))
                        .map(ball -> new Mesh.Part(ball.atRest(Puppets.RIG), Material.of(RED)))
                        .toList())
                .withRig(Puppets.RIG);
    }
}
