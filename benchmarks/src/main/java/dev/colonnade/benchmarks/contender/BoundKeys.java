package dev.colonnade.benchmarks.contender;

import dev.colonnade.input.Binding;
import dev.colonnade.input.Edge;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.simulation.EventBus;
import java.util.stream.IntStream;

/**
 * A router whose bindings are spread evenly over the keyboard, each with an action of its own. Twenty keys change in every
 * frame. Each has one binding in force, and the rest of its share in an inactive context, so that the number of events
 * does not depend on the number of bindings.
 */
public final class BoundKeys {
    public static final int CHANGED = 20;

    private static final String INACTIVE = "menu";

    final EventBus bus = new EventBus();
    final InputRouter router = new InputRouter(bus);

    private final Key[] keys = Key.values();
    private boolean down;
    private long heard;

    public BoundKeys(int bindings) {
        router.declare(InputContext.stacking(INACTIVE));
        router.bind(IntStream.range(0, bindings).mapToObj(this::binding).toArray(Binding[]::new));
        bus.on("action:*", _ -> heard++);
    }

    /** Presses or releases the keys, routes and delivers. Returns how many events have been heard in all frames. */
    public long frame() {
        down = !down;
        for (int i = 0; i < CHANGED; i++) {
            router.devices().key(keys[i], down);
        }
        router.route();
        bus.drain();
        return heard;
    }

    private Binding binding(int number) {
        int key = number % keys.length;
        Binding binding = Binding.trigger("a" + number, keys[key]).withEdge(Edge.BOTH);
        return key < CHANGED && number >= CHANGED ? binding.in(INACTIVE) : binding;
    }
}
