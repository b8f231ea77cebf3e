package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.Font;
import dev.colonnade.overlay.Painter;
import dev.colonnade.overlay.TextStyle;
import dev.colonnade.overlay.internal.Painters;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.View;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlayTest {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    @RegisterExtension
    final Stage stage = new Stage();

    private final TestFrame frame = new TestFrame();

    @Test
    void rectanglesAreSharpOrderedRoundedAndGoneInTheNextFrame() {
        Screenshot picture = paint(1, canvas -> {
            canvas.fill(10.2f, 10, 20, 20, RED);
            canvas.fill(20, 20, 20, 20, GREEN);
            canvas.fill(50, 10, 30, 30, 15, BLUE);
            canvas.outline(10, 50, 30, 30, 0, 2, WHITE);
            canvas.fill(Float.NaN, 0, 100, 100, WHITE);
            canvas.fill(90, 90, -50, -50, WHITE);
        });
        assertThat(row(picture, 15, 9, 10, 29, 30)).containsExactly(0, 0xFF0000, 0xFF0000, 0);
        assertThat(row(picture, 25, 25, 65)).containsExactly(0x00FF00, 0x0000FF);
        assertThat(ink(picture, 50, 10, 80, 40)).isCloseTo(Math.PI * 15 * 15, within(4.0));
        assertThat(row(picture, 60, 9, 10, 11, 12, 60)).containsExactly(0, 0xFFFFFF, 0xFFFFFF, 0, 0);
        assertThat(stage.draw(frame).covered()).isZero();
    }

    @Test
    void alphaBlendsInSrgbOverTheSceneAndLeavesTheRestAlone() {
        frame.background = Color.WHITE;
        Screenshot picture = paint(1, canvas -> {
            canvas.fill(10, 0, 10, 10, 0x80000000);
            canvas.setOpacity(0.25f);
            canvas.fill(30, 0, 10, 10, 0xFF000000);
        });
        assertThat(picture.rgb(15, 5) & 0xFF).isBetween(126, 128);
        assertThat(picture.rgb(35, 5) & 0xFF).isBetween(190, 192);
        assertThat(row(picture, 5, 5, 25, 45)).containsOnly(0xFFFFFF);
    }

    @Test
    void linesHaveTheirThicknessAndClipsNest() {
        Screenshot lines = paint(1, canvas -> {
            canvas.line(10, 10, 50, 40, 3, WHITE);
            canvas.line(90, 60, 10, 60, 1, WHITE);
        });
        assertThat(ink(lines, 0, 0, 100, 50)).isCloseTo(150, within(3.0));
        assertThat(row(lines, 25, 30, 40)).containsExactly(0xFFFFFF, 0);
        assertThat(row(lines, 60, 10, 89)).containsOnly(0xFFFFFF);

        Screenshot clipped = paint(1, canvas -> {
            canvas.pushClip(10, 10, 40, 40);
            canvas.fill(0, 0, 100, 100, BLUE);
            canvas.pushClip(30, 30, 60, 60);
            canvas.line(0, 0, 100, 100, 200, RED);
            canvas.popClip();
            canvas.text("█████\n█████", 0, 0, TextStyle.of(12).withColor(BLUE));
        });
        assertThat(ink(clipped, 0, 0, 100, 100)).isEqualTo(40 * 40);
        assertThat(row(clipped, 40, 29, 30, 49)).containsExactly(0x0000FF, 0xFF0000, 0xFF0000);
    }

    @Test
    void imagesShowTheirPartWithTintAndAlphaAndFollowChanges() {
        Texture texture = Texture.ofPixels("sheet", 2, 2, Texture.Sampling.DEFAULTS);
        texture.setPixels(0, 0, 2, 2, new int[] {RED, 0xFF4080C0, 0x80FFFFFF, WHITE});
        Painter painter = canvas -> {
            canvas.image(texture, 0, 0, 20, 20);
            canvas.image(texture, 30, 0, 20, 20, 1, 0, 1, 1, WHITE);
            canvas.image(texture, 60, 0, 20, 20, 1, 1, 1, 1, GREEN);
        };
        Screenshot picture = paint(1, painter);
        assertThat(row(picture, 1, 1, 30, 49, 70)).containsExactly(0xFF0000, 0x4080C0, 0x4080C0, 0x00FF00);
        assertThat(picture.rgb(1, 18) & 0xFF).isBetween(127, 129);

        texture.setPixels(0, 0, 1, 1, new int[] {BLUE});
        assertThat(paint(1, painter).rgb(1, 1)).isEqualTo(0x0000FF);
    }

    @Test
    void aViewsTextureShowsThisFramesView() {
        Texture map = Texture.ofView("map", 16, 16);
        frame.add(Shapes.square(Shapes.GREEN), TestFrame.at(0, 0, 0).scale(3))
                .views
                .add(View.intoTexture(frame.camera, map));
        assertThat(paint(1, canvas -> canvas.image(map, 0, 0, 16, 16)).rgb(8, 8))
                .isEqualTo(new Picture(stage.renderer.screenshot()).rgb(0, 0))
                .isNotZero();
    }

    @Test
    void aNewDrawStartsOnlyWhereTheImageChanges() {
        Texture one = Texture.ofPixels("one", 1, 1, Texture.Sampling.PLAIN);
        Texture other = Texture.ofPixels("other", 1, 1, Texture.Sampling.PLAIN);
        stage.draw(frame);
        int plain = stage.renderer.drawCalls();
        paint(1, canvas -> {
            for (int i = 0; i < 100; i++) {
                canvas.pushClip(i, 0, 10, 50);
                canvas.fill(i, 0, 5, 5, RED);
                canvas.image(i < 50 ? one : other, i, 0, 5, 5);
                canvas.text("ab", i, 0, TextStyle.of(9));
                canvas.popClip();
            }
        });
        assertThat(stage.renderer.drawCalls()).isEqualTo(plain + 2);
    }

    @Test
    void textOnADenseDisplayIsThatOfTwiceTheSize() {
        int[] dense = new Picture(paint(2, canvas -> canvas.text("Ωж😀", 3, 4, TextStyle.of(14)))).all();
        Picture large = new Picture(paint(1, canvas -> canvas.text("Ωж😀", 6, 8, TextStyle.of(28))));
        assertThat(large.covered()).isGreaterThan(300);
        assertThat(dense).isEqualTo(large.all());
    }

    @ParameterizedTest
    @ValueSource(floats = {24, 80, 600, 3000})
    void aStemHasAtMostOneGreyPixelAtItsEdge(float size) {
        TextStyle style = TextStyle.of(size);
        // The stem of an I starts a tenth of an em from the pen.
        Screenshot picture =
                paint(1, canvas -> canvas.text("I", 50 - 0.098f * size, 50 + size / 3 - style.baseline(), style));
        assertThat(row(picture, 50, 48, 51)).containsExactly(0, 0xFFFFFF);
        assertThat(IntStream.of(row(picture, 50, 48, 49, 50, 51))
                        .filter(rgb -> rgb > 0x202020 && rgb < 0xE0E0E0)
                        .count())
                .isLessThanOrEqualTo(1);
    }

    @Test
    void textIsDrawnWhereItIsMeasuredAndAMissingGlyphIsAHollowBox() {
        TextStyle style = TextStyle.of(14).withFont(Font.bold());
        String text = "Wrap these words";
        Screenshot picture = paint(1, canvas -> canvas.text(text, 10, 10, 70, style));
        int right = 10 + (int) Math.ceil(style.width(text, 70));
        int bottom = 10 + (int) Math.ceil(style.height(text, 70));
        assertThat(ink(picture, 10, 10, right, bottom)).isEqualTo(ink(picture, 0, 0, 100, 100));
        assertThat(ink(picture, right - 3, bottom - 12, right, bottom)).isPositive();

        Screenshot box = paint(1, canvas -> canvas.text("語", 0, 0, TextStyle.of(100)));
        assertThat(row(box, 60, 4, 11, 30, 50)).containsExactly(0, 0xFFFFFF, 0, 0xFFFFFF);
    }

    @Test
    void theAtlasStaysBoundedWhileSizesChangeAndTextSurvivesEviction() {
        Painter label = canvas -> canvas.text("Steady", 5, 5, TextStyle.of(15));
        int[] before = new Picture(paint(1, label)).all();
        long held = 0;
        for (int i = 0; i < 48; i++) {
            TextStyle unseen = TextStyle.of(900 + i).withColor(0);
            Screenshot picture = paint(1, canvas -> {
                label.paint(canvas);
                canvas.text("W", 0, 0, unseen);
            });
            assertThat(new Picture(picture).all()).isEqualTo(before);
            held = i == 24 ? stage.renderer.allocatedBytes() : held;
        }
        assertThat(stage.renderer.allocatedBytes()).isEqualTo(held);
    }

    @Test
    void aFrameWithMoreTextThanTheAtlasHoldsIsStillDrawn() {
        Screenshot picture = paint(1, canvas -> {
            canvas.pushClip(0, 0, 8, 8);
            for (int i = 0; i < 48; i++) {
                canvas.text("█", -100, -100, TextStyle.of(950 + i));
            }
        });
        assertThat(ink(picture, 0, 0, 100, 100)).isEqualTo(64);
    }

    private Screenshot paint(float scale, Painter painter) {
        Painters overlay = new Painters();
        overlay.add(painter);
        overlay.paint(stage.renderer.overlay(), Stage.SIZE / scale, Stage.SIZE / scale, scale);
        return stage.draw(frame).pixels();
    }

    private static int[] row(Screenshot picture, int y, int... columns) {
        return IntStream.of(columns).map(x -> picture.rgb(x, y)).toArray();
    }

    /** The covered area of a rectangle, on black. */
    private static double ink(Screenshot picture, int left, int top, int right, int bottom) {
        long sum = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                sum += Math.max(picture.rgb(x, y) >> 16, picture.rgb(x, y) & 0xFF);
            }
        }
        return sum / 255.0;
    }
}
