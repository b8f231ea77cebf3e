package dev.colonnade.ecs.internal.behavior;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An operation that a behavior calls on its own entity, whichever of that entity's behaviors provides it. */
public final class RequiredOperation {
    private final Behaviors behaviors;
    private final Frame frame;
    private final Composition.@Nullable Member[] byClass;

    RequiredOperation(Behaviors behaviors, Frame frame, String signature) {
        this.behaviors = behaviors;
        this.frame = frame;
        List<Composition> compositions = behaviors.compositions();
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
        behaviors.beginCall();
        try {
            frame.runner(provider.behavior()).invoke(provider.index(), frame.arguments());
        } finally {
            behaviors.endCall();
        }
    }
}
