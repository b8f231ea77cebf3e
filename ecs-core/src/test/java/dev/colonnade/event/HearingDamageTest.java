package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Velocity;
import dev.colonnade.fixture.VelocityRef;
import dev.colonnade.simulation.Simulation;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The smallest whole game with an event: a behavior hears it, and a system runs on the same entities. */
class HearingDamageTest {
    @State
    record Vitals(int health, int maxHealth) {}

    @Event("action:damage")
    record Damage(int amount) {}

    @Behavior
    static final class Mortal {
        static final Vitals DEFAULTS = new Vitals(100, 100);

        @OnEvent
        void hurt(DamageView damage, VitalsRef state, Self self) {
            state.health(Math.max(0, state.health() - damage.amount()));
            if (state.health() == 0) {
                self.despawn();
            }
        }

        @Op
        boolean isHurt(VitalsView state) {
            return state.health() < state.maxHealth();
        }
    }

    @EntityClass(
            behaviors = {Mortal.class, NamedBehavior.class},
            components = {Position.class, Velocity.class})
    interface Enemy {}

    interface Falling {
        @EachEntity
        static void fall(VelocityRef velocity, Step step) {
            velocity.y(velocity.y() - 9.81f * step.dt());
        }
    }

    @AutoClose
    private final Simulation simulation = Simulation.builder("arena")
            .entityClasses(Enemy.class)
            .systems(Falling.class)
            .threads(1)
            .build();

    private final long enemy = simulation.spawn(Enemy.class);
    private final DamageEmitter damage = simulation.bus().emitter(DamageEmitter.class);

    @Test
    void anEnemyIsHurtByDamageAndDiesOfIt() {
        damage.emitTo(enemy, 60);
        simulation.step();
        assertThat(simulation.access(MortalOps.class).isHurt(enemy)).isTrue();
        assertThat(simulation.get(enemy, Vitals.class)).isEqualTo(new Vitals(40, 100));
        assertThat(simulation.get(enemy, Velocity.class).y()).isNegative();

        damage.emit(60);
        simulation.step();
        assertThat(simulation.isAlive(enemy)).isFalse();
    }

    @Test
    void eventsToEntitiesAndSubscribersMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        DamageEmitter remote = simulation.bus().remoteEmitter(DamageEmitter.class);
        int[] heard = {0};
        simulation.bus().trace("action:*", _ -> heard[0]++);

        long leastBytes = Long.MAX_VALUE;
        for (int step = 0; step < 20; step++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1000; i++) {
                damage.emit(0);
                remote.emitTo(enemy, 0);
            }
            simulation.step();
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(heard[0]).isEqualTo(40_000);
        assertThat(leastBytes).isLessThan(1024);
    }
}
