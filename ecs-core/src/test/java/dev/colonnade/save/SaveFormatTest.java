package dev.colonnade.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveFormatTest {
    @Test
    void everyKindOfValueComesBackFromBothFormats() {
        try (Simulation museum = Museum.open()) {
            SaveGame save = Saves.of(museum);
            assertIsTheMuseum(Saves.read(Saves.bytes(save)));
            assertIsTheMuseum(Saves.readJson(Saves.json(save)));
        }
    }

    /** These files are never written again. Each new format adds its own. */
    @Test
    void savesOfFormatOneAlwaysLoad() throws IOException {
        try (InputStream binary = getClass().getResourceAsStream("museum-format-1.sav");
                InputStream json = getClass().getResourceAsStream("museum-format-1.json")) {
            for (SaveGame save : List.of(SaveGame.read(binary), SaveGame.readJson(json))) {
                assertIsTheMuseum(save);
                assertThat(save.header().custom().get("curator").asString()).isEqualTo("Zoë");
            }
        }
    }

    @Test
    void aNewerFormatIsRefusedAsSuch() {
        byte[] bytes = museumBytes();
        bytes[8] = 2;
        Saves.assertRefused(() -> Saves.read(bytes), "is of save format 2", "reads up to 1");
        Saves.assertRefused(() -> Saves.readJson("{\"saveFormatVersion\": 7}"), "is of save format 7");
    }

    @Test
    void everyTruncationAndEveryChangedByteIsRefused() {
        byte[] bytes = museumBytes();
        for (int at = 0; at < bytes.length; at++) {
            byte[] cut = Arrays.copyOf(bytes, at);
            Saves.assertRefused(() -> Saves.read(cut), "is cut short");
            byte[] changed = bytes.clone();
            changed[at] ^= 0x10;
            Saves.assertRefused(() -> Saves.read(changed), "is ");
        }
        Saves.assertRefused(() -> Saves.read(Arrays.copyOf(bytes, bytes.length + 1)), "more after");
    }

    /** A checksum is no protection against a file that was made to deceive, so here it is put right after each change. */
    @Test
    void aChangedSaveWithRightChecksumsLoadsAndRunsOrIsRefusedAndChangesNothing() {
        byte[] bytes = museumBytes();
        int start = 24 + ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12) + 8;
        int end = bytes.length - 4;
        Random random = new Random(5);
        int loaded = 0;
        try (Simulation museum = Museum.open()) {
            for (int trial = 0; trial < 4000; trial++) {
                byte[] changed = bytes.clone();
                for (int left = 1 + random.nextInt(2); left > 0; left--) {
                    changed[random.nextInt(start, end)] =
                            (byte) (random.nextBoolean() ? random.nextInt(256) : random.nextInt(-1, 4));
                }
                CRC32C crc = new CRC32C();
                crc.update(changed, start, end - start);
                ByteBuffer.wrap(changed).order(ByteOrder.LITTLE_ENDIAN).putInt(end, (int) crc.getValue());
                loaded += loadsOrIsRefused(() -> Saves.read(changed), museum) ? 1 : 0;
            }
        }
        assertThat(loaded).isBetween(100, 3500);
    }

    @Test
    void changedJsonLoadsAndRunsOrIsRefusedAndChangesNothing() {
        String json = Saves.json(Saves.read(museumBytes()));
        List<MatchResult> values = Pattern.compile("\"[^\"]*\"|-?\\d+|true|false|null")
                .matcher(json)
                .results()
                .toList();
        List<String> others = List.of(
                "0",
                "-1",
                "1",
                "4294967297",
                "2147483647",
                "9e99",
                "null",
                "\"\"",
                "\"a.b\"",
                "[]",
                "{}",
                "\"list<{}>\"");
        Random random = new Random(6);
        int loaded = 0;
        try (Simulation museum = Museum.open()) {
            for (int trial = 0; trial < 2000; trial++) {
                MatchResult value = values.get(random.nextInt(values.size()));
                String changed = json.substring(0, value.start())
                        + others.get(random.nextInt(others.size()))
                        + json.substring(value.end());
                loaded += loadsOrIsRefused(() -> Saves.readJson(changed), museum) ? 1 : 0;
            }
        }
        assertThat(loaded).isBetween(50, 1500);
    }

    @Test
    void editedJsonLoadsAsEditorsSaveIt() {
        String json = Saves.json(Saves.read(museumBytes()))
                .replace("\"chipped\"", "\"mended\"")
                .replace("\n", "\r\n");
        for (byte[] file :
                List.of(("\uFEFF" + json).getBytes(StandardCharsets.UTF_8), json.getBytes(StandardCharsets.UTF_16))) {
            try (Simulation museum = Museum.empty()) {
                museum.load(Saves.readJson(file).running());
                assertThat(museum.get(museum.find("vase \"1\""), Museum.Archive.class)
                                .note())
                        .isEqualTo("mended");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    "tiny":-3 | "tiny":300 | simulations[0].tables[0].entities[0].state.numbers.tiny: must be a whole number from -128 to 127, not 300
    "tiny":-3 | "tinny":3 | state.numbers.tinny: is not among the fields
    "tiny":-3, | `` | state: lacks [numbers.tiny]
    "twin":"museum-4" | "twin":"museum-9" | state.twin: names 'museum-9', which is no entity of the save
    "tags": | "tag": | has the key 'tag'
    "id":"museum-2" | "id":"base" | id: must be 'museum-2'
    "children":["museum-4" | "children":["museum-2" | museum-2 is its own ancestor
    "tick": 2, | "tick": 2 | Bad JSON at line
    """)
    void aMistakeInJsonIsNamedWithItsPlace(String from, String to, String message) {
        String json = Saves.json(Saves.read(museumBytes()));
        assertThat(json).contains(from);
        Saves.assertRefused(() -> Saves.readJson(json.replace(from, to)), message);
    }

    private static boolean loadsOrIsRefused(Supplier<SaveGame> reader, Simulation museum) {
        long hash = museum.stateHash();
        try {
            museum.load(reader.get().running());
        } catch (SaveException refusal) {
            assertThat(museum.stateHash()).isEqualTo(hash);
            return false;
        }
        museum.spawn(Museum.Exhibit.class);
        for (int step = 0; step < 4; step++) {
            museum.step();
        }
        for (long entity : museum.query(Filter.with(Museum.Exhibit.class)).toArray()) {
            assertThat(museum.state(entity).asMap()).containsKey("archive");
            museum.despawn(entity);
        }
        return true;
    }

    @Test
    void jsonThatTheHeapCouldNotHoldIsRefusedUnread() {
        byte[] text = new byte[(int) Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 32) + 1];

        Saves.assertRefused(() -> Saves.readJson(text), "MiB that a save in JSON may be", "binary format");
    }

    private static byte[] museumBytes() {
        try (Simulation museum = Museum.open()) {
            return Saves.bytes(Saves.of(museum));
        }
    }

    private static void assertIsTheMuseum(SaveGame save) {
        try (Simulation original = Museum.open();
                Simulation loaded = Museum.empty()) {
            loaded.load(save.running());
            assertThat(original.snapshot().diff(loaded.snapshot())).isEmpty();
            long vase = loaded.find("vase \"1\"");
            long stolen =
                    loaded.get(vase, Museum.Archive.class).labels().getFirst().donor();
            assertThat(loaded.get(vase, Museum.Archive.class).sprite()).isNull();
            for (Simulation museum : List.of(original, loaded)) {
                museum.spawn(Museum.Plinth.class);
                IntStream.range(0, 4).forEach(_ -> museum.step());
            }
            assertThat(loaded.isAlive(stolen)).isFalse();
            assertThat(loaded.resource(Museum.Takings.class)).isEqualTo(new Museum.Takings(501, vase));
            assertThat(loaded.service(Museum.Turnstile.class).turns).isEqualTo(2);
            assertThat(loaded.stateHash()).isEqualTo(original.stateHash());
        }
    }
}
