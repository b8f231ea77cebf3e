package dev.colonnade.overlay;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.overlay.backend.Surface;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The painters of what lies over a game's picture. It belongs to the thread that made it. */
public final class Overlay {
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
    private final Canvas canvas = new Canvas();
    private List<Layer> layers = List.of();

    /** Adds a painter of order 0, until the result is closed. */
    public Subscription add(Painter painter) {
        return add(0, painter);
    }

    /** Adds a painter over those of a lower or equal order. One that is added while painting starts with the next frame. */
    public Subscription add(int order, Painter painter) {
        checkThread();
        Layer added = new Layer(order, painter);
        layers = Stream.concat(layers.stream(), Stream.of(added))
                .sorted(Comparator.comparingInt(layer -> layer.order))
                .toList();
        return added;
    }

    /**
     * Calls the painters for a renderer's next frame. An engine does this itself.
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
