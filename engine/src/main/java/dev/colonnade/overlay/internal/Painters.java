package dev.colonnade.overlay.internal;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.overlay.Overlay;
import dev.colonnade.overlay.Painter;
import dev.colonnade.overlay.internal.surface.Surface;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** An overlay's painters in their order. */
public final class Painters implements Overlay {
    private final class Layer implements Subscription {
        final int order;
        final Painter painter;
        boolean open = true;

        Layer(int order, Painter painter) {
            this.order = order;
            this.painter = Objects.requireNonNull(painter);
        }

        @Override
        public void close() {
            checkThread();
            open = false;
            layers = layers.stream().filter(layer -> layer.open).toList();
        }
    }

    private final Thread owner = Thread.currentThread();
    private final SurfaceCanvas canvas = new SurfaceCanvas();
    private List<Layer> layers = List.of();

    @Override
    public Subscription add(Painter painter) {
        return add(0, painter);
    }

    @Override
    public Subscription add(int order, Painter painter) {
        checkThread();
        Layer added = new Layer(order, painter);
        layers = Stream.concat(layers.stream(), Stream.of(added))
                .sorted(Comparator.comparingInt(layer -> layer.order))
                .toList();
        return added;
    }

    /**
     * Calls the painters for a renderer's next frame.
     *
     * @param width of the canvas, in its coordinates
     * @param scale the frame's pixels for each coordinate
     */
    public void paint(Surface surface, float width, float height, float scale) {
        checkThread();
        surface.clear();
        List<Layer> present = layers;
        try {
            for (int i = 0; i < present.size(); i++) {
                if (present.get(i).open) {
                    canvas.open(surface, width, height, scale);
                    present.get(i).painter.paint(canvas);
                }
            }
        } finally {
            canvas.close();
        }
    }

    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(
                    "The overlay belongs to thread '%s', not '%s'. Pass the engine a task with execute."
                            .formatted(owner.getName(), Thread.currentThread().getName()));
        }
    }
}
