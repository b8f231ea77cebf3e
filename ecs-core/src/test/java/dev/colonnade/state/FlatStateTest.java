package dev.colonnade.state;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.named.DisplayName;
import dev.colonnade.fixture.Velocity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Fields that lie flat in the bag: how they are shared, and where their first values come from. */
class FlatStateTest {
    @State
    record Vitals(int life, int armour) {
        static final Vitals DEFAULTS = new Vitals(10, 1);
    }

    @State
    record Stride(int life, Velocity velocity) {}

    @State
    record Biography(String life) {}

    @Component("armour")
    record Plate(float thickness) {}

    @Behavior
    static final class Hardy {
        static final Vitals DEFAULTS = new Vitals(20, 2);
    }

    @Behavior
    static final class Nimble {
        static final Stride DEFAULTS = new Stride(30, new Velocity(1, 0, 0));
    }

    @Behavior
    static final class Watchful {
        @Op
        int life(VitalsView vitals) {
            return vitals.life();
        }
    }

    @EntityClass(components = Vitals.class)
    interface Peasant {}

    @EntityClass(behaviors = {Hardy.class, Nimble.class, Watchful.class})
    interface Scout {}

    @EntityClass
    interface Captain extends Scout {
        CaptainSpawn DEFAULTS = new CaptainSpawn().armour(4);
    }

    @EntityClass(components = Biography.class)
    interface Book {}

    @EntityClass(components = Vitals.class)
    interface King {
        KingSpawn DEFAULTS = new KingSpawn().withId("king");
    }

    static final class Training {
        @EachEntity
        static void row(StrideRef stride) {
            stride.life(stride.life() + 1);
        }

        @EachChunk
        static void chunk(VitalsColumns vitals) {
            vitals.life().set(0, vitals.life().get(0) * 2);
        }

        @EachStep
        static void once(@With(Stride.class) Query scouts, VitalsEditor vitals, StrideCommands strides) {
            scouts.forEach(scout -> {
                vitals.armour(scout, vitals.life(scout));
                strides.set(scout, new Stride(5, new Velocity(0, 0, 9)));
                strides.addToLife(scout, 2);
            });
        }
    }

    @AutoClose
    private final Simulation simulation = Simulation.builder("test")
            .entityClasses(Peasant.class, Scout.class, Captain.class, Book.class)
            .systems(Training.class)
            .build();

    @Test
    void statesShareAFieldOrAComponentByName() {
        long scout = simulation.spawn(Scout.class);

        simulation.set(scout, new Stride(7, new Velocity(1, 2, 3)));

        assertThat(vitals(scout)).isEqualTo(new Vitals(7, 2));
        assertThat(simulation.get(scout, Velocity.class)).isEqualTo(new Velocity(1, 2, 3));
    }

    @Test
    void unrelatedClassesMayGiveOneNameTwoTypes() {
        long peasant = simulation.spawn(Peasant.class);
        long book = simulation.spawn(new BookSpawn().life("long"));

        assertThat(simulation.state(book)).hasToString("{\"life\":\"long\"}");
        assertThat(simulation.query(Filter.with(Vitals.class)).toArray()).containsExactly(peasant);
        assertRefused(() -> simulation.get(peasant, Biography.class), "test-1, a Peasant, has no Biography");
    }

    @Test
    void defaultsAreLayeredRecordThenBehaviorsThenClassThenSpawn() {
        assertThat(vitals(simulation.spawn(Peasant.class))).isEqualTo(new Vitals(10, 1));
        assertThat(vitals(simulation.spawn(Scout.class))).isEqualTo(new Vitals(30, 2));
        assertThat(vitals(simulation.spawn(Captain.class))).isEqualTo(new Vitals(30, 4));
        assertThat(vitals(simulation.spawn(new CaptainSpawn().life(0)))).isEqualTo(new Vitals(0, 4));
        assertThat(vitals(simulation.spawn("Captain", Map.of("life", 6)))).isEqualTo(new Vitals(6, 4));
    }

    @Test
    void aSpawnCanBeChangedAndUsedAgainWithoutTouchingTheDefaults() {
        ScoutSpawn spawn = new ScoutSpawn().life(1);
        long first = simulation.spawn(spawn);
        long second = simulation.spawn(spawn.armour(9));

        assertThat(LongStream.of(first, second, simulation.spawn(Scout.class)).mapToObj(this::vitals))
                .containsExactly(new Vitals(1, 2), new Vitals(1, 9), new Vitals(30, 2));
    }

    @Test
    void everyKindOfSystemAndCommandWorksOnTheSharedField() {
        long scout = simulation.spawn(Scout.class);

        simulation.step();

        assertThat(vitals(scout)).isEqualTo(new Vitals(7, 62));
        assertThat(simulation.get(scout, Velocity.class).z()).isEqualTo(9);
    }

    @Test
    void onlyAClassGivesAnEntityAState() {
        long book = simulation.spawn(Book.class);

        assertRefused(() -> simulation.add(book, Vitals.DEFAULTS), "Vitals is a @State", "make it a @Component");
        assertRefused(() -> simulation.remove(book, Biography.class), "Biography is a @State");
        assertRefused(() -> simulation.spawn(Book.class, Vitals.DEFAULTS), "A Book was given a Vitals", "field 'life'");
    }

    @Test
    void aComponentCannotBeAddedUnderTheNameOfAField() {
        long peasant = simulation.spawn(Peasant.class);

        assertRefused(() -> simulation.add(peasant, new Plate(1)), "A Peasant cannot have 'armour' both as int and as");
    }

    @Test
    void aClassesDefaultsCannotGiveAnId() {
        assertRefused(Simulation.builder("test").entityClasses(King.class)::build, "King.DEFAULTS", "can have no ID");
    }

    private Vitals vitals(long entity) {
        return simulation.get(entity, Vitals.class);
    }

    @Test
    void aSpawnByNameTakesAnIdBesideItsBagAndRecords() {
        try (Simulation village =
                Simulation.builder("village").entityClasses(Peasant.class).build()) {
            long wat = village.spawn("Peasant", Map.of("life", 3), "wat", new Velocity(1, 2, 3));

            assertThat(village.find("wat")).isEqualTo(wat);
            assertThat(village.get(wat, Velocity.class)).isEqualTo(new Velocity(1, 2, 3));
            assertThat(village.state(wat).get("life").asLong()).isEqualTo(3);
        }
    }

    @Test
    void aSpawnByNameTakesStatesThatItsClassLacksAndASaveKeepsThem() {
        SimulationBuilder game =
                Simulation.builder("village").entityClasses(Peasant.class).components(DisplayName.class);
        try (Simulation original = game.build();
                Simulation loaded = game.build()) {
            long peasant = original.spawn("Peasant", Map.of("life", 3), new DisplayName("Wat"), new Velocity(1, 2, 3));
            original.remove(peasant, Velocity.class);
            loaded.load(original.snapshot().toSaved());

            assertThat(loaded.state(peasant).toString()).isEqualTo("{\"armour\":1,\"displayName\":\"Wat\",\"life\":3}");
        }
    }
}
