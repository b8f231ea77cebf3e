package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.overlay.Font;
import dev.colonnade.overlay.TextStyle;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.simulation.Simulation;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The examples of the overlay's page. */
class OverlayPageTest {
    @AutoClose
    private Engine engine;

    private int score = 120;

    @BeforeEach
    void open() {
        try {
            engine = Engine.builder(Simulation.builder("hud"))
                    .display(Display.OFF_SCREEN)
                    .size(240, 120)
                    .assets(AssetRoots.classpath(getClass().getClassLoader(), "net/sf/jasperreports/fonts/dejavu"))
                    .validate(true)
                    .open();
        } catch (RenderException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            abort(e.getMessage());
        }
    }

    @Test
    void aScoreIsPaintedAnewInEachFrame() {
        TextStyle style = TextStyle.of(18).withColor(0xFFFFD27F);
        StringBuilder label = new StringBuilder();
        engine.overlay().add(canvas -> {
            label.setLength(0);
            label.append("Score ").append(score);
            canvas.fill(16, 16, style.width(label) + 24, style.lineHeight() + 12, 8, 0xC0000000);
            canvas.text(label, 28, 22, style);
        });

        long before = pixelsOf(0xFFD27F);
        score = 888_888;
        assertThat(before).isPositive().isLessThan(pixelsOf(0xFFD27F));
    }

    @Test
    void aGamesOwnFontFallsBack() {
        Font serif = Font.load(engine.assets().roots().asset("DejaVuSerif.ttf"));
        TextStyle speech = TextStyle.of(20).withFont(serif.withFallback(Font.sans()));

        assertThat(serif.has("😀".codePointAt(0))).isFalse();
        assertThat(speech.width("😀")).isEqualTo(TextStyle.of(20).width("😀"));
        engine.overlay().add(canvas -> canvas.text("Hi 😀", 0, 0, speech));
        assertThat(pixelsOf(0xFFFFFF)).isPositive();
    }

    @Test
    void passTimesAreReadFromCode() {
        Renderer renderer = engine.renderer().orElseThrow();
        try (Subscription _ = renderer.timePasses()) {
            engine.fixedFrame();
            renderer.awaitIdle();
            Duration forward = renderer.passTimes().get("forward");

            assertThat(forward).isPositive();
        }
    }

    private long pixelsOf(int rgb) {
        engine.fixedFrame();
        Renderer renderer = engine.renderer().orElseThrow();
        Screenshot picture = renderer.screenshot();
        assertThat(renderer.validationErrors()).isZero();
        return IntStream.range(0, 240 * 120)
                .filter(i -> picture.rgb(i % 240, i / 240) == rgb)
                .count();
    }
}
