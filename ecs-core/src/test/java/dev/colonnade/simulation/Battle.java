package dev.colonnade.simulation;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthCommands;
import dev.colonnade.fixture.HealthEditor;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.PositionColumns;
import dev.colonnade.fixture.PositionView;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Target;
import dev.colonnade.fixture.TargetColumnsView;
import dev.colonnade.fixture.TargetCommands;
import dev.colonnade.fixture.VelocityColumnsView;
import dev.colonnade.fixture.VelocityCommands;
import dev.colonnade.fixture.VelocityRef;
import java.util.ArrayList;
import java.util.List;

/** A game that uses every feature whose result could depend on threads or SIMD. It can run in a JVM of its own. */
final class Battle {
    private Battle() {}

    @EachEntity
    @Schedule(before = "move")
    static void wander(VelocityRef velocity, GameRandom random) {
        velocity.x(velocity.x() + random.between(-100, 100));
        velocity.y(random.nextFloat());
    }

    @EachChunk
    static void move(PositionColumns position, VelocityColumnsView velocity, Step step) {
        position.addScaled(velocity, step.dt());
        position.clamp(-20, 20);
    }

    @EachEntity
    @Schedule(late = true)
    static void measure(PositionView position, ScoreReduction score) {
        score.addToSum(position.x() * position.y());
        score.minLowest(position.x());
    }

    @EachEntity
    static void recruit(
            long entity,
            PositionView position,
            GameRandom random,
            Commands commands,
            TargetCommands targets,
            HealthCommands health) {
        if (random.chance(0.01)) {
            long soldier = commands.spawn(Soldier.class);
            health.points(soldier, (int) (100 * position.x()));
            targets.add(soldier, new Target(entity));
            targets.add(entity, new Target(soldier));
        } else if (random.chance(0.005)) {
            commands.despawn(entity);
        }
    }

    @EachChunk
    static void push(TargetColumnsView target, Rows rows, VelocityCommands velocity) {
        for (int row = 0; row < rows.count(); row++) {
            velocity.addToZ(target.entity().get(row), rows.random(row).nextFloat());
        }
    }

    @EachEntity
    @Changed(Target.class)
    @Schedule(after = "recruit", every = 2)
    static void notice(long entity, ScoreReduction score) {
        score.addToCount(1);
        score.maxHighest(entity);
    }

    @EachStep
    static void healTheWeakest(@With(Health.class) Query soldiers, HealthEditor health, GameRandom random) {
        health.points(soldiers.sortBy(health::points).get(0), random.wholeBetween(0, 1000));
    }

    static Simulation start(int threads, boolean simd) {
        Simulation simulation =
                Fixtures.builder(Battle.class).threads(threads).simd(simd).build();
        simulation.spawnMany(Mover.class, Fixtures.CROWD);
        return simulation;
    }

    /** The hash after each of some steps. */
    static List<Long> play(Simulation simulation) {
        List<Long> hashes = new ArrayList<>();
        for (int step = 0; step < 8; step++) {
            simulation.step();
            hashes.add(simulation.stateHash());
        }
        return hashes;
    }

    static String outcome(Simulation simulation) {
        return simulation.systems().names() + " " + play(simulation);
    }

    public static void main(String[] args) {
        for (int threads = 1; threads <= 2; threads++) {
            try (Simulation simulation = start(threads, true)) {
                System.out.println("simd=" + simulation.simd() + " " + outcome(simulation));
            }
        }
    }
}
