package dev.colonnade.gameplay.ui;

/** Text, which wraps where it has too little width. */
public final class Label extends TextWidget {
    private Lettering lettering = Lettering.PLAIN;
    private Ink ink = Ink.Role.TEXT;

    public Label(String text) {
        super(text);
    }

    public Label lettering(Lettering value) {
        lettering = value;
        relayout();
        return this;
    }

    public Label color(Ink value) {
        ink = value;
        return this;
    }

    @Override
    protected float naturalWidth(Pen pen) {
        return pen.width(text(), lettering);
    }

    @Override
    protected float naturalHeight(Pen pen, float width) {
        return pen.height(text(), lettering, width);
    }

    @Override
    protected void paint(Pen pen, float left, float top, float width, float height) {
        if (isOverGame()) {
            pen.shadowedText(text(), left, top, width, height, lettering, ink);
        } else {
            pen.text(text(), left, top, width, height, lettering, ink);
        }
    }
}
