package dev.colonnade.identity;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.named.DisplayName;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Tags, names, and finding entities by class, behavior and tag. */
class LookupsTest {
    @EntityClass(behaviors = NamedBehavior.class, tags = "animal")
    interface Animal {}

    @EntityClass(tags = "fierce")
    interface Wolf extends Animal {}

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder().entityClasses(Animal.class, Wolf.class).build();

    private final long wolf = simulation.spawn(Wolf.class);
    private final long soldier = simulation.spawn(Soldier.class);
    private final long animal = simulation.spawn(new AnimalSpawn().displayName("Bo"));

    @Test
    void tagsAreInheritedUnlessTheSpawnGivesItsOwn() {
        long pet = simulation.spawn(new WolfSpawn().withTags("tame", "pet", "tame"));

        assertThat(simulation.tags(wolf)).containsExactly("animal", "fierce");
        assertThat(simulation.tags(pet)).containsExactly("pet", "tame");
    }

    @Test
    void aTagListsItsEntitiesInSpawnOrderAsTheyChange() {
        Query tagged = simulation.query(Filter.with().tagged("animal"));
        simulation.addTag(soldier, "animal");
        assertThat(tagged.refresh().toArray()).containsExactly(wolf, soldier, animal);

        simulation.removeTag(wolf, "animal");
        simulation.despawn(animal);
        simulation.spawn(Soldier.class);

        assertThat(tagged.refresh().toArray()).containsExactly(soldier);
        assertThat(simulation.hasTag(animal, "animal")).isFalse();
    }

    @Test
    void classesBehaviorsAndTagsCombineInAFilter() {
        assertThat(find(Filter.with(Animal.class))).containsExactlyInAnyOrder(wolf, animal);
        assertThat(find(Filter.with().without(NamedBehavior.class))).containsExactly(soldier);
        assertThat(find(Filter.with(NamedBehavior.class).without(Wolf.class).tagged("animal")))
                .containsExactly(animal);
        assertThat(find(Filter.with().tagged("unknown"))).isEmpty();
        assertThat(LongStream.of(wolf, soldier, Entities.NONE)
                        .filter(e -> simulation.hasBehavior(e, NamedBehavior.class)))
                .containsExactly(wolf);
    }

    @Test
    void aTagStaysFoundWhileThousandsOfOthersComeAndGo() {
        for (int i = 0; i < 2000; i++) {
            simulation.addTag(wolf, "mood " + i);
            simulation.removeTag(wolf, "mood " + (i - 1));
        }

        assertThat(simulation.tags(wolf)).containsExactly("animal", "fierce", "mood 1999");
        assertThat(find(Filter.with().tagged("animal"))).containsExactly(wolf, animal);
        assertThat(find(Filter.with().tagged("mood 1998"))).isEmpty();
    }

    @Test
    void aDisplayNameStartsEmpty() {
        assertThat(simulation.get(wolf, DisplayName.class).displayName()).isEmpty();
        assertThat(simulation.get(animal, DisplayName.class).displayName()).isEqualTo("Bo");
    }

    @Test
    void aLookupThatMakesNoSenseIsRefused() {
        assertRefused(() -> simulation.hasBehavior(wolf, Wolf.class), "is not marked @Behavior");
        assertRefused(() -> simulation.chunks(Filter.with().tagged("animal")), "cannot select chunks");
        assertEachIsUntimely(
                "already has the tag 'a'", () -> Filter.with().tagged("a").tagged("b"));
    }

    private long[] find(Filter filter) {
        return simulation.query(filter).toArray();
    }
}
