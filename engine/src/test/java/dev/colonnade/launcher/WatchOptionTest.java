package dev.colonnade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetChangedView;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchOptionTest {
    private static final int UNATTENDED_FRAMES = 60;

    @TempDir
    Path folder;

    @Test
    @Timeout(60)
    void aWatchedRunGoesOnAndHearsOfAnEdit() {
        List<String> changed = new ArrayList<>();
        Game game = new Game() {
            @Override
            public SimulationBuilder simulation() {
                return Simulation.builder("watched");
            }

            @Override
            public void configure(EngineBuilder engine) {
                engine.assets(AssetRoots.folder(folder));
            }

            @Override
            public void start(Engine engine) {
                GltfFixture.write(folder, "a.txt", new byte[1]);
                assertThat(engine.assets().roots().asset("a.txt").read(1)).hasSize(1);
                engine.timer()
                        .after(
                                (UNATTENDED_FRAMES + 5) * engine.simulation().stepSeconds(),
                                () -> GltfFixture.write(folder, "a.txt", new byte[2]));
                engine.bus().on(AssetChangedView.class, event -> {
                    changed.add(event.path());
                    engine.quit();
                });
            }
        };

        assertThat(Launcher.run("watched", game, "--no-render", "--watch")).isZero();
        assertThat(changed).containsExactly("/a.txt");
    }
}
