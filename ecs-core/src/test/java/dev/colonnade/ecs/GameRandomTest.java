package dev.colonnade.ecs;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameRandomTest {
    private final GameRandom random = new GameRandom(0);

    @Test
    void givesTheKnownValuesOfSplitMix64() {
        assertThat(LongStream.generate(random::nextLong).limit(3))
                .containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L, 0x06C45D188009454FL);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, -1, 1234567, Long.MIN_VALUE})
    void agreesWithTheJdksSplitMix64(long seed) {
        random.reseed(seed);
        SplittableRandom reference = new SplittableRandom(seed);

        for (int i = 0; i < 100; i++) {
            assertThat(random.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    @Test
    void aGeneratorSeededWithAnothersStateContinuesAsItDoes() {
        random.nextLong();

        assertThat(new GameRandom(random.state()).nextLong()).isEqualTo(random.nextLong());
    }

    @Test
    void wholeNumbersIncludeBothEndsAndDoNotOverflow() {
        assertThat(draws(() -> random.wholeBetween(-1, 1))).containsOnly(-1, 0, 1);
        assertThat(draws(() -> random.wholeBetween(Integer.MIN_VALUE, Integer.MAX_VALUE)))
                .anyMatch(n -> n < -1e9)
                .anyMatch(n -> n > 1e9);
        assertThat(draws(() -> random.pick(List.of("a", "b")))).containsOnly("a", "b");
    }

    @Test
    void realNumbersSpreadOverTheirRange() {
        assertThat(draws(random::nextFloat)).allMatch(x -> x >= 0 && x < 1).anyMatch(x -> x > 0.99);
        assertThat(draws(random::nextDouble)).allMatch(x -> x >= 0 && x < 1).anyMatch(x -> x > 0.99);
        assertThat(draws(() -> random.between(2, 3)))
                .allMatch(x -> x >= 2 && x <= 3)
                .anyMatch(x -> x > 2.99);
        assertThat(draws(() -> random.between(-Float.MAX_VALUE, Float.MAX_VALUE)))
                .allMatch(Float::isFinite);
    }

    @Test
    void aChanceComesTrueAsOftenAsItSays() {
        assertThat(draws(() -> random.chance(0))).containsOnly(false);
        assertThat(draws(() -> random.chance(1))).containsOnly(true);
        assertThat(Collections.frequency(draws(() -> random.chance(0.25)), true))
                .isBetween(200, 300);
    }

    @Test
    void nearbyKeysAndTextsGiveDifferentSeeds() {
        assertThat(LongStream.range(0, 900).map(i -> GameRandom.derive(i / 30, i % 30)))
                .doesNotHaveDuplicates();
        assertThat(Stream.of("", "a", "b", "ab", "ba", "a\0").map(GameRandom::seedOf))
                .doesNotHaveDuplicates();
    }

    @Test
    void emptyRangesAreRefused() {
        assertRefused(() -> random.between(1, 0), "There is no number between 1.0 and 0.0");
        assertRefused(() -> random.wholeBetween(1, 0), "There is no whole number between 1 and 0");
        assertRefused(() -> random.pick(List.of()), "Cannot pick from an empty list");
    }

    private static <T> List<T> draws(Supplier<T> draw) {
        return Stream.generate(draw).limit(1000).toList();
    }
}
