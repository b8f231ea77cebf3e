package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Fog;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FogEasingTest {
    private static final Color GREY = new Color(0.5f, 0.5f, 0.5f);

    @AutoClose
    private final Simulation simulation = SceneSetup.addTo(
                    Simulation.builder("moor").stepSeconds(1), AssetRoots.folder(Path.of(".")))
            .build();

    private final Scene scene = Scene.of(simulation);
    private final SceneFrames frames = new SceneFrames(simulation);

    @BeforeEach
    void drawOnce() {
        frames.frame(1);
    }

    @Test
    void colourAndDistancesMoveEvenlyAndArriveExactly() {
        Fog.Linear far = new Fog.Linear(Color.WHITE, 30, 200);
        scene.graphics().setFog(new Fog.Linear(Color.BLACK, 10, 100));
        scene.easeFog(far, 2);

        assertThat(aSecondLater()).contains(new Fog.Linear(GREY, 20, 150));
        assertThat(aSecondLater()).contains(far);
        assertThat(aSecondLater()).contains(far);
    }

    @Test
    void itComesOutOfClearAirAndTurnsBackFromWhereItHasGot() {
        scene.easeFog(new Fog.Exponential(GREY, 1), 2);
        assertThat(aSecondLater()).contains(new Fog.Exponential(GREY, 0.5f));

        scene.easeFog(null, 2);
        assertThat(aSecondLater()).contains(new Fog.Exponential(GREY, 0.25f));
        assertThat(aSecondLater()).isEmpty();
    }

    @Test
    void aLinearFogDrawsNearFromAfar() {
        scene.easeFog(new Fog.Linear(GREY, 3, 12), 2);

        assertThat(aSecondLater()).contains(new Fog.Linear(GREY, 6, 24));
    }

    @Test
    void settingTheFogEndsIt() {
        scene.easeFog(new Fog.Exponential(GREY, 1), 4);
        assertThat(aSecondLater()).isPresent();
        scene.graphics().setFog(null);

        assertThat(aSecondLater()).isEmpty();
    }

    @Test
    void aListenerThatThickensTheFogNeitherEndsItNorMovesItsStart() {
        List<Float> given = new ArrayList<>();
        scene.graphics().setFog(new Fog.Exponential(GREY, 1));
        scene.onBeforeDraw(_ -> {
            given.add(((Fog.Exponential) scene.graphics().fog().orElseThrow()).density());
            scene.graphics().setFog(new Fog.Exponential(GREY, 99));
        });
        frames.frame(1);
        scene.easeFog(new Fog.Exponential(GREY, 3), 2);

        assertThat(aSecondLater()).isPresent();
        assertThat(aSecondLater()).isPresent();
        assertThat(given).containsExactly(1f, 2f, 3f);
    }

    @Test
    void noTimeIsAtOnceAndLessIsRefused() {
        scene.easeFog(new Fog.Exponential(GREY, 1), 0);

        assertThat(scene.graphics().fog()).contains(new Fog.Exponential(GREY, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scene.easeFog(null, -1))
                .withMessageContaining("-1");
        assertThatIllegalArgumentException().isThrownBy(() -> scene.easeFog(null, Double.NaN));
    }

    private Optional<Fog> aSecondLater() {
        simulation.step();
        return frames.frame(1).graphics().fog();
    }
}
