package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.internal.ParticleSetup;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.Shadows;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Collections;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GarbageTest {
    private static final int FRAMES = 50;
    private static final int MAX_WARM_UP_FRAMES = 10_000;
    private static final long LIMIT_BYTES = 1024;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @ParameterizedTest
    @CsvSource({"false, 1, 1, 1", "false, 20, 1024, 1", "false, 1000, 1, 100", "true, 10, 10, 10"})
    void aSteadyFrameMakesUnderAKibibyteOfGarbage(boolean windowed, int blocks, int rows, int meshes) {
        if (windowed) {
            Requirements.display();
        }
        Requirements.vulkan();
        assertLittleGarbage(frame(blocks, rows, meshes), windowed);
    }

    @Test
    void soDoesOneWithEveryEffect() {
        Requirements.vulkan();
        TestFrame frame = frame(1, 1, 1).with(new OutlineMark(1));
        frame.outlines.add(Outline.DEFAULTS);
        frame.graphics.setPostProcessing(AllEffectsTest.EVERYTHING);
        assertLittleGarbage(frame, false);
    }

    @Test
    void soDoesOneWithShadowsClustersBlendingOcclusionAndMoreViews() {
        Requirements.vulkan();
        Material glass = Material.of(Shapes.BLUE)
                .withAlpha(Material.AlphaMode.BLEND, 0.5f)
                .withDoubleSided(true);
        TestFrame frame = new TestFrame()
                .add(Shapes.square(Shapes.RED).withOcclusion(Mesh.Occlusion.OPTIMISTIC), at(0, 0, 0))
                .add(Mesh.of(Shapes.SQUARE, glass), at(0, 0, 1))
                .litBy(
                        Light.directional(new Vector3f(1, 0, -1), Color.WHITE, 1),
                        Light.spot(new Vector3f(0, 0, 3), new Vector3f(0, 0, -1), Color.WHITE, 1, 9, 1)
                                .withExponent(1));
        for (int i = 0; i < 100; i++) {
            frame.add(1, at(0, 0, 0), at(0, 0, 0.01f * i).scale(0.1f));
        }
        frame.graphics.setShadows(Shadows.SINGLE.withMapSize(64));
        frame.graphics.setClustering(Clustering.DEFAULTS);
        frame.views.add(View.inRegion(frame.camera, 0, 0, 0.5f, 0.5f));
        frame.views.add(View.intoTexture(frame.camera, Texture.ofView("screen", 8, 8)));
        assertLittleGarbage(frame, false);
    }

    @Test
    void soDoesOneWithSkinnedBakedAndSimplifiedMeshes() {
        Requirements.vulkan();
        Material red = Material.of(Shapes.RED);
        TestFrame frame = CrowdTest.crowd(Puppets.square(red), 100).add(Mesh.of(Shapes.BALL, red), at(0, 0, -50));
        frame.graphics.setGeneratesDetail(true);
        assertLittleGarbage(frame, false);
    }

    @Test
    void soDoesOneWithSortedAndAdditiveParticles() {
        Requirements.vulkan();
        SimulationBuilder builder = SceneSetup.addTo(Simulation.builder("blast"), AssetRoots.folder(Path.of(".")));
        try (Simulation simulation = ParticleSetup.addTo(builder).build()) {
            SceneFrames frames = new SceneFrames(simulation);
            simulation.service(Particles.class).play("explosion", 0, 0, -20);
            simulation.step();
            TestFrame frame = new TestFrame();
            frame.particles.addAll(frames.frame(1).particles());
            assertThat(frame.particles).hasSize(4);
            assertLittleGarbage(frame, false);
        }
    }

    private void assertLittleGarbage(TestFrame frame, boolean windowed) {
        try (FrameRenderer renderer = new VulkanBackend().open(new RenderOptions("Garbage", 32, 32, windowed, false))) {
            // LWJGL allocates 40 bytes in each native call until the JIT compiler has optimised that kind of call.
            long bytes = bytesPerFrame(renderer, frame);
            for (int drawn = FRAMES; bytes >= LIMIT_BYTES && drawn < MAX_WARM_UP_FRAMES; drawn += FRAMES) {
                bytes = bytesPerFrame(renderer, frame);
            }
            assertThat(bytes).isLessThan(LIMIT_BYTES);
        }
    }

    private long bytesPerFrame(FrameRenderer renderer, Frame frame) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < FRAMES; i++) {
            renderer.window().ifPresent(PolledWindow::poll);
            renderer.render(frame);
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / FRAMES;
    }

    private static TestFrame frame(int blocks, int rows, int meshes) {
        TestFrame frame = new TestFrame()
                .litBy(
                        Light.directional(new Vector3f(0, 0, -1), Color.WHITE, 1),
                        Light.point(new Vector3f(0, 0, 1), Color.WHITE, 1, 10),
                        Light.hemispheric(new Vector3f(0, 1, 0), Color.WHITE, Color.BLACK, 1));
        if (blocks == 1) {
            frame.graphics.setEnvironment(Environment.of(Panoramas.of("hdr", Panoramas::compass)));
        }
        for (int line = 1; line < rows; line++) {
            frame.lines.add(new Vector3f(), new Vector3f(line, 1, 0), Color.WHITE);
        }
        TestBlock block = new TestBlock();
        for (int row = 0; row < rows; row++) {
            block.add(row % meshes, at(0, 0, 0), at(row, 0, 0).scale(0.1f)).tinted(1, 0.5f, 0);
        }
        frame.blocks.add(new TestBlock().add(0, at(0, 0, 0), at(0, 0, 0)));
        frame.blocks.addAll(Collections.nCopies(blocks, block));
        frame.meshes.addAll(Collections.nCopies(meshes, Shapes.square(Shapes.RED)));
        return frame;
    }
}
