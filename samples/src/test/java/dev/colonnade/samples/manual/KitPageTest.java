package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.input.Key;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the first game of the kit's page, from the files as they stand there. */
class KitPageTest {
    @Test
    void theFirstGameIsWonByWalkingForward(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("../docs/gameplay/README.md"));
        for (var file : Pattern.compile("```yaml\\n# assets/(\\S+)\\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .toList()) {
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }

        AssetRoots assets = AssetRoots.folder(folder);

        GameData data = GameData.read(assets.asset("game.yaml"));
        EngineBuilder builder = Engine.builder(Gameplay.addTo(Simulation.builder("meadow"), data))
                .assets(assets);

        builder.display(Display.NONE).userFolder(folder);

        try (Engine engine = builder.open()) {
            Gameplay game = Gameplay.start(engine, data);

            for (int frame = 0; frame < 300; frame++) {
                engine.input().devices().key(Key.W, frame > 5);
                engine.fixedFrame();
            }
            assertThat(data.check()).isEmpty();
            assertThat(game.flow().current().orElseThrow()).isEqualTo("end");
        }
    }
}
