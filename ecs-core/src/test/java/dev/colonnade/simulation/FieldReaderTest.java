package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Resource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FieldReaderTest {
    @Component
    record Knapsack(int coins, float weight, String owner, List<String> things) {}

    @Component
    record Blessing(int power) {}

    @Resource
    record Leaderboard(Map<String, Integer> points) {}

    @EntityClass(components = Knapsack.class)
    interface Pedlar {}

    @AutoClose
    private final Simulation simulation = Simulation.builder("fields")
            .entityClasses(Pedlar.class)
            .components(Blessing.class)
            .resource(new Leaderboard(Map.of("ada", 3)))
            .build();

    private final long pedlar = simulation.spawn(Pedlar.class, new Knapsack(1, 2, "Ada", List.of("rope")));

    @Test
    void itGivesTheSameObjectUntilItsOwnValueChanges() {
        FieldReader owner = reader("knapsack.owner");
        Json first = owner.read(pedlar);
        simulation.set(pedlar, new Knapsack(5, 2, "Ada", List.of()));
        assertThat(owner.read(pedlar)).isSameAs(first).isEqualTo(Json.of("Ada"));

        simulation.access(KnapsackEditor.class).owner(pedlar, "Bob");
        assertThat(owner.read(pedlar).asString()).isEqualTo("Bob");
        simulation.despawn(pedlar);
        assertThat(owner.read(pedlar)).isEqualTo(Json.NULL);
    }

    @Test
    void itFollowsARestoreAndGoesIntoListsAndMaps() {
        FieldReader points = reader("leaderboard.points.ada");
        Snapshot before = simulation.snapshot();
        simulation.setResource(new Leaderboard(Map.of("ada", 4)));
        assertThat(points.readResource().asLong()).isEqualTo(4);
        simulation.restore(before);
        assertThat(points.readResource().asLong()).isEqualTo(3);
        assertThat(reader("knapsack.things.0").read(pedlar).asString()).isEqualTo("rope");
        assertThat(reader("knapsack.things.1").read(pedlar)).isEqualTo(Json.NULL);
    }

    @Test
    void aWrongNameIsAMistakeButAComponentThatMayComeIsNot() {
        FieldReader wrong = reader("knapsack.coin");
        assertThat(wrong.read(pedlar)).isEqualTo(Json.NULL);
        assertThat(wrong.mistake())
                .contains(new FieldReader.Mistake("coin", List.of("coins", "weight", "owner", "things")));

        FieldReader later = reader("blessing.power");
        assertThat(later.read(pedlar)).isEqualTo(Json.NULL);
        assertThat(later.mistake()).isEmpty();
        simulation.add(pedlar, new Blessing(9));
        assertThat(later.read(pedlar).asLong()).isEqualTo(9);
    }

    private FieldReader reader(String path) {
        return simulation.fieldReader(List.of(path.split("\\.")));
    }
}
