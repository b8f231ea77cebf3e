package dev.colonnade.gameplay.ui;

import dev.colonnade.mesh.Texture;
import org.jspecify.annotations.Nullable;

/** A texture, stretched over the widget, which is 64 units square unless it is given a size. */
public final class Image extends Widget {
    private @Nullable Texture texture;
    private UiColor tint = UiColor.of(0xFFFFFFFF);

    public Image(@Nullable Texture texture) {
        this.texture = texture;
        size(64, 64);
    }

    /** With null it draws nothing. */
    public void set(@Nullable Texture value) {
        texture = value;
    }

    public Image tint(UiColor value) {
        tint = value;
        return this;
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return 64;
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return width;
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        if (texture != null) {
            pen.image(texture, left, top, width, height, tint);
        }
    }
}
