package dev.colonnade.benchmarks.contender;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Ashley, with a component that names one of four shared scripts, and an indexed loop over its family. */
final class AshleyUpdaters implements Updaters {
    private static final class Position implements Component {
        float x;
        float y;
        float z;
    }

    private record Velocity(float x, float y, float z) implements Component {}

    private record Script(Consumer<Entity> update) implements Component {}

    private final Engine engine = new Engine();
    private final ComponentMapper<Position> positions = ComponentMapper.getFor(Position.class);
    private final ComponentMapper<Velocity> velocities = ComponentMapper.getFor(Velocity.class);
    private final ComponentMapper<Script> scripts = ComponentMapper.getFor(Script.class);
    private final ImmutableArray<Entity> scripted =
            engine.getEntitiesFor(Family.all(Script.class).get());

    AshleyUpdaters(int count) {
        List<Script> kinds = List.of(
                new Script(entity -> advance(entity, WALK * Workload.DT)),
                new Script(entity -> advance(entity, RUN * Workload.DT)),
                new Script(entity -> advance(entity, CRAWL * Workload.DT)),
                new Script(entity -> advance(entity, FLEE * Workload.DT)));
        for (int n = 0; n < count; n++) {
            Position position = new Position();
            position.x = n;
            position.y = n + 1;
            position.z = n + 2;
            engine.addEntity(new Entity()
                    .add(position)
                    .add(new Velocity(Workload.VX, Workload.VY, Workload.VZ))
                    .add(kinds.get(n % kinds.size())));
        }
    }

    @Override
    public void update() {
        for (int i = 0; i < scripted.size(); i++) {
            Entity entity = scripted.get(i);
            scripts.get(entity).update().accept(entity);
        }
    }

    @Override
    public float[] positions() {
        FloatBuffer all = FloatBuffer.allocate(3 * scripted.size());
        for (Entity entity : scripted) {
            Position position = positions.get(entity);
            all.put(position.x).put(position.y).put(position.z);
        }
        return all.array();
    }

    private void advance(Entity entity, float seconds) {
        Position position = positions.get(entity);
        Velocity velocity = velocities.get(entity);
        position.x += velocity.x() * seconds;
        position.y += velocity.y() * seconds;
        position.z += velocity.z() * seconds;
    }
}
