package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DrawListenerTest {
    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of("."))));

    @Test
    void whatAListenerChangesShowsInTheSameFrameUntilItIsRemoved() {
        DrawListener dimmer =
                share -> scene.setLight("sun", Light.directional(new Vector3f(0, -1, 0), Color.WHITE, share));
        Subscription dimming = scene.onBeforeDraw(dimmer);
        try (Simulation simulation =
                SceneSetup.addTo(Simulation.builder("dressed"), scene).build()) {
            SceneFrames frames = new SceneFrames(simulation);

            assertThat(intensityIn(frames.frame(0.25f))).isEqualTo(0.25f);
            dimming.close();
            assertThat(intensityIn(frames.frame(1))).isEqualTo(0.25f);
        }
    }

    private static float intensityIn(Frame frame) {
        return ((Light.Directional) frame.lights().getFirst()).intensity();
    }
}
