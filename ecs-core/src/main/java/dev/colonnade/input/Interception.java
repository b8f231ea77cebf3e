package dev.colonnade.input;

import dev.colonnade.ecs.event.Subscription;
import java.util.List;
import java.util.stream.Stream;

/** What the devices really read, and how much of that the interceptors leave to the game. */
final class Interception {
    private final float[] levels = new float[Slots.COUNT];
    /** The keys and buttons that the game does not see until they have been let go. */
    private final boolean[] withheld = new boolean[Slots.COUNT];

    private List<Interceptor> interceptors = List.of();

    Subscription add(Interceptor interceptor) {
        interceptors =
                Stream.concat(Stream.of(interceptor), interceptors.stream()).toList();
        return () -> interceptors = interceptors.stream()
                .filter(other -> !other.equals(interceptor))
                .toList();
    }

    /** Returns what the slot read before. */
    float set(int slot, float value) {
        float before = levels[slot];
        levels[slot] = Slots.isOneShot(slot) ? 0 : value;
        return before;
    }

    /** Returns what the game is to read. */
    float offer(int slot, float value) {
        boolean taken = false;
        for (int i = 0; i < interceptors.size() && !taken; i++) {
            taken = interceptors.get(i).take(Slots.source(slot), value) && !Slots.isPosition(slot);
        }
        taken |= withheld[slot];
        withheld[slot] = false;
        if (taken) {
            withhold(slot);
        }
        return taken ? 0 : value;
    }

    boolean takesTyped(int codePoint) {
        for (int i = 0; i < interceptors.size(); i++) {
            if (interceptors.get(i).takeTyped(codePoint)) {
                return true;
            }
        }
        return false;
    }

    void withhold(int slot) {
        withheld[slot] = levels[slot] != 0 && Slots.isButton(Slots.source(slot));
    }
}
