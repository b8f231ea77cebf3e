package dev.colonnade.spawn;

import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.yaml.Spelling;
import java.util.Set;

/** The operations of a {@link GroupEntity}, which {@code GroupControlOps} calls. */
@Behavior
public final class GroupControl {
    GroupControl() {}

    @OnCreate
    void begin(SpawnGroupView group, GroupProgressRef progress, SimulationView simulation) {
        Set<String> classes = simulation.entityClasses().keySet();
        if (!classes.contains(group.entity())) {
            throw new IllegalArgumentException("A spawn group cannot spawn the unknown entity class '%s'. %s"
                    .formatted(group.entity(), Spelling.advice(group.entity(), classes)));
        }
        progress.running(group.autoStart());
    }

    /** Goes on where it stopped, from the next step. A group that was cleared spawns its count again. */
    @Op
    void start(GroupProgressRef progress) {
        progress.running(true);
    }

    /** Spawns no more until it is started. Its members stay. */
    @Op
    void stop(GroupProgressRef progress) {
        progress.running(false);
    }

    @Op
    int alive(GroupProgressView progress) {
        return progress.alive();
    }

    @Op
    int defeated(GroupProgressView progress) {
        return progress.defeated();
    }
}
