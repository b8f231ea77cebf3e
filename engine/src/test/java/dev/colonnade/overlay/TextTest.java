package dev.colonnade.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.overlay.NotedSurface.Glyph;
import dev.colonnade.overlay.internal.Painters;
import dev.colonnade.overlay.internal.font.LineBreaks;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.overlay.internal.font.Typefaces;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    private static final TextStyle SANS = TextStyle.of(20);
    private static final TextStyle MONO = SANS.withFont(Font.mono());
    private static final float CELL = MONO.width("m");

    @Test
    void theDefaultFontCoversLatinGreekCyrillicAndSomeAstralCharacters() {
        assertThat("Zażółć Ωμέγα Щука 😀".codePoints()).allMatch(Font.sans()::has);
        assertThat(Font.sans().has('語')).isFalse();
    }

    @Test
    void textGrowsWithItsSize() {
        assertThat(MONO.withSize(40).width("m")).isEqualTo(2 * CELL);
    }

    @Test
    void aPainterLearnsTheDisplaysScale() {
        List<Float> scales = new ArrayList<>();
        Painters painters = new Painters();
        painters.add(canvas -> scales.add(canvas.scale()));
        painters.paint(new NotedSurface(), 100, 100, 2);

        assertThat(scales).containsExactly(2f);
    }

    @Test
    void pairsAreKerned() {
        assertThat(SANS.width("AV")).isLessThan(SANS.width("A") + SANS.width("V") - 1);
        assertThat(SANS.width("HH")).isEqualTo(2 * SANS.width("H"));
        assertThat(paint(canvas -> canvas.text("AV", 0, 0, SANS)).getLast().x() + SANS.width("V"))
                .isCloseTo(SANS.width("AV"), within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({
        "one two three, 7, one two|three",
        "one   two, 4, one|two",
        "'  one two', 6, '  one|two'",
        "abcdefgh, 3, abc|def|gh",
        "well-known, 7, well-|known",
        "a -12, 4, a|-12",
        "a b\u00A0c, 4, a|b\u00A0c",
        "語語語。語, 3, 語語|語。語",
        "語語「語語, 3, 語語|「語語",
        "😀😀, 0, 😀|😀",
        "e\u0301e, 1, e\u0301|e"
    })
    void linesWrapWhereAReaderExpects(String text, int cells, String expected) {
        assertThat(String.join("|", lines(text, (cells + 0.2f) * CELL))).isEqualTo(expected);
    }

    @Test
    void everyKindOfNewlineEndsOneLine() {
        assertThat(lines("a\r\nb\n\nc\rd\u2028e\n", 1000)).containsExactly("a", "b", "", "c", "d", "e", "");
        assertThat(lines("ab   \ncd", 2.2f * CELL)).containsExactly("ab", "cd");
        assertThat(MONO.height("a\nb")).isEqualTo(2 * MONO.lineHeight());
        assertThat(MONO.withLineSpacing(2).height("a b", CELL)).isEqualTo(4 * MONO.lineHeight());
        assertThat(MONO.width("a\nbcd\ne")).isCloseTo(3 * CELL, within(1e-3f));
    }

    @Test
    void textFitsOnOneLineInItsOwnWidth() {
        String text = "To AVoid wrapping, Tyler measured it";
        assertThat(SANS.height(text, SANS.width(text))).isEqualTo(SANS.lineHeight());
        assertThat(SANS.height(text, SANS.width(text) - 1)).isEqualTo(2 * SANS.lineHeight());
    }

    @Test
    void linesAreAlignedAtAPointOrInABox() {
        TextStyle centred = MONO.withAlign(TextStyle.Align.CENTER);
        TextStyle right = MONO.withAlign(TextStyle.Align.RIGHT);
        assertThat(paint(canvas -> canvas.text("ab", 100, 0, centred))
                        .getFirst()
                        .x())
                .isCloseTo(100 - CELL, within(0.5f));
        assertThat(paint(canvas -> canvas.text("a\nb", 100, 0, 50, right)))
                .hasSize(2)
                .allSatisfy(glyph -> assertThat(glyph.x()).isCloseTo(150 - CELL, within(0.5f)));
    }

    @Test
    void aPartOfTheTextIsShownWhereItIsInTheWhole() {
        List<Glyph> whole = paint(canvas -> canvas.text("one three", 0, 0, 7 * CELL, MONO));
        assertThat(paint(canvas -> canvas.text("one three", 0, 0, 7 * CELL, MONO, 5)))
                .isEqualTo(whole.subList(0, 4));
    }

    @Test
    void aCharacterComesFromTheFirstFontThatHasItOrIsABox() {
        TextStyle style = SANS.withFont(Font.mono().withFallback(Font.sans()));
        List<Glyph> glyphs = paint(canvas -> canvas.text("a𝔸\u200D\uFE0F語\uD800", 0, 0, style));
        assertThat(glyphs)
                .extracting(glyph -> glyph.glyph() == Typeface.MISSING)
                .containsExactly(false, false, true, true);
        assertThat(glyphs.get(0).face()).contains("DejaVuSansMono.ttf");
        assertThat(glyphs.get(1).face()).contains("DejaVuSans.ttf");
    }

    @Test
    void misuseIsRefused() {
        assertThatThrownBy(() -> TextStyle.of(Float.NaN)).hasMessageContaining("size of text");
        assertThatThrownBy(() -> SANS.withLineSpacing(0)).hasMessageContaining("line spacing");
        assertThatThrownBy(() -> paint(Canvas::popClip)).hasMessageContaining("no pushClip");
        assertThatThrownBy(() -> paint(canvas -> IntStream.range(0, 65).forEach(_ -> canvas.pushClip(0, 0, 9, 9))))
                .hasMessageContaining("at most 64");
        List<Canvas> kept = new ArrayList<>();
        paint(kept::add);
        assertThatThrownBy(() -> kept.getFirst().fill(0, 0, 1, 1, -1)).hasMessageContaining("only while its painter");
    }

    private static List<String> lines(String text, float width) {
        List<String> lines = new ArrayList<>();
        for (int start = 0; start <= text.length(); ) {
            int end = LineBreaks.end(text, start, (Typefaces) MONO.font(), MONO.size(), width);
            lines.add(text.substring(start, end));
            start = LineBreaks.next(text, end);
        }
        return lines;
    }

    private static List<Glyph> paint(Painter painter) {
        Painters overlay = new Painters();
        NotedSurface surface = new NotedSurface();
        overlay.add(painter);
        overlay.paint(surface, 400, 400, 1);
        return surface.glyphs;
    }
}
