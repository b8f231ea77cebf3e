package dev.colonnade.gameplay.interaction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Display;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.RenderException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapturedClickTest {
    @TempDir
    Path folder;

    @Test
    void aClickGoesThroughTheMiddleOfTheViewWhereverTheCursorWas() {
        try (Playground play = inAWindow()) {
            List<Json> heard = play.game.record("entity:click");
            assertThat(play.game.engine.window().orElseThrow().isCursorCaptured())
                    .isTrue();
            play.devices().mousePosition(1, 1);
            play.devices().mouseButton(MouseButton.LEFT, true);
            play.frames(3);
            assertThat(heard).hasSize(1);
        }
    }

    private Playground inAWindow() {
        try {
            return new Playground(
                    folder,
                    "",
                    engine -> engine.display(Display.WINDOW).size(160, 100),
                    "bell: {entity: Prop, position: {x: 0, y: 1.8, z: -2}}");
        } catch (RenderException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            return Assumptions.abort(e.getMessage());
        }
    }
}
