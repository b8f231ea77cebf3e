package dev.colonnade.storage.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    @AutoClose
    private final Storage storage = new Storage(Tables.AMPLE_BYTES);

    private final Table table = Tables.table(storage, "value", Primitive.INT);

    @Test
    void rowsFillOneChunkBeforeTheNext() {
        Tables.appendCounting(table, 2500);

        assertThat(Tables.words(table)).isEqualTo(LongStream.range(0, 2500).toArray());
        assertThat(IntStream.range(0, table.chunkCount())
                        .map(i -> table.chunk(i).rows()))
                .containsExactly(1024, 1024, 452);
    }

    @ParameterizedTest
    @CsvSource({"0,0", "0,1", "0,1024", "3,1021", "3,1022", "1023,2", "1024,1", "7,3000"})
    void bulkAppendAddsEqualRowsAfterThoseThatAreThere(int before, int count) {
        Table all = Tables.table(storage, "all", Primitive.values());
        long[] image = {1, 2, 3, 4, 5, 6, 7, 8};
        for (int i = 0; i < before; i++) {
            all.append(new long[image.length]);
        }

        all.append(image, count);

        for (int field = 0; field < image.length; field++) {
            long[] expected = new long[before + count];
            Arrays.fill(expected, before, before + count, image[field]);
            assertThat(Tables.words(all, Tables.store(all), field)).isEqualTo(expected);
        }
    }

    @Test
    void removingARowMovesTheLastOneIntoItsPlace() {
        int[] locations = Tables.appendCounting(table, 4);

        assertThat(table.remove(locations[1])).isTrue();
        assertThat(Tables.words(table)).containsExactly(0, 3, 2);
        assertThat(table.remove(locations[2])).isFalse();
        assertThat(Tables.words(table)).containsExactly(0, 3);
    }

    @Test
    void rowsThatAreRemovedTogetherAreFilledFromTheEndInTurn() {
        int[] locations = Tables.appendCounting(table, Chunk.CAPACITY + 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.removeAll(new int[] {locations[Chunk.CAPACITY]}, 1));

        table.removeAll(new int[] {locations[2], locations[0]}, 2);

        assertThat(Tables.words(table)).hasSize(Chunk.CAPACITY).startsWith(1024, 1, 1025, 3);
        assertThat(table.chunkCount()).isOne();
    }

    @Test
    void anEmptiedChunkAndItsMemoryServeTheNextTable() {
        int[] locations = Tables.appendCounting(table, Chunk.CAPACITY + 1);
        Chunk emptied = table.chunk(1);
        long held = storage.memory().heldBytes();

        table.remove(locations[0]);
        Table other = storage.table("other", table.components());
        other.append(new long[] {9});

        assertThat(table.chunkCount()).isOne();
        assertThat(Tables.words(table)).startsWith(1024, 1);
        assertThat(other.chunk(0)).isSameAs(emptied);
        assertThat(emptied.table()).isSameAs(other);
        assertThat(Tables.words(other)).containsExactly(9);
        assertThat(storage.memory().heldBytes()).isEqualTo(held);
    }

    @Test
    void aRecycledChunkHasOnlyTheComponentsOfItsNewTable() {
        table.remove(table.append(new long[] {1}));
        int chunkId = Chunk.idOf(Tables.table(storage, "other", Primitive.LONG).append(new long[] {2}));

        assertThat(Tables.store(table).find(chunkId)).isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tables.store(table).segment(chunkId))
                .withMessage("The chunk has no component 'value'");
    }

    @Test
    void aCopiedRowKeepsTheComponentsThatBothTablesHave() {
        ComponentStore extra = storage.define(Tables.layout("extra", Primitive.BYTE));
        Table wider = storage.table("wider", List.of(Tables.store(table), extra));

        wider.appendCopyOf(Tables.appendCounting(table, 6)[5]);

        assertThat(Tables.words(wider, Tables.store(table), 0)).containsExactly(5);
    }

    @Test
    void aRowThatIsNotInTheTableCannotBeRemoved() {
        int own = table.append(new long[] {1});
        int foreign = Tables.table(storage, "other", Primitive.INT).append(new long[] {2});

        for (int location : new int[] {own + 1, foreign}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> table.remove(location))
                    .withMessage("Location %d is not a row of value[value]", location);
        }
        assertThat(table.size()).isOne();
    }

    @Test
    void aNegativeCountIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.append(new long[1], -1))
                .withMessage("Cannot add -1 rows");
    }

    @Test
    void aComponentNameCanBeDefinedOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> storage.define(Tables.layout("value")))
                .withMessage("There is already a component named 'value'");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void tablesAreOrderedByNamesWhateverTheOrderOfCreation(long seed) {
        Random random = new Random(seed);
        try (Storage shuffled = new Storage(Tables.AMPLE_BYTES)) {
            Map<String, ComponentStore> stores = new HashMap<>();
            shuffle(random, "a", "b", "c").forEach(name -> stores.put(name, shuffled.define(Tables.layout(name))));
            for (String shape : shuffle(random, "x a", "x b a", "x a b", "x c a", "x b", "w c", "y a a")) {
                List<String> names = List.of(shape.split(" "));
                shuffled.table(
                        names.getFirst(),
                        names.stream().skip(1).map(stores::get).toList());
            }

            assertThat(shuffled.tables())
                    .map(Table::toString)
                    .containsExactly("w[c]", "x[a]", "x[a, b]", "x[a, c]", "x[b]", "y[a]");
        }
    }

    private static List<String> shuffle(Random random, String... items) {
        List<String> list = new ArrayList<>(List.of(items));
        Collections.shuffle(list, random);
        return list;
    }
}
