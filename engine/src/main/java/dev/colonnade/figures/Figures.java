package dev.colonnade.figures;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.overlay.Canvas;
import dev.colonnade.overlay.Overlay;
import dev.colonnade.render.Renderer;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows frames a second, the time of each system and pass, entities and draws, over the game. Nothing is measured while they are
 * hidden, or with no renderer. They belong to the engine's thread.
 */
public final class Figures {
    private final Overlay overlay;
    private final @Nullable Renderer renderer;
    private final Supplier<Simulation> simulation;
    private final Function<LongConsumer, Subscription> onStep;
    private @Nullable Key key = Key.F3;
    private @Nullable Subscription painting;
    private @Nullable Meter meter;

    /**
     * An engine makes its own.
     *
     * @param onStep adds a listener for the nanoseconds of each step
     */
    public Figures(
            Overlay overlay,
            @Nullable Renderer renderer,
            Supplier<Simulation> simulation,
            Function<LongConsumer, Subscription> onStep) {
        this.overlay = overlay;
        this.renderer = renderer;
        this.simulation = simulation;
        this.onStep = onStep;
    }

    public boolean isShown() {
        return painting != null;
    }

    public void setShown(boolean shown) {
        if (shown && painting == null) {
            painting = overlay.add(Integer.MAX_VALUE, this::paint);
        } else if (!shown && painting != null) {
            painting.close();
            painting = null;
            if (meter != null) {
                meter.close();
                meter = null;
            }
        }
    }

    /** Sets the key that shows and hides them, which the game then never hears; or null for none. It is F3 at first. */
    public void setKey(@Nullable Key value) {
        key = value;
    }

    /** The rows that were last drawn, each a label and a value with a tab between them. It is empty while they are hidden. */
    public List<String> rows() {
        return meter == null
                ? List.of()
                : meter.rows().stream()
                        .map(row -> row.label() + "\t" + row.value())
                        .toList();
    }

    /** An input that takes out the {@linkplain #setKey key} and passes on the rest. The engine's window reports through one. */
    public DeviceInput filter(DeviceInput game) {
        return new KeyFilter(game, pressed -> pressed == key, () -> setShown(!isShown()));
    }

    private void paint(Canvas canvas) {
        if (meter == null) {
            meter = new Meter(Objects.requireNonNull(renderer), onStep);
        }
        meter.frame(simulation.get());
        Panel.paint(canvas, meter.rows());
    }
}
