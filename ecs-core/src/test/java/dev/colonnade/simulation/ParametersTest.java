package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ParametersTest {
    enum Mood {
        CALM,
        ANGRY
    }

    record Vec(float x, float y) {
        static final Vec DEFAULTS = new Vec(1, 2);
    }

    @Component
    record Spot(float x, float y) {}

    @Component
    record Mind(Mood mood, @EntityRef long target, Vec goal, boolean awake, char initial, byte level, double wealth) {}

    @Component
    record Tag() {}

    @Resource
    record Total(int count, float highest) {}

    @EntityClass(components = {Spot.class, Mind.class})
    interface Walker {
        Spot SPOT = new Spot(5, 6);
    }

    static final class Logic {
        @EachEntity
        static void think(
                long entity,
                MindRef mind,
                @Nullable TagView tag,
                SpotLookup spots,
                TotalReduction total,
                GameRandom random,
                TagCommands tags) {
            mind.goalX(spots.x(entity) + random.wholeBetween(1, 1));
            total.addToCount(tag == null ? 1 : 10);
            tags.add(entity, new Tag());
        }

        @EachChunk
        @Schedule(after = "think")
        @Without(Tag.class)
        static void never(SpotColumns spot, MindColumnsView mind) {
            spot.x().add(mind.goalX());
        }

        @EachStep
        static void count(@With(Walker.class) Query walkers, TotalRef total, SpotEditor spots) {
            total.highest(spots.y(walkers.get(0)));
        }
    }

    @Test
    void systemsGetWhatTheirParametersAskFor() {
        try (Simulation simulation = Simulation.builder("test")
                .entityClasses(Walker.class)
                .systems(Logic.class)
                .build()) {
            long walker = simulation.spawn(Walker.class);
            simulation.step();
            simulation.step();
            assertThat(simulation.resource(Total.class)).isEqualTo(new Total(11, 6));
            assertThat(simulation.get(walker, Mind.class).goal()).isEqualTo(new Vec(6, 2));
            assertThat(simulation.access(SpotEditor.class).get(walker)).isEqualTo(new Spot(5, 6));
        }
    }
}
