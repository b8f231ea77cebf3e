package dev.colonnade.gameplay.ui;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The notices at the top right of the window, below any widget there, and those that wait for a place there. */
final class Notices extends Panel {
    private static final int MAX_SHOWN = 5;
    private static final int MAX_WAITING = 100;
    private static final float FADE_SECONDS = 0.2f;
    private static final float INSET = 20;
    private static final float GAP = 8;

    private final Deque<Notice> waiting = new ArrayDeque<>();
    private final List<Card> cards = new ArrayList<>();

    Notices() {
        super(false);
        align(Align.END).anchor(Anchor.TOP_RIGHT, INSET, INSET).width(Size.of(420));
    }

    void post(Notice notice) {
        if (waiting.size() == MAX_WAITING) {
            waiting.remove();
        }
        waiting.add(notice);
        advance(0);
    }

    List<Notice> showing() {
        return cards.stream().map(card -> card.notice).toList();
    }

    /** Moves down past the widgets that are anchored in its corner and laid out already, but no further than {@code limit}. */
    void keepBelow(List<Layers.Layer> layers, float limit) {
        offsetY = INSET;
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).isInSight() && layers.get(i).modal == null) {
                offsetY = Math.clamp(cornerBottom(layers.get(i).widget) + GAP, offsetY, Math.max(offsetY, limit));
            }
        }
    }

    /** A panel that is as wide as the window has the window's corner. */
    private static float cornerBottom(Widget widget) {
        if (!widget.takesRoom()) {
            return 0;
        }
        float bottom = 0;
        if (widget.wantedWidth.share() == 1 && widget instanceof Panel panel) {
            for (int i = 0; i < panel.children.size(); i++) {
                bottom = Math.max(bottom, cornerBottom(panel.children.get(i)));
            }
        } else if (widget.anchor == Anchor.TOP_RIGHT) {
            bottom = widget.y + widget.h;
        }
        return bottom;
    }

    void advance(float seconds) {
        for (int i = cards.size() - 1; i >= 0; i--) {
            Card card = cards.get(i);
            card.age += seconds;
            card.setOpacity(Math.min(card.age, card.notice.seconds() - card.age) / FADE_SECONDS);
            if (card.age >= card.notice.seconds()) {
                remove(cards.remove(i));
            }
        }
        while (cards.size() < MAX_SHOWN && !waiting.isEmpty()) {
            cards.add(new Card(waiting.remove()));
            add(cards.getLast());
        }
    }

    private static final class Card extends Panel {
        final Notice notice;
        float age;

        Card(Notice notice) {
            super(true);
            this.notice = notice;
            Widget icon = notice.icon() == null ? new Badge(notice) : new Image(notice.icon());
            card().padding(12).gap(12).add(icon.size(26, 26), new Label(notice.text()));
            setOpacity(0);
        }
    }

    private static final class Badge extends Widget {
        private final Notice notice;

        Badge(Notice notice) {
            this.notice = notice;
        }

        @Override
        protected float naturalWidth(WidgetCanvas pen) {
            return 0;
        }

        @Override
        protected float naturalHeight(WidgetCanvas pen, float width) {
            return width;
        }

        @Override
        protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
            String symbol = notice.symbol().isEmpty() ? notice.type().symbol : notice.symbol();
            pen.fill(left, top, width, height, width / 2, notice.type().color);
            pen.text(symbol, left, top, width, height, FontStyle.BADGE, UiColor.Role.ON_ACCENT);
        }
    }
}
