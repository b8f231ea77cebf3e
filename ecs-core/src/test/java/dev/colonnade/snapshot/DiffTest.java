package dev.colonnade.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.simulation.Snapshot.Difference;
import dev.colonnade.snapshot.Bank.Account;
import dev.colonnade.snapshot.Bank.Customer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DiffTest {
    @Component
    record Will(@EntityRef long heir, Map<String, Integer> shares) {}

    interface Idling {
        @EachStep
        static void idle() {}
    }

    @AutoClose
    private final Simulation simulation =
            new Bank().builder("bank").systems(Idling.class).build();

    private final long ann = simulation.spawn(Customer.class, new Account(1, List.of(1, 2), 0), new Position(0, 0, 0));
    private final long bob = simulation.spawn(Soldier.class, new Will(ann, Map.of("ann", 1)));

    @Test
    void transientFieldsAndKindsOfNanAreNoDifference() {
        simulation.set(ann, new Position(Float.NaN, 0, 0));
        Snapshot before = simulation.snapshot();

        simulation.set(ann, new Position(Float.intBitsToFloat(0x7fc00001), 0, 0));
        simulation.set(ann, new Bank.Portrait("another"));

        assertThat(before.diff(simulation.snapshot())).isEmpty();
    }

    @Test
    void theOldestEntityThatDiffersIsNamedWithItsField() {
        Difference difference = after(() -> {
            simulation.set(bob, new Health(1));
            simulation.set(ann, new Account(2, List.of(1, 2), 0));
        });

        assertThat(difference).hasToString("At tick 0, bank-1: balance is 1 in one and 2 in the other");
    }

    @Test
    void aFieldIsFollowedIntoComponentsListsAndMaps() {
        assertThat(after(() -> simulation.set(ann, new Position(0, -0f, 0)))).isEqualTo(in(1, "position.y", 0f, -0f));
        assertThat(after(() -> simulation.set(ann, new Position(0, Float.NaN, 0))))
                .isEqualTo(in(1, "position.y", 0f, "\"NaN\""));
        assertThat(after(() -> simulation.set(ann, new Account(1, List.of(1, 3), 0))))
                .isEqualTo(in(1, "deposits[1]", 2, 3));
        assertThat(after(() -> simulation.set(bob, new Will(ann, Map.of("ann", 2)))))
                .isEqualTo(in(2, "will.shares.ann", 1, 2));
    }

    @Test
    void aLongValueIsCutShort() {
        Difference difference = after(() -> simulation.set(ann, new Account(1, Collections.nCopies(500, 7), 0)));

        assertThat(difference.right()).hasSize(203).startsWith("[7,7").endsWith("...");
    }

    @Test
    void referencesShowAsIdsAndDeadOnesAreToldApart() {
        assertThat(after(() -> simulation.set(bob, new Will(bob, Map.of("ann", 1)))))
                .isEqualTo(in(2, "will.heir", "\"bank-1\"", "\"bank-2\""));

        simulation.despawn(ann);
        assertThat(after(() -> simulation.set(bob, new Will(Entities.NONE, Map.of("ann", 1)))))
                .isEqualTo(in(2, "will.heir", "one dead entity", "another"));
    }

    @Test
    void lifeComponentsTagsAndParentsAreCompared() {
        assertThat(after(() -> simulation.despawn(ann))).isEqualTo(in(1, "(life)", "alive", "absent"));
        assertThat(after(() -> simulation.spawn(Mover.class))).isEqualTo(in(3, "(life)", "absent", "alive"));
        assertThat(after(() -> simulation.remove(bob, Will.class)))
                .isEqualTo(in(2, "(components)", "[health, will]", "[health]"));
        assertThat(after(() -> simulation.addTag(bob, "new"))).isEqualTo(in(2, "tags", "[]", "[new]"));
        assertThat(after(() -> simulation.setParent(bob, ann))).isEqualTo(in(2, "parentID", "null", "bank-1"));
    }

    @Test
    void entitiesOfOneSerialAreComparedByIdAndClass() {
        Snapshot customer = snapshotAfter(() -> simulation.spawn(Customer.class));

        assertThat(customer.diff(snapshotAfter(() -> simulation.spawn(Mover.class))))
                .contains(in(3, "(class)", "Customer", "Mover"));
        assertThat(customer.diff(snapshotAfter(() -> simulation.spawn(new CustomerSpawn().withId("cy")))))
                .contains(in(3, "(ID)", "bank-3", "cy"));
    }

    @Test
    void whatBelongsToNoEntityIsDescribed() {
        assertThat(after(simulation::step)).hasToString("At tick 0, (tick) is 0 in one and 1 in the other");
        assertThat(after(() -> simulation.setResource(new Bank.Books(0, "Save"))))
                .isEqualTo(new Difference(0, Optional.empty(), "books.motto", "\"\"", "\"Save\""));
        assertThat(after(() -> simulation.despawn(simulation.spawn(Mover.class)))
                        .field())
                .isEqualTo("(ID counter)");
        assertThat(after(() -> simulation.random().nextLong()).field()).isEqualTo("(generator)");
        assertThat(after(() -> simulation.systems().setEnabled("Idling.idle", false))
                        .field())
                .contains("systems' switches");
    }

    @Test
    void queuedEventsAndTheOrderOfRowsAreCompared() {
        Snapshot queued = snapshotAfter(() -> simulation.despawn(simulation.spawn(Bank.Auditor.class)));
        Snapshot quiet = snapshotAfter(() -> simulation.despawn(simulation.spawn(Mover.class)));
        assertThat(queued.diff(quiet).orElseThrow().field()).contains("queued events");

        long first = Fixtures.soldiers(simulation, 2)[0];
        Difference moved = after(() -> {
            simulation.add(first, new Shield(1));
            simulation.remove(first, Shield.class);
        });
        assertThat(moved.field()).contains("order of rows");
    }

    private Difference after(Runnable change) {
        return simulation.snapshot().diff(snapshotAfter(change)).orElseThrow();
    }

    /** The change is taken back. */
    private Snapshot snapshotAfter(Runnable change) {
        Snapshot before = simulation.snapshot();
        change.run();
        Snapshot changed = simulation.snapshot();
        simulation.restore(before);
        return changed;
    }

    private static Difference in(int serial, String field, Object left, Object right) {
        return new Difference(0, Optional.of("bank-" + serial), field, left.toString(), right.toString());
    }
}
