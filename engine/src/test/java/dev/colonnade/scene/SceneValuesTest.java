package dev.colonnade.scene;

import static dev.colonnade.mesh.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Light;
import dev.colonnade.scene.internal.content.SceneContents;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SceneValuesTest {
    private final Vector3f up = new Vector3f(0, 1, 0);

    @Test
    void valuesThatWouldSpoilThePictureAreRefusedWhereTheyAreMade() {
        Vector3f nowhere = new Vector3f(Float.NaN);

        assertRefused("colour", () -> new Color(Float.NaN, 0, 0));
        assertRefused("colour", () -> new Color(0, -1, 0));
        assertRefused("roughness", () -> Material.of(WHITE).withRoughness(2));
        assertRefused("intensity", () -> Light.directional(up, WHITE, Float.NaN));
        assertRefused("direction", () -> Light.hemispheric(new Vector3f(), WHITE, WHITE, 1));
        assertRefused("position", () -> Light.point(nowhere, WHITE, 1, 1));
        assertRefused("range", () -> Light.point(up, WHITE, 1, 0));
        assertRefused("camera", () -> Camera.lookingAt(nowhere, up));
        assertRefused(
                "perspective",
                () -> new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))))
                        .place(Mesh.of(List.of()), new Matrix4f().perspective(1, 1, 1, 2)));
    }

    @Test
    void aLightKeepsItsDirectionWhenTheCallersVectorChanges() {
        Light.Directional sun = Light.directional(up, WHITE, 1);
        up.zero();

        assertThat(sun.direction().y()).isOne();
    }

    @Test
    void aChangedCopyLeavesItsOriginalAloneAndEqualsAnotherOfTheSameValues() {
        Light.Spot spot = Light.spot(up, up, WHITE, 3, 9, 1);
        Light.Spot moved = spot.withInnerAngle(0.5f).withPosition(new Vector3f(1, 2, 3));

        assertThat(spot.innerAngle()).isZero();
        assertThat(moved)
                .isEqualTo(Light.spot(new Vector3f(1, 2, 3), up, WHITE, 3, 9, 1).withInnerAngle(0.5f))
                .isNotEqualTo(moved.withSpecular(Color.BLACK));
        assertRefused("innerAngle", () -> spot.withInnerAngle(2));
        assertRefused("resolution", () -> Environment.NONE.withResolution(0));
        assertRefused("skySize", () -> Environment.NONE.withSkySize(0));
    }

    private static void assertRefused(String word, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(word);
    }
}
