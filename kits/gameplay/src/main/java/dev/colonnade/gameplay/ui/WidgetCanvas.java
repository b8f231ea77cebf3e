package dev.colonnade.gameplay.ui;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.Canvas;
import dev.colonnade.overlay.Font;
import dev.colonnade.overlay.TextStyle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a widget measures and draws with. Lengths are in {@linkplain Ui units}. It draws only inside {@link Widget#paint}. */
public final class WidgetCanvas {
    private static final int MAX_STYLES = 128;
    /** Keeps text that was measured to fit from wrapping, by a rounding error, once it is scaled. */
    private static final float SLACK = 0.05f;

    private static final UiColor SHADOW = UiColor.of(0xB0000000);

    private final List<TextStyle> styles = new ArrayList<>();
    private @Nullable Canvas canvas;
    private float opacity = 1;
    Theme theme = Theme.DEFAULT;
    float scale = 1;

    WidgetCanvas() {}

    public Theme theme() {
        return theme;
    }

    /** The height of a button or another control. */
    public float rowHeight() {
        return Math.round(theme.fontSize() * 2.3f);
    }

    public float lineHeight(FontStyle lettering) {
        return measured(lettering).lineHeight();
    }

    public float width(CharSequence text, FontStyle lettering) {
        return measured(lettering).width(text);
    }

    public float height(CharSequence text, FontStyle lettering, float wrapWidth) {
        return measured(lettering).height(text, wrapWidth + SLACK);
    }

    public void fill(float x, float y, float w, float h, float radius, UiColor ink) {
        canvas().fill(x * scale, y * scale, w * scale, h * scale, radius * scale, theme.argb(ink));
    }

    public void outline(float x, float y, float w, float h, float radius, float thickness, UiColor ink) {
        canvas().outline(
                        x * scale, y * scale, w * scale, h * scale, radius * scale, thickness * scale, theme.argb(ink));
    }

    public void line(float fromX, float fromY, float toX, float toY, float thickness, UiColor ink) {
        canvas().line(fromX * scale, fromY * scale, toX * scale, toY * scale, thickness * scale, theme.argb(ink));
    }

    public void image(Texture texture, float x, float y, float w, float h, UiColor tint) {
        canvas().image(texture, x * scale, y * scale, w * scale, h * scale, theme.argb(tint));
    }

    /** Draws text that is wrapped and aligned in a width, and centred in a height. */
    public void text(CharSequence text, float x, float y, float w, float h, FontStyle lettering, UiColor ink) {
        float top = y + (h - height(text, lettering, w)) / 2;
        canvas().text(text, x * scale, top * scale, (w + 2 * SLACK) * scale, style(lettering, scale, theme.argb(ink)));
    }

    /** The same with a shadow, so that it can be read over the game. */
    public void shadowedText(CharSequence text, float x, float y, float w, float h, FontStyle lettering, UiColor ink) {
        float drop = Math.max(1, lineHeight(lettering) / 24);
        text(text, x + drop, y + drop, w, h, lettering, SHADOW);
        text(text, x, y, w, h, lettering, ink);
    }

    /** Cuts what follows to a rectangle, until {@link #popClip}. */
    public void pushClip(float x, float y, float w, float h) {
        canvas().pushClip(x * scale, y * scale, w * scale, h * scale);
    }

    public void popClip() {
        canvas().popClip();
    }

    /** Draws one line that is not wrapped, from {@code x}. */
    void unwrapped(CharSequence text, float x, float y, UiColor ink) {
        canvas().text(text, x * scale, y * scale, style(FontStyle.PLAIN, scale, theme.argb(ink)));
    }

    float advance(CharSequence text, int end) {
        return measured(FontStyle.PLAIN).advance(text, 0, end);
    }

    float opacity() {
        return opacity;
    }

    void setOpacity(float value) {
        opacity = value;
        canvas().setOpacity(value);
    }

    void use(@Nullable Canvas target) {
        canvas = target;
        opacity = 1;
    }

    private TextStyle measured(FontStyle lettering) {
        return style(lettering, 1, 0);
    }

    private TextStyle style(FontStyle lettering, float zoom, int argb) {
        float units = (lettering.size() == 0 ? theme.fontSize() : lettering.size()) * lettering.factor();
        float size = Math.min(units * zoom, TextStyle.MAX_SIZE);
        Font font = theme.face(lettering.bold());
        for (int i = 0; i < styles.size(); i++) {
            TextStyle known = styles.get(i);
            if (known.size() == size
                    && known.color() == argb
                    && known.font() == font
                    && known.align() == lettering.align()) {
                return known;
            }
        }
        if (styles.size() == MAX_STYLES) {
            styles.clear();
        }
        styles.add(TextStyle.of(size)
                .withFont(font)
                .withColor(argb)
                .withAlign(lettering.align())
                .withLineSpacing(1.1f));
        return styles.getLast();
    }

    private Canvas canvas() {
        if (canvas == null) {
            throw new IllegalStateException("A pen draws only while a widget is painted.");
        }
        return canvas;
    }
}
