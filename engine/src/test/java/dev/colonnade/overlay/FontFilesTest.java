package dev.colonnade.overlay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.overlay.internal.font.Typefaces;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FontFilesTest {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    private final byte[] sans = AssetRoots.classpath(getClass().getClassLoader(), "net/sf/jasperreports/fonts/dejavu")
            .asset("DejaVuSans.ttf")
            .read(1 << 20);

    @TempDir
    Path folder;

    @Test
    void aFileThatCannotBeUsedIsRefusedByName() {
        assertRefused(new byte[0], "not a TrueType or OpenType file");
        assertRefused("wOF2 and more".getBytes(UTF_8), "web font");
        assertRefused(Arrays.copyOf(sans, 5), "cut short");
        assertRefused(Arrays.copyOf(sans, sans.length / 2), "cut short");
        sans[entry("hmtx")] = 'x';
        assertRefused(sans, "hmtx");
    }

    @Test
    void aDamagedGlyphIsABoxWithOneWarning() {
        ByteBuffer file = ByteBuffer.wrap(sans);
        int outlines = file.getInt(entry("glyf") + 8);
        Arrays.fill(sans, outlines, outlines + 100_000, (byte) 0x7F);
        Typeface face = Typeface.read("worn.ttf", sans);
        for (char letter : "AB".toCharArray()) {
            assertThat(face.outline(face.glyph(letter)).getBounds2D())
                    .isEqualTo(face.outline(Typeface.MISSING).getBounds2D());
        }
        assertThat(warnings.messages()).singleElement().asString().contains("worn.ttf", "drawn as a box");
    }

    @Test
    void randomDamageIsRefusedByNameOrGivesOutlinesWithinReach() {
        Random random = new Random(1);
        List<String> tables = List.of("cmap", "head", "hhea", "hmtx", "maxp", "loca", "glyf", "GPOS");
        int refused = 0;
        for (int round = 0; round < 48; round++) {
            ByteBuffer file = ByteBuffer.wrap(sans.clone());
            int entry = entry(tables.get(round % tables.size()));
            for (int i = 0; i < 1 + round; i++) {
                file.put(file.getInt(entry + 8) + random.nextInt(Math.min(file.getInt(entry + 12), 600)), (byte)
                        random.nextInt());
            }
            try {
                Typeface face = Typeface.read("worn.ttf", file.array());
                for (int glyph : "!\"#AVé".chars().map(face::glyph).toArray()) {
                    assertThat(face.advance(glyph) + face.kerning(glyph, face.glyph('A')))
                            .isFinite();
                    assertThat(face.outline(glyph).getBounds2D().getWidth())
                            .isLessThanOrEqualTo(2 * Typeface.MAX_REACH_EMS);
                }
            } catch (AssetException e) {
                assertThat(e).hasMessageStartingWith("worn.ttf: ");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 47);
    }

    @Test
    void bothKindsOfKerningTableAgree() {
        Typeface positioned = Typeface.read("new.ttf", withoutTable("kern"));
        Typeface listed = Typeface.read("old.ttf", withoutTable("GPOS"));
        for (String pair : List.of("AV", "To", "Ye", "LT", "r.")) {
            int left = listed.glyph(pair.charAt(0));
            int right = listed.glyph(pair.charAt(1));
            assertThat(positioned.kerning(left, right)).as(pair).isNegative().isEqualTo(listed.kerning(left, right));
        }
    }

    @Test
    void ofACollectionTheFirstFontIsRead() {
        int header = 16;
        ByteBuffer file = ByteBuffer.allocate(header + sans.length)
                .put("ttcf".getBytes(UTF_8))
                .putInt(0x10000)
                .putInt(1)
                .putInt(header)
                .put(sans);
        for (int table = 0; table < file.getChar(header + 4); table++) {
            int offset = header + 12 + 16 * table + 8;
            file.putInt(offset, file.getInt(offset) + header);
        }
        Typeface face = Typeface.read("all.ttc", file.array());
        assertThat(face.advance(face.glyph('A'))).isEqualTo(TextStyle.of(1).width("A"));
    }

    @Test
    void anOpenTypeFileWithPostScriptOutlinesHasShapesAndWidths() {
        // In thousandths, its T is 600 wide and its o 550, and the pair is kerned by -80.
        Font font = Font.load(
                AssetRoots.classpath(getClass().getClassLoader(), "fonts").asset("slabs.otf"));
        TextStyle style = TextStyle.of(100).withFont(font);
        assertThat(style.width("To")).isCloseTo(107, within(0.01f));
        assertThat(((Typefaces) font)
                        .first()
                        .outline(((Typefaces) font).first().glyph('H'))
                        .getBounds2D()
                        .getHeight())
                .isBetween(0.65, 0.71);
        assertThat(warnings.messages()).isEmpty();
    }

    private byte[] withoutTable(String tag) {
        byte[] copy = sans.clone();
        copy[entry(tag)] = 'x';
        return copy;
    }

    private int entry(String tag) {
        return new String(sans, 0, 512, ISO_8859_1).indexOf(tag);
    }

    private void assertRefused(byte[] content, String cause) {
        assertThatThrownBy(() ->
                        Font.load(AssetRoots.folder(folder).file(Files.write(folder.resolve("title.ttf"), content))))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("title.ttf", cause);
    }
}
