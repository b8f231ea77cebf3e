package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Frame;
import dev.colonnade.render.Light;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DresserTest {
    private final Scene scene = new Scene(AssetRoots.folder(Path.of(".")));

    @Test
    void whatADresserChangesShowsInTheSameFrameUntilItIsRemoved() {
        Dresser dimmer = share ->
                scene.setLight("sun", new Light.Directional(new Vector3f(0, -1, 0), Color.WHITE, Color.WHITE, share));
        scene.addDresser(dimmer);
        try (Simulation simulation = scene.addTo(Simulation.builder("dressed")).build()) {
            SceneFrames frames = new SceneFrames(simulation);

            assertThat(intensityIn(frames.frame(0.25f))).isEqualTo(0.25f);
            assertThat(scene.removeDresser(dimmer)).isTrue();
            assertThat(intensityIn(frames.frame(1))).isEqualTo(0.25f);
        }
    }

    private static float intensityIn(Frame frame) {
        return ((Light.Directional) frame.lights().getFirst()).intensity();
    }
}
