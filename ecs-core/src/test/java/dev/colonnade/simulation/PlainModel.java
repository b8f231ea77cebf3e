package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a simulation of soldiers should hold, kept in ordinary collections. */
final class PlainModel {
    static final class Entity {
        final long serial;
        int health;

        @Nullable
        Integer shield;

        Entity(long serial, int health) {
            this.serial = serial;
            this.health = health;
        }
    }

    /** In spawn order. */
    private final Map<Long, Entity> live = new LinkedHashMap<>();

    /** Live and dead; a serial number is an index plus 1. */
    private final List<Long> handles = new ArrayList<>();

    long nextSerial() {
        return handles.size() + 1L;
    }

    Entity spawn(long handle, int health) {
        Entity entity = new Entity(nextSerial(), health);
        live.put(handle, entity);
        handles.add(handle);
        return entity;
    }

    boolean despawn(long handle) {
        return live.remove(handle) != null;
    }

    /** Applies the change if the entity is alive. */
    void change(long handle, Consumer<Entity> change) {
        if (live.containsKey(handle)) {
            change.accept(live.get(handle));
        }
    }

    /** A handle that may be dead, most often a recent one. */
    long anyHandle(Random random) {
        int reach = random.nextInt(4) == 0 ? handles.size() : Math.min(handles.size(), 200);
        return handles.get(handles.size() - 1 - random.nextInt(reach));
    }

    List<Long> liveHandles() {
        return List.copyOf(live.keySet());
    }

    void assertMatches(Simulation simulation) {
        assertThat(simulation.entityCount()).isEqualTo(live.size());
        assertThat(inSpawnOrder(simulation, Filter.with())).isEqualTo(where(_ -> true));
        assertThat(inSpawnOrder(simulation, Filter.with(Shield.class)))
                .isEqualTo(where(entity -> entity.shield != null));
        assertThat(inSpawnOrder(simulation, Filter.with(Soldier.class).without(Shield.class)))
                .isEqualTo(where(entity -> entity.shield == null));
        assertThat(IntStream.rangeClosed(1, handles.size())
                        .mapToObj(serial -> simulation.find("test-" + serial))
                        .toList())
                .isEqualTo(handles.stream()
                        .map(handle -> live.containsKey(handle) ? handle : Entities.NONE)
                        .toList());
        assertThat(handles.stream().filter(simulation::isAlive).toList()).isEqualTo(liveHandles());
        live.forEach((handle, entity) -> {
            Integer shield = simulation.has(handle, Shield.class)
                    ? simulation.get(handle, Shield.class).strength()
                    : null;
            assertThat(Arrays.asList(
                            simulation.serial(handle),
                            simulation.get(handle, Health.class).points(),
                            shield))
                    .isEqualTo(Arrays.asList(entity.serial, entity.health, entity.shield));
        });
    }

    private long[] where(Predicate<Entity> condition) {
        return live.keySet().stream()
                .filter(handle -> condition.test(live.get(handle)))
                .mapToLong(Long::longValue)
                .toArray();
    }

    private static long[] inSpawnOrder(Simulation simulation, Filter filter) {
        return simulation.query(filter).sortBySpawnOrder().toArray();
    }
}
