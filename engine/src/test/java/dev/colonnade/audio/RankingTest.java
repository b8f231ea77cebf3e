package dev.colonnade.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 64})
    void keepsWhatSortingWouldPutFirst(int capacity) {
        Random random = new Random(capacity);
        Ranking ranking = new Ranking(capacity);
        for (int count = 0; count < 200; count++) {
            long[] ranks = random.longs(count, -50, 50).toArray();
            ranking.clear();
            for (int index = 0; index < count; index++) {
                ranking.offer(ranks[index], index);
            }

            long[] kept = IntStream.range(0, ranking.size())
                    .map(ranking::number)
                    .distinct()
                    .mapToLong(index -> ranks[index])
                    .sorted()
                    .toArray();
            assertThat(kept)
                    .isEqualTo(Arrays.stream(ranks)
                            .sorted()
                            .skip(Math.max(0, count - capacity))
                            .toArray());
        }
    }
}
