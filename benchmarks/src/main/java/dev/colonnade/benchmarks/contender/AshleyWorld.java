package dev.colonnade.benchmarks.contender;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import java.util.Arrays;

/** Ashley, with component mappers and an indexed loop over a family. */
final class AshleyWorld implements Contender {
    private static final class Position implements Component {
        float x;
        float y;
        float z;
    }

    private record Velocity(float x, float y, float z) implements Component {}

    private final Engine engine = new Engine();
    private final ComponentMapper<Position> positions = ComponentMapper.getFor(Position.class);
    private final ComponentMapper<Velocity> velocities = ComponentMapper.getFor(Velocity.class);
    private final ImmutableArray<Entity> movers =
            engine.getEntitiesFor(Family.all(Position.class, Velocity.class).get());
    private Entity[] entities;

    AshleyWorld(int count) {
        entities = new Entity[count];
    }

    @Override
    public void spawnEach() {
        Arrays.setAll(entities, this::spawn);
    }

    @Override
    public void spawnAlike() {
        Arrays.setAll(entities, _ -> spawn(0));
    }

    @Override
    public void move() {
        for (int i = 0; i < movers.size(); i++) {
            Position position = positions.get(movers.get(i));
            Velocity velocity = velocities.get(movers.get(i));
            position.x += velocity.x() * Workload.DT;
            position.y += velocity.y() * Workload.DT;
            position.z += velocity.z() * Workload.DT;
        }
    }

    @Override
    public void replace(int[] numbers) {
        for (int n : numbers) {
            engine.removeEntity(entities[n]);
        }
        for (int n : numbers) {
            entities[n] = spawn(n);
        }
    }

    @Override
    public void reorder(int[] order) {
        Entity[] before = entities;
        entities = Arrays.stream(order).mapToObj(n -> before[n]).toArray(Entity[]::new);
    }

    @Override
    public double sumPositions() {
        double sum = 0;
        for (Entity entity : entities) {
            Position position = positions.get(entity);
            sum += position.x + position.y + position.z;
        }
        return sum;
    }

    @Override
    public int size() {
        return movers.size();
    }

    private Entity spawn(int n) {
        Position position = new Position();
        position.x = n;
        position.y = n + 1;
        position.z = n + 2;
        Entity entity = new Entity().add(position).add(new Velocity(Workload.VX, Workload.VY, Workload.VZ));
        engine.addEntity(entity);
        return entity;
    }
}
