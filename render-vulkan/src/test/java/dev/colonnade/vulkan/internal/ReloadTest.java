package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReloadTest {
    private static final int LOADS = 200;

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void loadingAndUnloadingTexturedMeshesLevelsOffInDeviceMemory() {
        TestFrame empty = new TestFrame();
        long loaded = stage.bytesHeldFor(level());
        long unloaded = stage.bytesHeldFor(empty);
        assertThat(loaded - unloaded).isGreaterThan(2 * 64 * 64 * Integer.BYTES);

        for (int i = 0; i < LOADS; i++) {
            stage.renderer.render(level());
            stage.renderer.render(empty);
        }

        assertThat(stage.bytesHeldFor(empty)).isEqualTo(unloaded);
    }

    /** Shares nothing with any other. */
    private static TestFrame level() {
        MaterialShader shader = MaterialShader.named("detailed")
                .withUniforms(Uniforms.NONE.withData("detail", texture()))
                .withSurface("void surface(inout Fragment f) { f.baseColor += texture(detail, f.uv).rgb; }");
        Material material = Material.of(Color.WHITE)
                .withTexture(Material.Slot.BASE_COLOR, texture())
                .withShader(shader);
        return new TestFrame().add(Mesh.of(Shapes.square(1), material), TestFrame.at(0, 0, 0));
    }

    private static Texture texture() {
        return Texture.ofPixels("paint", 64, 64, Texture.Sampling.DEFAULTS);
    }
}
