package dev.colonnade.state;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Transient;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fields that do not fit in a column: strings, collections, JSON, and transient objects. */
class ValuesTest {
    record Verse(String words, float beat) {}

    @State
    record Diary(
            String title,
            List<Verse> verses,
            Map<String, List<Integer>> marks,
            Json extra,
            @Nullable String motto) {}

    @Component
    record Sticker(String text, @Transient @Nullable Object sprite) {}

    @Component
    @SuppressWarnings("ArrayRecordComponent")
    record Samples(byte[] bytes, boolean[] flags, char[] chars, short[] shorts, long[] longs, double[] reals) {}

    @Resource
    @SuppressWarnings("ArrayRecordComponent")
    record Terrain(
            float[] heights,
            List<String> regions,
            @Transient @Nullable Object mesh) {}

    @EntityClass(components = Diary.class)
    interface Poet {}

    static final class Erosion {
        @EachStep
        static void erode(TerrainRef terrain) {
            for (int i = 1; i < terrain.heightsLength(); i++) {
                terrain.heights(i, terrain.heights(i - 1) + 1);
            }
            terrain.heights(0, -1);
        }
    }

    @AutoClose
    private final Simulation simulation = Simulation.builder("test")
            .entityClasses(Poet.class)
            .systems(Erosion.class)
            .build();

    private final long poet = simulation.spawn(Poet.class);
    private final DiaryEditor diaries = simulation.access(DiaryEditor.class);

    @Test
    void valuesStartEmpty() {
        assertThat(diaries.get(poet)).isEqualTo(new Diary("", List.of(), Map.of(), Json.NULL, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0", "plain", "é😀", "lone \uD800", "\uDC00\uD800"})
    void anyTextComesBackAsItWentIn(String text) {
        Diary diary = new Diary(
                text, List.of(new Verse(text, 1)), Map.of(text, List.of(0, -1)), Json.of(List.of(text, false)), text);

        simulation.set(poet, diary);

        assertThat(diaries.get(poet)).isEqualTo(diary);
    }

    @Test
    void arraysOfEveryTypeComeBackAsTheyWentIn() {
        Samples samples = new Samples(
                new byte[] {-1},
                new boolean[] {false, true},
                new char[] {'\uFFFF'},
                new short[0],
                new long[] {1L << 40},
                new double[] {-0.0});

        simulation.add(poet, samples);

        assertThat(simulation.get(poet, Samples.class))
                .usingRecursiveComparison()
                .isEqualTo(samples);
    }

    @Test
    void collectionsAreCopiedInAndComeOutUnmodifiable() {
        List<Verse> verses = new ArrayList<>(List.of(new Verse("a", 1)));
        diaries.verses(poet, verses);
        verses.clear();

        assertThat(diaries.verses(poet)).hasSize(1).isUnmodifiable();
    }

    @Test
    void theHashFollowsTheContentAndNotTheWayToIt() {
        diaries.marks(poet, new TreeMap<>(Map.of("a", List.of(1), "b", List.of(2))));
        long hash = simulation.stateHash();
        diaries.marks(poet, Map.of("a", List.of(1), "b", List.of(3)));
        assertThat(simulation.stateHash()).isNotEqualTo(hash);

        diaries.marks(poet, Map.of());
        diaries.marks(poet, new TreeMap<>(Map.of("a", List.of(1), "b", List.of(2))).descendingMap());

        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void aValueThatCannotBeStoredIsRefusedByItsPath() {
        diaries.title(poet, "kept");
        Diary broken = new Diary("lost", List.of(new Verse("a", 1), new Verse(null, 1)), Map.of(), Json.NULL, null);

        assertRefused(() -> simulation.set(poet, broken), "'verses[1].words' is null", "@Nullable");
        assertRefused(() -> diaries.title(poet, null), "'title' is null");
        assertRefused(() -> diaries.marks(poet, Collections.singletonMap(null, List.of())), "'marks' has a null key");
        assertRefused(() -> diaries.extra(poet, Json.parse("[".repeat(102) + "]".repeat(102))), "more than 100 deep");
        assertThat(diaries.title(poet)).isEqualTo("kept");
    }

    @Test
    void aTransientObjectFollowsItsEntityButIsNotHashedShownOrRestored() {
        Object sprite = new byte[] {1};
        simulation.add(poet, new Sticker("hi", null));
        long hash = simulation.stateHash();
        simulation.set(poet, new Sticker("hi", sprite));
        assertThat(simulation.stateHash()).isEqualTo(hash);

        simulation.add(poet, new Frozen());
        assertThat(simulation.get(poet, Sticker.class).sprite()).isSameAs(sprite);
        assertThat(simulation.state(poet).get("sticker")).hasToString("{\"text\":\"hi\"}");

        simulation.restore(simulation.snapshot());
        assertThat(simulation.get(poet, Sticker.class)).isEqualTo(new Sticker("hi", null));
    }

    @Test
    void aResourcesArrayIsReadAndWrittenInPlace() {
        simulation.setResource(new Terrain(new float[100_000], List.of("moor"), "mesh"));

        simulation.step();

        Terrain terrain = simulation.resource(Terrain.class);
        assertThat(terrain.heights()).startsWith(-1, 1, 2).endsWith(99_999);
        assertThat(terrain.regions()).containsExactly("moor");
        assertThat(terrain.mesh()).isEqualTo("mesh");
    }

    @Test
    void anIndexOutsideAResourcesArrayThrows() {
        assertThatThrownBy(simulation::step).hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }
}
