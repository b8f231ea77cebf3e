package dev.colonnade.jolt.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.internal.EngineAccess;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HostedPhysicsTest {
    @Test
    @Timeout(120)
    void worldsRunAtOnceOnAHostsPoolWithNoRendererAndEndAsOneDoesAlone() throws Exception {
        assertThat(ServiceLoader.load(RenderBackend.class)).isEmpty();
        long alone = drop(Lab.builder(PhysicsLimits.DEFAULTS), 3);

        try (ExecutorService pool = Executors.newFixedThreadPool(3)) {
            List<Future<Long>> worlds = Stream.generate(() -> pool.submit(
                            () -> drop(Lab.builder(PhysicsLimits.DEFAULTS).workerPool(pool), 1)))
                    .limit(3)
                    .toList();
            for (Future<Long> world : worlds) {
                assertThat(world.get()).isEqualTo(alone);
            }
        }
    }

    private static long drop(SimulationBuilder builder, int expectedNativeThreads) {
        try (Simulation simulation = builder.threads(3).build()) {
            assertThat(simulation.service(EngineAccess.class).nativeThreads()).isEqualTo(expectedNativeThreads);
            simulation.service(Physics.class).place(Lab.floor());
            long top = 0;
            for (int i = 0; i < 10; i++) {
                top = simulation.spawn(Lab.box(0.3f * i, 1 + 1.5f * i, 0));
            }
            for (int step = 0; step < 60; step++) {
                simulation.step();
            }
            assertThat(simulation.get(top, Position.class).y()).isLessThan(12);
            return simulation.stateHash();
        }
    }
}
