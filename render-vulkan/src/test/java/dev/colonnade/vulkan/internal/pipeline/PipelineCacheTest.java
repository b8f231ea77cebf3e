package dev.colonnade.vulkan.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineCacheTest {
    @TempDir
    Path folder;

    @Test
    void whatWasWrittenIsReadAndWhatIsDamagedIsNot() throws IOException {
        Path file = folder.resolve("new/pipelines.cache");
        byte[] data = new byte[1000];
        new Random(1).nextBytes(data);
        assertThat(PipelineCache.read(file)).isEmpty();

        PipelineCache.write(file, data);
        assertThat(PipelineCache.read(file)).isEqualTo(data);

        byte[] written = Files.readAllBytes(file);
        for (int length : new int[] {0, 3, 4, 500}) {
            assertThat(PipelineCache.read(Files.write(file, Arrays.copyOf(written, length))))
                    .isEmpty();
        }
        written[700] ^= 1;
        assertThat(PipelineCache.read(Files.write(file, written))).isEmpty();
    }
}
