package dev.colonnade.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.Simulation;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class ClosedServicesTest {
    @Test
    void aThreadThatAskedThemAndLivesOnDoesNotKeepThem() {
        try (ExecutorService other = Executors.newSingleThreadExecutor()) {
            List<WeakReference<Object>> services = askedAndClosed(other);

            System.gc();

            assertThat(services).allMatch(service -> service.refersTo(null));
        }
    }

    private static List<WeakReference<Object>> askedAndClosed(Executor other) {
        try (Engine engine = Engine.builder(Simulation.builder("brief"))
                .display(Display.NONE)
                .open()) {
            SpatialIndex index = engine.simulation().service(SpatialIndex.class);
            Picker picker = engine.simulation().service(Picker.class);
            Runnable ask = () -> {
                index.search().close();
                picker.cast().close();
            };
            ask.run();
            CompletableFuture.runAsync(ask, other).join();
            return List.of(new WeakReference<>(index), new WeakReference<>(picker));
        }
    }
}
