package dev.colonnade.gameplay;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.player.PlayerCamera;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.render.Window;
import java.util.function.DoubleConsumer;

/** Captures the cursor while the player's camera follows the mouse and no widget needs it. */
final class CursorCapture implements DoubleConsumer {
    private final Engine engine;
    private final PlayerCamera camera;
    private final Ui ui;
    private boolean captures;

    CursorCapture(Engine engine, PlayerCamera camera, Ui ui) {
        this.engine = engine;
        this.camera = camera;
        this.ui = ui;
    }

    /** Only a change of mind touches the window, so a game with no player's camera may capture the cursor itself. */
    @Override
    public void accept(double seconds) {
        Window window = engine.window().orElse(null);
        boolean wanted = camera.wantsCursorCaptured() && !ui.wantsCursor();
        if (window != null && wanted != captures) {
            captures = wanted;
            window.setCursorCaptured(wanted);
        }
    }
}
