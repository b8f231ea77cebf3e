package dev.colonnade.benchmarks.contender;

import dev.colonnade.benchmarks.contender.Movers.Mover;
import dev.colonnade.benchmarks.contender.Movers.Position;
import dev.colonnade.benchmarks.contender.Movers.Velocity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.simulation.Simulation;
import java.nio.FloatBuffer;

/** Four entity classes with a behavior each. */
final class BehaviorUpdaters implements Updaters {
    @Behavior
    static final class Walking {
        @OnUpdate
        void move(PositionRef position, VelocityView velocity, Step step) {
            advance(position, velocity, WALK * step.dt());
        }
    }

    @Behavior
    static final class Running {
        @OnUpdate
        void move(PositionRef position, VelocityView velocity, Step step) {
            advance(position, velocity, RUN * step.dt());
        }
    }

    @Behavior
    static final class Crawling {
        @OnUpdate
        void move(PositionRef position, VelocityView velocity, Step step) {
            advance(position, velocity, CRAWL * step.dt());
        }
    }

    @Behavior
    static final class Fleeing {
        @OnUpdate
        void move(PositionRef position, VelocityView velocity, Step step) {
            advance(position, velocity, FLEE * step.dt());
        }
    }

    @EntityClass(behaviors = Walking.class)
    interface Walker extends Mover {}

    @EntityClass(behaviors = Running.class)
    interface Runner extends Mover {}

    @EntityClass(behaviors = Crawling.class)
    interface Crawler extends Mover {}

    @EntityClass(behaviors = Fleeing.class)
    interface Coward extends Mover {}

    private final Simulation simulation;

    BehaviorUpdaters(int count) {
        Class<?>[] kinds = {Walker.class, Runner.class, Crawler.class, Coward.class};
        simulation = Simulation.builder("bench").entityClasses(kinds).threads(1).build();
        for (int n = 0; n < count; n++) {
            simulation.spawn(
                    kinds[n % kinds.length],
                    new Position(n, n + 1, n + 2),
                    new Velocity(Workload.VX, Workload.VY, Workload.VZ));
        }
    }

    @Override
    public void update() {
        simulation.step();
    }

    @Override
    public float[] positions() {
        FloatBuffer all = FloatBuffer.allocate(3 * simulation.entityCount());
        simulation.query(Filter.with()).sortBySpawnOrder().forEach(entity -> {
            Position position = simulation.get(entity, Position.class);
            all.put(position.x()).put(position.y()).put(position.z());
        });
        return all.array();
    }

    @Override
    public void close() {
        simulation.close();
    }

    private static void advance(PositionRef position, VelocityView velocity, float seconds) {
        position.x(position.x() + velocity.x() * seconds);
        position.y(position.y() + velocity.y() * seconds);
        position.z(position.z() + velocity.z() * seconds);
    }
}
