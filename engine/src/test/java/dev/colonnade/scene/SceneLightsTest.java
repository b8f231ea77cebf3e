package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.scene.internal.content.SceneContents;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SceneLightsTest {
    @Test
    void aNamedLightIsReplacedInItsPlaceWhateverIsRemovedAroundIt() {
        SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))));
        scene.addLight(lamp(1));
        scene.setLight("torch", lamp(2));
        scene.setLight("fire", lamp(3));

        assertThat(scene.removeLight(lamp(1))).isTrue();
        scene.setLight("torch", lamp(4));
        assertThat(scene.lights()).containsExactly(lamp(4), lamp(3));

        assertThat(List.of(scene.removeLight("torch"), scene.removeLight("torch")))
                .containsExactly(true, false);
        scene.setLight("fire", lamp(5));
        scene.setLight("torch", lamp(6));
        assertThat(scene.lights()).containsExactly(lamp(5), lamp(6));
    }

    private static Light lamp(float intensity) {
        return Light.point(new Vector3f(), Color.WHITE, intensity, 10);
    }
}
