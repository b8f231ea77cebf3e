package dev.colonnade.benchmarks.contender;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Writes;
import dev.colonnade.navigation.Direction;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.standalone.Standalone;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.ArrivedEvents;
import dev.colonnade.steering.Flow;
import dev.colonnade.steering.Separation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * Agents who cross a maze along a flow field and keep apart. They start all over it, and each that reaches the last room
 * comes in again at the first. A gate opens and shuts, so the field is often being worked out again.
 */
public final class MazeCrowd implements AutoCloseable {
    private static final int ROOMS_ALONG = 6;
    private static final int SQUARE_METRES_EACH = 4;
    private static final int STEPS_PER_SWING = 60;

    @Component
    record Laps(int count) {}

    @Resource
    record Plan(float roomSize) {}

    @EntityClass(components = {Agent.class, Flow.class, Separation.class, Laps.class})
    interface MazeRunner extends SceneEntity {
        Agent AGENT = Agent.of(4);
    }

    interface Rules {
        @EachStep
        static void comeInAgain(
                ArrivedEvents arrivals, PositionEditor position, LapsEditor laps, PlanView plan, GameRandom random) {
            for (int i = 0; i < arrivals.eventCount(); i++) {
                long runner = arrivals.entity(i);
                laps.count(runner, laps.count(runner) + 1);
                position.x(runner, random.between(1, plan.roomSize() - 1));
                position.z(runner, random.between(1, plan.roomSize() - 1));
            }
        }

        @EachStep
        @Schedule(every = STEPS_PER_SWING)
        static void swingGate(PlanView plan, @Writes Navigation navigation) {
            float at = 2.5f * plan.roomSize();
            NavigationGrid grid = navigation.grid();
            boolean shut = grid.costAt(at, at) == NavigationGrid.BLOCKED;
            grid.setCost(at - 1, at, at + 1, at, shut ? NavigationGrid.OPEN : NavigationGrid.BLOCKED);
        }
    }

    private final Simulation simulation;
    private final NavigationGrid grid;
    private final int room;
    private final long[] runners;
    private final Random random = new Random(3);

    public MazeCrowd(int count, int threads) {
        room = (int) Math.sqrt(SQUARE_METRES_EACH * count) / ROOMS_ALONG;
        SimulationBuilder game = Simulation.builder("maze")
                .entityClasses(MazeRunner.class)
                .systems(Rules.class)
                .resource(new Plan(room))
                .threads(threads);
        simulation = Standalone.addScene(game, AssetRoots.folder(Path.of("."))).build();
        int side = ROOMS_ALONG * room;
        Navigation navigation = simulation.service(Navigation.class);
        grid = navigation.cover(0, 0, side, side, 1);
        for (int wall = 0; wall < side; wall += room) {
            grid.block(wall, 0, wall + 1, side);
            grid.block(0, wall, side, wall + 1);
        }
        carve(0, 0, new boolean[ROOMS_ALONG][ROOMS_ALONG]);
        navigation.flows().leadTo(0, side - room + 1, side - room + 1, side, side);
        runners = LongStream.generate(() -> simulation.spawn(MazeRunner.class, new Position(inARoom(), 0, inARoom())))
                .limit(count)
                .toArray();
    }

    public void step() {
        simulation.step();
    }

    /** How many have gone the whole way from the first room to the last. */
    public long crossed() {
        LapsLookup laps = simulation.access(LapsLookup.class);
        return LongStream.of(runners).filter(runner -> laps.count(runner) > 1).count();
    }

    @Override
    public void close() {
        simulation.close();
    }

    /** Takes out the walls along a random walk that turns back at dead ends, which leaves one way between any two rooms. */
    private void carve(int column, int row, boolean[][] seen) {
        seen[column][row] = true;
        List<Direction> ways =
                new ArrayList<>(List.of(Direction.EAST, Direction.WEST, Direction.SOUTH, Direction.NORTH));
        Collections.shuffle(ways, random);
        for (Direction way : ways) {
            int toColumn = column + way.x();
            int toRow = row + way.z();
            if (Math.min(toColumn, toRow) >= 0 && Math.max(toColumn, toRow) < ROOMS_ALONG && !seen[toColumn][toRow]) {
                grid.open(
                        Math.min(column, toColumn) * room + 1,
                        Math.min(row, toRow) * room + 1,
                        (Math.max(column, toColumn) + 1) * room,
                        (Math.max(row, toRow) + 1) * room);
                carve(toColumn, toRow, seen);
            }
        }
    }

    private float inARoom() {
        return random.nextInt(ROOMS_ALONG) * room + random.nextFloat(1.1f, room - 0.1f);
    }
}
