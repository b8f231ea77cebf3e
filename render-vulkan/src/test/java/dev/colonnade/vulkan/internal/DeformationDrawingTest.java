package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Puppets.LEAP;
import static dev.colonnade.vulkan.internal.Puppets.RISE;
import static dev.colonnade.vulkan.internal.Puppets.SLIDE;
import static dev.colonnade.vulkan.internal.Puppets.SWELL;
import static dev.colonnade.vulkan.internal.Puppets.TWIST;
import static dev.colonnade.vulkan.internal.Puppets.pose;
import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.TextureMap;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.Shadows;
import dev.colonnade.render.Tint;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.rig.Bake;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of skinned and of baked instances alike. */
class DeformationDrawingTest {
    private static final Mesh SQUARE = Puppets.square(Material.of(RED));

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachInstanceHasItsOwnPoseAndTint(boolean baked) {
        TestFrame frame = new TestFrame().add(Puppets.square(Material.of(GREY)), at(-3, -3, 0));
        pose(frame.add(0, at(0, 0, 0), at(0, -3, 0)), baked, SLIDE, 1).with(new Tint(1, 0, 0));
        pose(frame.add(0, at(0, 0, 0), at(0, 0, 0)), baked, RISE, 1).with(new Tint(0, 1, 0));
        pose(frame.add(0, at(0, 0, 0), at(-3, 3, 0)), baked, SWELL, 0.1f).with(new Tint(0, 0, 1));

        stage.draw(frame)
                .shows(-3, -3, GREY)
                .shows(3, -3, RED)
                .shows(0, 3, GREEN)
                .shows(-3, 0, BLUE)
                .shows(0, -3, Color.BLACK)
                .shows(0, 0, Color.BLACK)
                .shows(-3, 3, Color.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, -1", "true, 1", "true, -1"})
    void morphsAndTwoSetsOfJointsMovePositionsNormalsAndTangentsAsTheProcessorDoes(boolean baked, float mirror) {
        Deformation ball = Puppets.ball();
        Material bumpy = Material.of(GREY).withMap(Material.Slot.NORMAL, TextureMap.of(Paint.stripes(0xFFC0B0D0)));
        Matrix4x3f place = at(0, 0, 0).scale(1.5f * mirror, 1.5f, 1.5f);
        Picture expected =
                stage.draw(sunlit().add(Mesh.of(Puppets.frozen(ball, Puppets.palette(TWIST, 0.81f)), bumpy), place));

        Picture drawn = stage.draw(pose(sunlit().add(Puppets.mesh(ball, bumpy), place), baked, TWIST, 0.81f));

        drawn.looksLike(expected, baked ? 8 : 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theShadowIsThatOfThePose(boolean baked) {
        TestFrame frame = new TestFrame()
                .litBy(Light.directional(new Vector3f(0, -1, -1), Color.WHITE, 2)
                        .withSpecular(Color.BLACK))
                .add(Shapes.square(GREY), at(0, 0, 0).scale(5));
        frame.graphics.setShadows(Shadows.SINGLE.withMapSize(256).withDistance(8));
        pose(frame.add(SQUARE, at(0, 1, 2).scale(0.5f)), baked, SLIDE, 1);

        Picture picture = stage.draw(frame);

        assertThat(picture.red(1.5, -1)).isLessThan(10);
        assertThat(picture.red(0, -1)).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void outlinesAndOtherViewsShowThePose(boolean baked) {
        TestFrame posed = pose(new TestFrame().add(SQUARE, at(0, 0, 0)), baked, SLIDE, 1);
        TestFrame moved = new TestFrame().add(Shapes.square(RED), at(3, 0, 0));
        for (TestFrame frame : List.of(posed, moved)) {
            frame.with(new OutlineMark(1)).outlines.add(Outline.DEFAULTS);
            frame.views.add(View.inRegion(frame.camera, 0, 0, 0.5f, 0.5f));
        }

        stage.draw(posed).shows(-1, 2.5, RED).looksLike(stage.draw(moved));
    }

    @Test
    void blendedPartsOfSkinnedBakedAndRestingInstancesAreEachDrawnOnce() {
        Material glass = Material.of(RED).withAlpha(Material.AlphaMode.BLEND, 0.5f);
        TestFrame frame = new TestFrame().add(Puppets.square(glass), at(-3, -3, 0));
        pose(frame.add(0, at(0, 0, 0), at(-40, 0, 0)), false, LEAP, 1);
        pose(frame.add(0, at(0, 0, 0), at(-37, 3, 0)), true, LEAP, 1);
        Color half = new Color(0.25f, 0, 0);

        stage.draw(frame).shows(-3, -3, half).shows(0, 0, half).shows(3, 3, half);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGamesVertexShaderGetsThePosedVertex(boolean baked) {
        MaterialShader swap = MaterialShader.named("swap")
                .withVertex("void vertex(inout Vertex v) { v.position.xy = vec2(-v.position.y, v.position.x); }", 0);
        Mesh mesh = Puppets.square(Material.of(RED).withShader(swap));

        stage.draw(pose(new TestFrame().add(mesh, at(0, 0, 0)), baked, SLIDE, 1))
                .shows(0, 3, RED)
                .shows(3, 0, Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInstanceIsCulledByWhereItsPoseReachesAndNotByItsRest(boolean baked) {
        TestFrame frame = pose(new TestFrame().add(SQUARE, at(-40, 0, 0)), baked, LEAP, 1);
        pose(frame.add(0, at(0, 0, 0), at(3, 30, 0)), baked, SWELL, 1);
        pose(frame.add(0, at(0, 0, 0), at(-40, 3, 0)), baked, SLIDE, 1);

        stage.draw(frame).shows(0, 0, RED).shows(3, 0, RED);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(2);
    }

    @Test
    void soIsOneWhosePaletteIsInNoClipOrThatFadesIntoAFarClip() {
        float[] reaching = Puppets.palette(SLIDE, 0);
        reaching[12 + 10] = 500;
        TestFrame frame = new TestFrame().add(SQUARE, at(0, -500, 0)).posed(reaching);
        frame.add(0, at(0, 0, 0), at(-20, 3, 0)).with(new BakedPlay(SLIDE, 0, 0, LEAP, 1, 0, 0.5f, 0));

        stage.draw(frame).shows(0, 0, RED).shows(0, 3, RED);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 26, -1, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void aPaletteThatIsNotAllThereIsIgnored(int start) {
        TestFrame frame = pose(new TestFrame().add(SQUARE, at(0, 0, 0)), false, RISE, 1);
        frame.with(new Palettes.Slot(start)).with(Puppets.at(SLIDE, 1));

        stage.draw(frame).shows(3, 0, RED).shows(0, 3, Color.BLACK);
    }

    @Test
    void aRigWithNoBakeDrawsPalettesAndIsOtherwiseAtRest() {
        Mesh unbaked = SQUARE.withRig(Puppets.RIG.withBake(Bake.NONE));
        TestFrame frame = pose(new TestFrame().add(unbaked, at(0, 0, 0)), true, SLIDE, 1);
        pose(frame.add(0, at(0, 0, 0), at(0, 0, 0)), false, RISE, 1);

        stage.draw(frame).shows(0, 0, RED).shows(0, 3, RED).shows(3, 0, Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stillPartsAndAMeshsOwnDetailsAreDrawnWithIt(boolean baked) {
        Geometry below = Shapes.baked(Shapes.SQUARE, at(0, -3, 0));
        Mesh mesh = Mesh.of(List.of(SQUARE.parts().getFirst(), new Mesh.Part(below, Material.of(BLUE))))
                .beyond(9, Puppets.square(Material.of(GREEN)))
                .withRig(Puppets.RIG);
        TestFrame frame = pose(new TestFrame().add(mesh, at(0, 0, 0)), baked, SLIDE, 1);
        pose(frame.add(0, at(0, 0, 0), at(-6, 0, -5).scale(2)), baked, RISE, 1);

        stage.draw(frame).shows(3, 0, RED).shows(0, -3, BLUE).shows(-3, 3, GREEN);
    }

    private static TestFrame sunlit() {
        return new TestFrame()
                .litBy(Light.hemispheric(new Vector3f(1, 1, 0), Color.WHITE, BLUE, 1)
                        .withSpecular(Color.BLACK));
    }
}
