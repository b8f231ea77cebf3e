package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.interaction.ClickRequestEmitter;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Window;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.Ray;
import dev.colonnade.spatial.RayCast;
import dev.colonnade.spatial.Viewport;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Turns a click into the next step's input, since the camera by which it is picked is not state. */
final class Clicks implements DoubleConsumer {
    private final Engine engine;
    private final LongSupplier player;

    Clicks(Engine engine, LongSupplier player) {
        this.player = player;
        this.engine = engine;
    }

    @Override
    public void accept(double seconds) {
        DeviceState mouse = engine.input().state();
        if (!mouse.wasPressed(MouseButton.LEFT)) {
            return;
        }
        Simulation simulation = engine.simulation();
        Viewport view = engine.viewport();
        Ray ray = engine.window().map(Window::isCursorCaptured).orElse(false)
                ? view.screenToRay(view.width() / 2f, view.height() / 2f)
                : view.screenToRay(mouse.mouseX(), mouse.mouseY());
        try (RayCast cast = simulation.service(Picker.class).cast()) {
            long own = player.getAsLong();
            if (cast.excluding(own).hits(ray)) {
                int index = own == Entities.NONE
                        ? 0
                        : simulation.get(own, Player.class).index();
                simulation.emitter(ClickRequestEmitter.class).emit(index, cast.entity());
            }
        }
    }
}
