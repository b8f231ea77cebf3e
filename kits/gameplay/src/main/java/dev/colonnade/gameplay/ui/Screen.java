package dev.colonnade.gameplay.ui;

import dev.colonnade.engine.Engine;
import dev.colonnade.engine.WindowResizedView;
import dev.colonnade.overlay.Canvas;
import java.util.List;

/** Lays the top-level widgets and the notices out in the window, and paints them. */
final class Screen {

    private static final float BASE_WIDTH = 1280;
    private static final float BASE_HEIGHT = 720;
    /** What a widget that is neither anchored nor sized by the window keeps clear of its edges. */
    private static final float MARGIN = 16;

    private final WidgetCanvas pen;
    private final Layers layers;
    private final Notices notices;
    private int viewWidth;
    private int viewHeight;
    private boolean stale = true;
    float scale = 1;

    Screen(Engine engine, WidgetCanvas pen, Layers layers, Notices notices) {
        this.pen = pen;
        this.layers = layers;
        this.notices = notices;
        viewWidth = engine.viewport().width();
        viewHeight = engine.viewport().height();
        engine.bus().on(WindowResizedView.class, size -> {
            viewWidth = size.width();
            viewHeight = size.height();
            invalidate();
        });
    }

    void invalidate() {
        stale = true;
    }

    /** Lays out what has changed, and returns the window coordinates for each unit. */
    float layOut() {
        if (stale) {
            stale = false;
            pen.scale = scale * Math.min(viewWidth / BASE_WIDTH, viewHeight / BASE_HEIGHT);
            List<Layers.Layer> all = layers.all();
            for (int i = 0; i < all.size(); i++) {
                if (all.get(i).widget.takesRoom()) {
                    place(all.get(i).widget);
                }
            }
            notices.keepBelow(all, viewHeight / pen.scale / 2);
            place(notices);
        }
        return pen.scale;
    }

    private void place(Widget widget) {
        Anchor anchor = widget.anchor == null ? Anchor.CENTER : widget.anchor;
        boolean floats = widget.anchor == null && widget.wantedWidth.share() == 0 && widget.wantedHeight.share() == 0;
        float margin = floats ? MARGIN : 0;
        anchor.place(
                widget, pen, margin, margin, viewWidth / pen.scale - 2 * margin, viewHeight / pen.scale - 2 * margin);
    }

    void paint(Canvas canvas) {
        layOut();
        pen.use(canvas);
        List<Layers.Layer> all = layers.all();
        for (int i = 0; i < all.size(); i++) {
            Layers.Layer layer = all.get(i);
            if (layer.isInSight()) {
                if (layer.modal != null && layer.modal.dims()) {
                    canvas.fill(
                            0, 0, canvas.width(), canvas.height(), pen.theme().argb(UiColor.Role.BACKDROP));
                }
                layer.widget.draw(pen);
            }
        }
        if (!layers.isConcealed()) {
            notices.draw(pen);
        }
        pen.use(null);
    }
}
