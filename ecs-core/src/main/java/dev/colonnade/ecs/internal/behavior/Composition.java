package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.internal.behavior.BehaviorType.Hook;
import dev.colonnade.ecs.internal.event.EventPattern;
import dev.colonnade.ecs.internal.event.EventType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The behaviors of one entity class, and which of them have each hook and operation. Behaviors are named by index. */
final class Composition {
    /** A handler or operation: the behavior, and its index there. */
    record Member(int behavior, int index) {}

    private final List<BehaviorType> all;
    private final int[] behaviors;
    private final boolean[] has;
    private final Map<Hook, int[]> byHook = new EnumMap<>(Hook.class);
    private final Map<String, Member> bySignature = new HashMap<>();

    /** The compiler proved this, but the behaviors may have been compiled again since, in another jar. */
    Composition(String className, int[] behaviors, List<BehaviorType> all) {
        this.all = all;
        this.behaviors = behaviors;
        has = new boolean[all.size()];
        Map<String, String> providers = new HashMap<>();
        for (int behavior : behaviors) {
            has[behavior] = true;
            BehaviorType type = all.get(behavior);
            for (int index = 0; index < type.operations().size(); index++) {
                String signature = type.operations().get(index);
                String name = signature.substring(
                        signature.lastIndexOf(' ', signature.indexOf('(')) + 1, signature.indexOf('('));
                String other = providers.put(name, type.name());
                if (other != null) {
                    throw stale("%s: %s and %s both declare the operation '%s'."
                            .formatted(className, other, type.name(), name));
                }
                bySignature.put(signature, new Member(behavior, index));
            }
        }
        for (int behavior : behaviors) {
            for (String required : all.get(behavior).required()) {
                if (!bySignature.containsKey(required)) {
                    throw stale("%s: %s requires the operation '%s', which none of its behaviors provides."
                            .formatted(className, all.get(behavior).name(), required));
                }
            }
        }
        for (Hook hook : Hook.values()) {
            byHook.put(
                    hook,
                    IntStream.of(behaviors)
                            .filter(behavior -> all.get(behavior).hooks().contains(hook))
                            .toArray());
        }
    }

    boolean has(int behavior) {
        return behavior >= 0 && has[behavior];
    }

    int[] with(Hook hook) {
        return Objects.requireNonNull(byHook.get(hook));
    }

    @Nullable
    Member provider(String signature) {
        return bySignature.get(signature);
    }

    /** The hooks that hear a type of event, in the order in which they do. */
    Member[] handlersOf(EventType event) {
        List<Member> handlers = new ArrayList<>();
        for (int behavior : behaviors) {
            List<String> patterns = all.get(behavior).handlers();
            for (int index = 0; index < patterns.size(); index++) {
                if (new EventPattern(patterns.get(index)).matches(event)) {
                    handlers.add(new Member(behavior, index));
                }
            }
        }
        return handlers.toArray(Member[]::new);
    }

    private static IllegalArgumentException stale(String problem) {
        return new IllegalArgumentException(
                problem + " Compile the class again, against the behaviors that it runs with.");
    }
}
