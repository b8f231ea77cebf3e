package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.level.LevelProgressView;
import dev.colonnade.overlay.Canvas;
import dev.colonnade.overlay.Font;
import dev.colonnade.overlay.TextStyle;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The black that hides a change of level, and the loading screen on it. */
final class FadeScreen {
    /** Beyond the orders of the HUD and of a game's painters. */
    private static final int ORDER = 1000;

    private static final int BLACK = 0xFF000000;
    private static final TextStyle TITLE =
            TextStyle.of(28).withFont(Font.bold()).withAlign(TextStyle.Align.CENTER);
    private static final TextStyle NOTE = TextStyle.of(16).withColor(0xFFA0A6B0).withAlign(TextStyle.Align.CENTER);

    UnaryOperator<String> translation = UnaryOperator.identity();

    private final boolean hasOwnScreen;
    private double darkness;
    private double perSecond;
    private boolean closing;
    private @Nullable String loading;
    private int percent;
    private String message = "";

    /** With {@code hasOwnScreen}, it lies under the HUD while a level loads, and draws nothing else. */
    FadeScreen(Engine engine, boolean hasOwnScreen) {
        this.hasOwnScreen = hasOwnScreen;
        engine.overlay().add(-ORDER, canvas -> paint(canvas, true));
        engine.overlay().add(ORDER, canvas -> paint(canvas, false));
        engine.bus().on(LevelProgressView.class, load -> {
            percent = load.progress();
            message = translation.apply(load.message());
        });
    }

    /** Starts to close. That takes half of a fade, and opening the other half. */
    void close(double fadeSeconds) {
        perSecond = 2 / fadeSeconds;
        closing = true;
    }

    void showLoading(String label) {
        darkness = 1;
        loading = label;
        percent = 0;
        message = "";
    }

    void open() {
        closing = false;
        loading = null;
    }

    /** A frame that took long, as the one that built the level did, still leaves some of the fade to be seen. */
    void advance(double seconds) {
        double change = Double.isInfinite(perSecond) ? 1 : Math.min(seconds, 0.1) * perSecond;
        darkness = Math.clamp(darkness + (closing ? change : -change), 0, 1);
    }

    double darkness() {
        return darkness;
    }

    int percent() {
        return percent;
    }

    String message() {
        return message;
    }

    private void paint(Canvas canvas, boolean underHud) {
        if (darkness == 0 || underHud != (hasOwnScreen && loading != null)) {
            return;
        }
        canvas.setOpacity((float) darkness);
        canvas.fill(0, 0, canvas.width(), canvas.height(), BLACK);
        if (loading != null && !hasOwnScreen) {
            float width = Math.min(420, canvas.width() * 0.8f);
            float middle = canvas.width() / 2;
            float top = canvas.height() / 2;
            canvas.text(loading, middle, top - 56, TITLE);
            canvas.fill(middle - width / 2, top, width, 6, 3, 0xFF2A2E36);
            canvas.fill(middle - width / 2, top, width * percent / 100, 6, 3, 0xFFFFFFFF);
            canvas.text(message, middle, top + 20, NOTE);
        }
    }
}
