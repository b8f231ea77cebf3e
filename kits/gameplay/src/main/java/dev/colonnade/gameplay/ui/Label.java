package dev.colonnade.gameplay.ui;

/** Text, which wraps where it has too little width. */
public final class Label extends TextWidget {
    private FontStyle lettering = FontStyle.PLAIN;
    private UiColor ink = UiColor.Role.TEXT;

    public Label(String text) {
        super(text);
    }

    public Label fontStyle(FontStyle value) {
        lettering = value;
        relayout();
        return this;
    }

    public Label color(UiColor value) {
        ink = value;
        return this;
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return pen.width(text(), lettering);
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return pen.height(text(), lettering, width);
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        if (isOverGame()) {
            pen.shadowedText(text(), left, top, width, height, lettering, ink);
        } else {
            pen.text(text(), left, top, width, height, lettering, ink);
        }
    }
}
