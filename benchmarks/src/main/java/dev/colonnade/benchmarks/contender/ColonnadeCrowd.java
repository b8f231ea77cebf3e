package dev.colonnade.benchmarks.contender;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.standalone.Standalone;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.SeekRef;
import dev.colonnade.steering.Separation;
import java.nio.file.Path;

/** The crowd as a game would make it. */
final class ColonnadeCrowd implements SteeredCrowd {
    @EntityClass(components = {Agent.class, Seek.class, Separation.class})
    interface Pedestrian extends SceneEntity {}

    interface Errands {
        @EachEntity
        @Schedule(every = STEPS_EACH_WAY)
        static void turnBack(SeekRef seek) {
            seek.pointX(-seek.pointX());
            seek.pointZ(-seek.pointZ());
        }
    }

    private final Simulation simulation;
    private final long[] agents;

    ColonnadeCrowd(int count, int threads) {
        SimulationBuilder game = Simulation.builder("crowd")
                .entityClasses(Pedestrian.class)
                .systems(Errands.class)
                .threads(threads);
        simulation = Standalone.addScene(game, AssetRoots.folder(Path.of("."))).build();
        agents = SteeredCrowd.starts(count).stream()
                .mapToLong(start -> simulation.spawn(
                        Pedestrian.class,
                        new Position(start.x(), 0, start.z()),
                        Agent.of(SPEED).withAcceleration(ACCELERATION).withTurnRate(TURN_RATE),
                        Seek.point(start.goalX(), 0, start.goalZ()),
                        new Separation(DISTANCE, 1)))
                .toArray();
    }

    @Override
    public void step() {
        simulation.step();
    }

    @Override
    public float[] pose(int agent) {
        Position at = simulation.get(agents[agent], Position.class);
        Rotation turn = simulation.get(agents[agent], Rotation.class);
        return new float[] {at.x(), at.z(), turn.y(), turn.w()};
    }

    @Override
    public void close() {
        simulation.close();
    }
}
