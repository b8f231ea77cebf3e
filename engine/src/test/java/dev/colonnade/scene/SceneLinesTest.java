package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Lines;
import dev.colonnade.render.internal.frame.LineBuffer;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SceneLinesTest {
    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of("."))));
    private final Vector3f from = new Vector3f(1, 2, 3);
    private final Vector3f to = new Vector3f(4, 5, 6);

    @AutoClose
    private final Simulation simulation =
            SceneSetup.addTo(Simulation.builder("lines"), scene).build();

    private final SceneFrames frames = new SceneFrames(simulation);

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @Test
    void aSourceGivesEachFrameItsLinesUntilItIsRemoved() {
        LineSource source = (into, interpolation) -> into.add(from, to, new Color(interpolation, 0, 1));
        Subscription lines = scene.addLines(source);
        frames.frame(1);
        float[] drawn = new float[LineBuffer.FLOATS_PER_LINE];

        frames.frame(0.25f).lines().copyTo(MemorySegment.ofArray(drawn));

        assertThat(drawn).containsExactly(1, 2, 3, 4, 5, 6, 0.25f, 0, 1);
        lines.close();
        assertThat(frames.frame(1).lines().count()).isZero();
    }

    @Test
    void aLineWithAnEndThatIsNotFiniteIsLeftOut() {
        scene.addLines((lines, _) -> lines.add(from, new Vector3f(Float.NaN), Color.WHITE));

        assertThat(frames.frame(1).lines().count()).isZero();
    }

    @Test
    void linesPastTheLimitAreLeftOutWithOneWarning() {
        addLines(Lines.MAX_LINES + 2);
        frames.frame(1);

        assertThat(frames.frame(1).lines().count()).isEqualTo(Lines.MAX_LINES);
        assertThat(warnings.messages()).singleElement().asString().contains("over 1048576 lines");
    }

    @Test
    void steadyLinesMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        addLines(1000);
        frames.frame(1);
        long before = threads.getCurrentThreadAllocatedBytes();

        for (int i = 0; i < 1000; i++) {
            frames.frame(1);
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 1000).isZero();
    }

    private void addLines(int count) {
        scene.addLines((lines, _) -> {
            for (int i = 0; i < count; i++) {
                lines.add(from, to, Color.WHITE);
            }
        });
    }
}
