package dev.colonnade.figures.internal;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.render.Renderer;
import dev.colonnade.simulation.Profile;
import dev.colonnade.simulation.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Measures frames, steps, systems and passes, and words them twice a second. The frames between make no garbage. */
final class Meter {
    private static final long PERIOD_NANOS = 500_000_000;
    private static final String UNKNOWN = "–";

    private final Renderer renderer;
    private final Subscription passTiming;
    private final Subscription stepTiming;
    private @Nullable Simulation profiled;
    private @Nullable Profile profile;
    private List<Row> rows = List.of();
    private long startNanos;
    private long frames;
    private long steps;
    private long stepNanos;

    /** Until a whole period has been measured, each frame shows what there is. */
    private boolean settled;

    Meter(Renderer renderer, Function<LongConsumer, Subscription> onStep) {
        this.renderer = renderer;
        passTiming = renderer.timePasses();
        stepTiming = onStep.apply(nanos -> {
            steps++;
            stepNanos += nanos;
        });
    }

    List<Row> rows() {
        return rows;
    }

    void frame(Simulation simulation) {
        long now = System.nanoTime();
        frames++;
        if (!simulation.equals(profiled)) {
            restart(simulation, now);
            settled = false;
        }
        boolean due = now - startNanos >= PERIOD_NANOS;
        if (due || !settled) {
            rows = describe(simulation, Objects.requireNonNull(profile), now - startNanos);
        }
        if (due) {
            restart(simulation, now);
            settled = true;
        }
    }

    void close() {
        passTiming.close();
        stepTiming.close();
        stopProfile();
    }

    private void restart(Simulation simulation, long now) {
        stopProfile();
        profiled = simulation;
        profile = simulation.profile();
        startNanos = now;
        frames = 0;
        steps = 0;
        stepNanos = 0;
    }

    private void stopProfile() {
        if (profile != null) {
            profile.close();
        }
    }

    private List<Row> describe(Simulation simulation, Profile systems, long elapsedNanos) {
        List<Row> all = new ArrayList<>();
        all.add(new Row(
                "Frames a second", frames == 0 ? UNKNOWN : format("%.1f", frames * 1e9 / elapsedNanos), true, 0));
        all.add(new Row("Frame", millis(elapsedNanos, frames), false, 0));
        all.add(new Row("Step", millis(stepNanos, steps), false, 0));
        all.add(new Row("Entities", format("%,d", simulation.entityCount()), false, 0));
        all.add(new Row("Draw calls", frames == 0 ? UNKNOWN : format("%,d", renderer.drawCalls()), false, 0));
        addGroup(all, "Systems, each step", systems.times(), systems.steps());
        addGroup(all, "Passes, on the GPU", renderer.passTimes(), 1);
        return all;
    }

    private static void addGroup(List<Row> all, String heading, Map<String, Duration> times, long count) {
        long total = times.values().stream().mapToLong(Duration::toNanos).sum();
        all.add(new Row(heading, millis(total, times.isEmpty() ? 0 : count), true, 0));
        times.forEach((name, time) -> all.add(
                new Row(name, millis(time.toNanos(), count), false, time.toNanos() / Math.max(1f, (float) total))));
    }

    private static String millis(long nanos, long count) {
        return count == 0 ? UNKNOWN : format("%.2f ms", nanos / 1e6 / count);
    }

    private static String format(String pattern, Number value) {
        return String.format(Locale.ROOT, pattern, value);
    }
}
