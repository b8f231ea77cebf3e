package dev.colonnade.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UniformsTest {
    private record Glow(Color tint, int mode, float strength) {}

    private final Uniforms glow = Uniforms.of(new Glow(Color.BLACK, 0, 0));

    @Test
    void wordsFollowTheOrderOfTheFields() {
        glow.set(new Glow(new Color(1, 2, 3), 7, 0.5f));

        assertThat(IntStream.range(0, glow.wordCount()).map(glow::word))
                .containsExactly(0x3F800000, 0x40000000, 0x40400000, 7, 0x3F000000);
    }

    @Test
    void aCopyWithATextureKeepsItsOwnValues() {
        Uniforms copy = glow.withData("noise", Texture.ofPixels("noise", 1, 1, Texture.Sampling.PLAIN));

        glow.set(new Glow(Color.WHITE, 7, 1));

        assertThat(copy.word(3)).isZero();
    }

    @Test
    void settingMakesNoGarbage() {
        Glow value = new Glow(Color.WHITE, 1, 2);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        IntStream.range(0, 1000).forEach(_ -> glow.set(value));

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            glow.set(value);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }
}
