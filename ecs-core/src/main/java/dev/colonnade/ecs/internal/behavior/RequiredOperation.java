package dev.colonnade.ecs.internal.behavior;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An operation that a behavior calls on its own entity, whichever of that entity's behaviors provides it. */
public final class RequiredOperation {
    private final Frame frame;
    private final Composition.@Nullable Member[] byClass;

    RequiredOperation(Frame frame, List<Composition> compositions, String signature) {
        this.frame = frame;
        byClass = new Composition.Member[compositions.size()];
        Arrays.setAll(byClass, index -> compositions.get(index).provider(signature));
    }

    /** Where the arguments go, and the result is found. */
    public Arguments arguments() {
        return frame.arguments();
    }

    public void call() {
        // Throws if the caller kept its parameter.
        frame.entity();
        Composition.Member provider = Objects.requireNonNull(byClass[frame.classIndex()]);
        frame.runner(provider.behavior()).invoke(provider.index(), frame.arguments());
    }
}
