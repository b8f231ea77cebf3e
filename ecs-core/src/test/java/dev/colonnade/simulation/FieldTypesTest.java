package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Query;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Soldier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldTypesTest {
    enum Stance {
        STANDING,
        PRONE
    }

    record Range(float low, float high) {}

    @Component
    record Everything(
            boolean flag,
            byte tiny,
            char letter,
            short small,
            int whole,
            long large,
            float single,
            double precise,
            Stance stance,
            @EntityRef long friend,
            Range range) {}

    static final Everything EXTREME = new Everything(
            true,
            Byte.MIN_VALUE,
            Character.MAX_VALUE,
            Short.MIN_VALUE,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            -0f,
            Double.MIN_VALUE,
            Stance.PRONE,
            1L << 32,
            new Range(1, 2));
    static final Everything ZERO = new Everything(
            false, (byte) 0, '\0', (short) 0, 0, 0, 0, 0, Stance.STANDING, Entities.NONE, new Range(0, 0));

    static final class Writers {
        @EachEntity
        static void byRow(EverythingRef everything) {
            everything.set(EXTREME);
        }

        @EachChunk
        static void byColumn(EverythingColumns everything) {
            everything.flag().fill(EXTREME.flag());
            everything.tiny().fill(EXTREME.tiny());
            everything.letter().fill(EXTREME.letter());
            everything.small().fill(EXTREME.small());
            everything.whole().fill(EXTREME.whole());
            everything.large().fill(EXTREME.large());
            everything.single().fill(EXTREME.single());
            everything.precise().fill(EXTREME.precise());
            everything.stance().fill(EXTREME.stance());
            everything.friend().fill(EXTREME.friend());
            everything.rangeLow().fill(EXTREME.range().low());
            everything.rangeHigh().fill(EXTREME.range().high());
        }

        @EachChunk
        static void standInByColumn(EverythingColumns everything, Commands commands) {
            everything.friend().set(0, commands.spawn(Soldier.class));
        }

        @EachStep
        static void byEditor(Query all, EverythingEditor everything) {
            everything.set(all.get(0), EXTREME);
        }

        @EachStep
        static void byCommand(Query all, EverythingCommands everything) {
            everything.set(all.get(0), EXTREME);
        }

        @EachStep
        static void byFieldCommands(Query all, EverythingCommands everything) {
            long entity = all.get(0);
            everything.flag(entity, EXTREME.flag());
            everything.addToTiny(entity, EXTREME.tiny());
            everything.letter(entity, EXTREME.letter());
            everything.addToSmall(entity, EXTREME.small());
            everything.addToWhole(entity, EXTREME.whole());
            everything.addToLarge(entity, EXTREME.large());
            everything.single(entity, EXTREME.single());
            everything.addToPrecise(entity, EXTREME.precise());
            everything.stance(entity, EXTREME.stance());
            everything.friend(entity, EXTREME.friend());
            everything.range(entity, EXTREME.range());
        }
    }

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Writers.class).build();

    @ParameterizedTest
    @ValueSource(strings = {"byRow", "byColumn", "byEditor", "byCommand", "byFieldCommands"})
    void everyTypeOfFieldSurvivesBeingWrittenAndMoved(String writer) {
        long entity = simulation.spawn(Soldier.class, ZERO);

        simulation.systems().run("Writers." + writer);
        simulation.add(entity, new Frozen());

        assertThat(simulation.get(entity, Everything.class)).isEqualTo(EXTREME);
        assertThat(simulation.access(EverythingLookup.class).get(entity)).isEqualTo(EXTREME);
    }

    @Test
    void anyOneFieldOfAnyOneEntityChangesTheHash() {
        long[] entities = new long[1100];
        simulation.spawnMany(Soldier.class, entities, ZERO);
        EverythingEditor editor = simulation.access(EverythingEditor.class);
        List<Consumer<EverythingRef>> changes = List.of(
                ref -> ref.flag(true),
                ref -> ref.tiny((byte) 1),
                ref -> ref.letter('a'),
                ref -> ref.small((short) 1),
                ref -> ref.whole(1),
                ref -> ref.large(1L << 63),
                ref -> ref.single(-0f),
                ref -> ref.precise(-0.0),
                ref -> ref.stance(Stance.PRONE),
                ref -> ref.friend(entities[0]),
                ref -> ref.rangeLow(1),
                ref -> ref.rangeHigh(1));
        long original = simulation.stateHash();
        List<Long> hashes = new ArrayList<>(List.of(original));

        for (int index : new int[] {0, 1023, 1024, 1099}) {
            EverythingRef ref = editor.ref(entities[index]);
            for (Consumer<EverythingRef> change : changes) {
                change.accept(ref);
                hashes.add(simulation.stateHash());
                ref.set(ZERO);
            }
        }

        assertThat(hashes).doesNotHaveDuplicates();
        assertThat(simulation.stateHash()).isEqualTo(original);
    }

    @Test
    void aValueThatCannotBeStoredSpawnsNothing() {
        long hash = simulation.stateHash();
        Everything noStance = new Everything(false, (byte) 0, 'a', (short) 0, 0, 0, 0, 0, null, 0, new Range(0, 0));

        assertThatNullPointerException().isThrownBy(() -> simulation.spawn(Soldier.class, noStance));
        assertThatNullPointerException().isThrownBy(() -> simulation.spawnMany(Soldier.class, 3, noStance));

        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void aColumnOfReferencesRefusesTheStandInOfASpawn() {
        simulation.spawn(Soldier.class, ZERO);

        assertThatThrownBy(() -> simulation.systems().run("Writers.standInByColumn"))
                .hasMessageContaining("cannot be stored directly");
    }
}
