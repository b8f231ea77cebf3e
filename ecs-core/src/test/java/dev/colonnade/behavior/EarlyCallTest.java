package dev.colonnade.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.Test;

class EarlyCallTest {
    @State
    record Watch(boolean awake, boolean foundAwake) {}

    @Behavior
    static final class Sentry {
        /** Not named as a default, so it is none. */
        static final Watch AWAKE = new Watch(true, true);

        @OnCreate
        void wake(WatchRef watch, Self self, Entities entities, SentryOps sentries) {
            assertThat(watch.get()).isNotEqualTo(AWAKE);
            watch.awake(true);
            long next = entities.find("post-" + (entities.serial(self.entity()) + 1));
            watch.foundAwake(sentries.has(next) && sentries.isAwake(next));
        }

        @Op
        boolean isAwake(WatchView watch) {
            return watch.awake();
        }
    }

    @EntityClass(behaviors = Sentry.class)
    interface Outpost {}

    @Test
    void anEntityOfABatchIsCreatedBeforeAnOperationReachesIt() {
        try (Simulation simulation =
                Simulation.builder("post").entityClasses(Outpost.class).build()) {
            long[] posts = new long[2];
            simulation.spawnMany(Outpost.class, posts);

            assertThat(simulation.get(posts[0], Watch.class)).isEqualTo(Sentry.AWAKE);
            assertThat(simulation.get(posts[1], Watch.class)).isEqualTo(new Watch(true, false));
        }
    }
}
