package dev.colonnade.gameplay.achievement.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.achievement.UserProfile;
import dev.colonnade.gameplay.hud.Warnings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileFileTest {
    private static final UserProfile FIRST = ProfileEdits.withProgress(UserProfile.EMPTY, "hunter", 2.5);
    private static final UserProfile SECOND = ProfileEdits.withValue(
            ProfileEdits.withUnlocked(FIRST, "angler", Instant.parse("2031-02-03T04:05:06Z")),
            "name",
            Json.of(List.of("Zoë \"=1\"\n", 3)));

    private final List<String> told = new ArrayList<>();
    private final Warnings log = new Warnings();

    @TempDir
    Path folder;

    private Path file;
    private Path previous;

    @BeforeEach
    void writeTwo() {
        file = folder.resolve("profile.json");
        previous = folder.resolve("profile.previous.json");
        assertThat(open().read()).isEqualTo(UserProfile.EMPTY);
        assertThat(open().write(FIRST) && open().write(SECOND)).isTrue();
    }

    @AfterEach
    void close() {
        log.close();
    }

    @Test
    void itReadsBackAlsoAsAnEditorSavesIt() throws IOException {
        assertThat(open().read()).isEqualTo(SECOND);
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("{", "{\r\n"), StandardCharsets.UTF_8);
        assertThat(open().read()).isEqualTo(SECOND);
        assertThat(told).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | cannot be read
            {"formatVersion":1,"unlo                        | line 1
            []                                       | must be 1
            {"formatVersion":1,"unlocked":{"a":"tuesday"}}  | unlocked.a
            {"formatVersion":1,"progress":{"a":"many"}}     | progress.a
            {"formatVersion":1,"values":3}                  | values
            {"formatVersion":1,"unloked":{}}                | Did you mean
            """)
    void aDamagedOneIsReportedAndKeptAndTheOneBeforeIsUsed(String text, String cause) throws IOException {
        Files.writeString(file, text);
        ProfileFile profile = open();

        assertThat(profile.read()).isEqualTo(FIRST);
        assertThat(told).containsExactly("The profile could not be read");
        assertThat(log.messages.getFirst()).contains(file.toString(), cause);

        assertThat(profile.write(SECOND)).isTrue();
        assertThat(folder.resolve("profile.json.bak")).hasContent(text);
        assertThat(previous).hasContent(ProfileFile.textOf(FIRST));
        assertThat(open().read()).isEqualTo(SECOND);
    }

    @Test
    void withBothDamagedItStartsEmpty() throws IOException {
        Files.write(file, new byte[ProfileFile.MAX_BYTES + 1]);
        Files.writeString(previous, "?");

        assertThat(open().read()).isEqualTo(UserProfile.EMPTY);
        assertThat(told).hasSize(1);
    }

    @Test
    void aNewerOneIsNeverWritten() throws IOException {
        Files.writeString(file, "{\"formatVersion\":2,\"medals\":[]}");
        ProfileFile profile = open();

        assertThat(profile.read()).isEqualTo(UserProfile.EMPTY);
        assertThat(profile.write(FIRST)).isFalse();
        assertThat(file).hasContent("{\"formatVersion\":2,\"medals\":[]}");
        assertThat(told).singleElement().asString().contains("newer version");
    }

    @Test
    void aWriteThatFailsIsToldAndChangesNothing() throws IOException {
        Files.delete(previous);
        Files.createDirectory(previous);

        assertThat(open().write(UserProfile.EMPTY)).isFalse();
        assertThat(told).containsExactly("The profile could not be saved");
        assertThat(open().read()).isEqualTo(SECOND);
    }

    private ProfileFile open() {
        return new ProfileFile(folder, told::add);
    }
}
