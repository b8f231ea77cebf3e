package dev.colonnade.distribution;

import static dev.colonnade.distribution.Terminal.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.distribution.Terminal.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What {@code scripts/new-game} refuses. {@link StarterTest} has the rest. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The scripts need Bash")
class NewGameTest {
    @TempDir
    Path folder;

    @Test
    void aFolderThatIsNotEmptyIsLeftAlone() throws Exception {
        Path kept = Files.writeString(folder.resolve(".notes"), "mine");

        assertRefused(".", 1, "is not empty");
        assertRefused(".notes/game", 1, ".notes is not a folder");
        assertRefused("missing/..", 1, "does not exist");

        assertThat(folder.toFile().list()).containsExactly(".notes");
        assertThat(kept).hasContent("mine");
    }

    @Test
    void theCheckoutIsRefusedAlsoThroughALink() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), CHECKOUT.resolve("docs"));

        assertRefused("link/new/game", 1, "inside Colonnade's checkout");

        assertThat(CHECKOUT.resolve("docs/new")).doesNotExist();
        Files.delete(link);
    }

    @Test
    void anOptionIsNotTakenForAFolder() throws Exception {
        assertRefused("--force", 2, "Usage");
    }

    private void assertRefused(String argument, int status, String message) throws Exception {
        Result result = Terminal.in(folder).run(CHECKOUT.resolve("scripts/new-game"), argument);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(message);
    }
}
