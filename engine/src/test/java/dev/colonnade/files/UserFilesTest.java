package dev.colonnade.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.files.internal.SafeFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
    /** The file and the copy of the one before are each written, forced and moved. */
    private static final int STEPS = 6;

    private static final class FailingDisk extends SafeFiles {
        private int left;

        FailingDisk(int stepsThatWork) {
            left = stepsThatWork;
        }

        @Override
        protected void write(Content content, OutputStream out) throws IOException {
            super.write(content, out);
            count();
        }

        @Override
        protected void force(FileChannel channel) throws IOException {
            count();
            super.force(channel);
        }

        @Override
        protected void move(Path draft, Path file) throws IOException {
            count();
            super.move(draft, file);
        }

        private void count() throws IOException {
            if (left-- == 0) {
                throw new IOException("No space left on device");
            }
        }
    }

    @Test
    void aFailureAtAnyStepLeavesTheOldFileAndNoDraft(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("now");
        Path previous = folder.resolve("before");
        UserFiles.write(file, "first", previous);
        assertThat(previous).doesNotExist();
        UserFiles.write(file, "second", previous);

        for (int step = 0; step < STEPS; step++) {
            SafeFiles disk = new FailingDisk(step);
            assertThatThrownBy(() -> UserFiles.write(file, "third", previous, disk))
                    .hasMessageContaining("No space");
            assertThat(file).hasContent("second");
            assertThat(previous).hasContent(step < STEPS - 1 ? "first" : "second");
            assertThat(folder.toFile().list()).containsExactlyInAnyOrder("now", "before");
        }

        UserFiles.write(file, "third", previous, new FailingDisk(STEPS));
        assertThat(file).hasContent("third");
        assertThat(previous).hasContent("second");
    }
}
