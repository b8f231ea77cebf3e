package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A scene hides rows with the index -1, empties the places of meshes that it has freed, and fills them again. */
class MeshPlacesTest {
    private static final Mesh EMPTY = Mesh.of(List.of());

    private final TestFrame frame =
            new TestFrame().add(square(RED), at(-3, 0, 0)).add(square(GREEN), at(3, 0, 0));

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aHiddenRowIsNotDrawn() {
        frame.add(-1, at(0, 0, 0), at(0, 0, 0));
        stage.draw(frame).shows(-3, 0, RED).shows(0, 0, Color.BLACK).shows(3, 0, GREEN);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(2);
    }

    @Test
    void anEmptiedPlaceDrawsNothingUntilItIsFilledAgain() {
        stage.draw(frame);
        frame.meshes.set(0, EMPTY);
        stage.draw(frame).shows(-3, 0, Color.BLACK).shows(3, 0, GREEN);
        frame.meshes.set(1, EMPTY);
        assertThat(stage.draw(frame).covered()).isZero();
        frame.meshes.set(0, Mesh.of(BALL, Material.of(BLUE)));
        stage.draw(frame).shows(-3, 0, BLUE).shows(3, 0, Color.BLACK);
    }

    @Test
    void freedMeshesLeaveTheDevice() {
        // Each frame in flight has staging memory of its own, which grows once.
        frame.meshes.set(0, Mesh.of(square(1), Material.of(BLUE)));
        stage.renderer.render(frame);
        frame.meshes.set(0, Mesh.of(square(1), Material.of(BLUE)));
        long withOne = stage.bytesHeldFor(frame);
        frame.meshes.set(0, EMPTY);
        long before = stage.bytesHeldFor(frame);
        for (int i = 0; i < 50; i++) {
            frame.meshes.set(0, Mesh.of(square(1), Material.of(BLUE)));
            stage.renderer.render(frame);
        }
        assertThat(stage.bytesHeldFor(frame)).isGreaterThan(before).isEqualTo(withOne);
        frame.meshes.set(0, EMPTY);
        assertThat(stage.bytesHeldFor(frame)).isEqualTo(before);
    }
}
