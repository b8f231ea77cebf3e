package dev.colonnade.figures.internal;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.figures.Figures;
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

/** Measures frames and paints the figures, while they are shown. */
public final class FigureOverlay implements Figures {
    private final Overlay overlay;
    private final @Nullable Renderer renderer;
    private final Supplier<Simulation> simulation;
    private final Function<LongConsumer, Subscription> onStep;
    private @Nullable Key key = Key.F3;
    private @Nullable Subscription painting;
    private @Nullable Meter meter;

    /**
     * @param onStep adds a listener for the nanoseconds of each step
     */
    public FigureOverlay(
            Overlay overlay,
            @Nullable Renderer renderer,
            Supplier<Simulation> simulation,
            Function<LongConsumer, Subscription> onStep) {
        this.overlay = overlay;
        this.renderer = renderer;
        this.simulation = simulation;
        this.onStep = onStep;
    }

    @Override
    public boolean isShown() {
        return painting != null;
    }

    @Override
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

    @Override
    public void setKey(Key value) {
        key = Objects.requireNonNull(value, "key");
    }

    @Override
    public void clearKey() {
        key = null;
    }

    @Override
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
