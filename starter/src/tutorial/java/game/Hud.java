package game;

import dev.colonnade.engine.Engine;
import dev.colonnade.overlay.TextStyle;

final class Hud {
    private static final TextStyle STYLE = TextStyle.of(28);

    private Hud() {}

    static void addTo(Engine engine) {
        engine.overlay()
                .add(canvas -> canvas.text(
                        "Coins: " + engine.simulation().resource(Score.class).coins(), 24, 16, STYLE));
    }
}
