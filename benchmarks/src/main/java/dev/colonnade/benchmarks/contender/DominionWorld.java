package dev.colonnade.benchmarks.contender;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.Arrays;

/** Dominion, with a prepared composition and a query that skips the entity objects. */
final class DominionWorld implements Contender {
    private static final class Position {
        float x;
        float y;
        float z;

        Position(float x, float y, float z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    private record Velocity(float x, float y, float z) {}

    static {
        System.setProperty("dominion.show-banner", "false");
    }

    private final Dominion dominion = Dominion.create();
    private final Composition.Of2<Position, Velocity> composition =
            dominion.composition().of(Position.class, Velocity.class);
    private Entity[] entities;

    DominionWorld(int count) {
        entities = new Entity[count];
    }

    @Override
    public void spawnEach() {
        for (int n = 0; n < entities.length; n++) {
            entities[n] = spawn(n);
        }
    }

    @Override
    public void spawnAlike() {
        for (int n = 0; n < entities.length; n++) {
            entities[n] = spawn(0);
        }
    }

    @Override
    public void move() {
        for (Results.With2<Position, Velocity> row : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            Position position = row.comp1();
            Velocity velocity = row.comp2();
            position.x += velocity.x() * Workload.DT;
            position.y += velocity.y() * Workload.DT;
            position.z += velocity.z() * Workload.DT;
        }
    }

    @Override
    public void replace(int[] numbers) {
        for (int n : numbers) {
            dominion.deleteEntity(entities[n]);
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
            Position position = entity.get(Position.class);
            sum += position.x + position.y + position.z;
        }
        return sum;
    }

    @Override
    public int size() {
        return (int) dominion.findEntitiesWith(Position.class).stream().count();
    }

    @Override
    public void close() {
        dominion.close();
    }

    private Entity spawn(int n) {
        return dominion.createPreparedEntity(composition.withValue(
                new Position(n, n + 1, n + 2), new Velocity(Workload.VX, Workload.VY, Workload.VZ)));
    }
}
