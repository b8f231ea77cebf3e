package dev.colonnade.gameplay.ui;

import java.util.List;

/** Measures and places those of a panel's children that are in its row or column. */
final class Stacking {
    private static final float UNBOUNDED = Float.POSITIVE_INFINITY;
    /** The least that a list is squeezed to. */
    private static final float LEAST_HEIGHT = 48;

    private final List<Widget> children;
    private final boolean row;
    /** Each child's length along the stack, as last shared out. */
    private float[] lengths = {};

    float gap = 8;
    float padding;
    Panel.Align align;
    Panel.Align justify = Panel.Align.START;

    Stacking(List<Widget> children, boolean row) {
        this.children = children;
        this.row = row;
        align = row ? Panel.Align.CENTER : Panel.Align.STRETCH;
    }

    boolean isRow() {
        return row;
    }

    float naturalWidth(WidgetCanvas pen) {
        float width = row ? gaps() : 0;
        for (int i = 0; i < children.size(); i++) {
            float own = stacks(i) ? children.get(i).widthIn(pen, UNBOUNDED) : 0;
            width = row ? width + own : Math.max(width, own);
        }
        return width + 2 * padding;
    }

    float naturalHeight(WidgetCanvas pen, float width) {
        if (!row) {
            return gaps() + measure(pen, inner(width), UNBOUNDED) + 2 * padding;
        }
        shareOut(pen, inner(width), UNBOUNDED);
        float height = 0;
        for (int i = 0; i < children.size(); i++) {
            height = Math.max(height, stacks(i) ? children.get(i).heightIn(pen, lengths[i], UNBOUNDED) : 0);
        }
        return height + 2 * padding;
    }

    /** The height that a column lacks. */
    float overflow(WidgetCanvas pen, float width, float height) {
        return row ? 0 : Math.max(0, -shareOut(pen, inner(width), inner(height)));
    }

    void place(WidgetCanvas pen, float left, float top, float width, float height) {
        float spare = Math.max(0, shareOut(pen, inner(width), inner(height)));
        float step = gap + (justify == Panel.Align.STRETCH ? spare / Math.max(1, count() - 1) : 0);
        float along = padding + lead(justify, spare);
        for (int i = 0; i < children.size(); i++) {
            if (!stacks(i)) {
                continue;
            }
            Widget child = children.get(i);
            if (row) {
                float h =
                        stretches(child.wantedHeight) ? inner(height) : child.heightIn(pen, lengths[i], inner(height));
                child.place(pen, left + along, top + padding + lead(align, inner(height) - h), lengths[i], h);
            } else {
                float w = widthInColumn(pen, child, inner(width));
                child.place(pen, left + padding + lead(align, inner(width) - w), top + along, w, lengths[i]);
            }
            along += lengths[i] + step;
        }
    }

    boolean anyShrinks() {
        for (int i = 0; i < children.size(); i++) {
            if (stacks(i) && children.get(i).shrinks()) {
                return true;
            }
        }
        return false;
    }

    /** Sets the lengths, and returns the room that is left over, which is negative where some is lacking. */
    private float shareOut(WidgetCanvas pen, float width, float height) {
        float spare = (row ? width : height) - gaps() - measure(pen, width, height);
        if (spare < 0 && row) {
            return give(give(spare, true), false);
        }
        return give(spare, spare > 0);
    }

    private float measure(WidgetCanvas pen, float width, float height) {
        if (lengths.length < children.size()) {
            lengths = new float[2 * children.size()];
        }
        float sum = 0;
        for (int i = 0; i < children.size(); i++) {
            Widget child = children.get(i);
            if (!stacks(i)) {
                lengths[i] = 0;
            } else if (row) {
                lengths[i] = child.widthIn(pen, Math.max(0, width - gaps()));
            } else {
                float room = child.wantedHeight.share() == 0 ? UNBOUNDED : Math.max(0, height - gaps());
                lengths[i] = child.heightIn(pen, widthInColumn(pen, child, width), room);
            }
            sum += lengths[i];
        }
        return sum;
    }

    /** Hands spare room to the children that take some, or takes lacking room from them, and returns what remains. */
    private float give(float spare, boolean onlyGrowing) {
        float weights = 0;
        for (int i = 0; i < children.size(); i++) {
            weights += weight(i, spare, onlyGrowing);
        }
        if (weights == 0) {
            return spare;
        }
        float given = spare > 0 ? spare : Math.max(spare, -weights);
        for (int i = 0; i < children.size(); i++) {
            lengths[i] += given * weight(i, spare, onlyGrowing) / weights;
        }
        return spare - given;
    }

    /** Growing children gain alike, and those that shrink lose in proportion to what they can spare. */
    private float weight(int index, float spare, boolean onlyGrowing) {
        Widget child = children.get(index);
        if (!stacks(index) || (onlyGrowing && !child.grows)) {
            return 0;
        } else if (spare > 0) {
            return 1;
        } else if (row) {
            return child.wantedWidth.units() == 0 || child.grows ? lengths[index] : 0;
        }
        return child.shrinks() ? Math.max(0, lengths[index] - LEAST_HEIGHT) : 0;
    }

    private float widthInColumn(WidgetCanvas pen, Widget child, float room) {
        return stretches(child.wantedWidth) ? room : child.widthIn(pen, room);
    }

    private boolean stretches(Size across) {
        return align == Panel.Align.STRETCH && across.fits();
    }

    private boolean stacks(int index) {
        return children.get(index).takesRoom() && children.get(index).anchor == null;
    }

    private int count() {
        int count = 0;
        for (int i = 0; i < children.size(); i++) {
            count += stacks(i) ? 1 : 0;
        }
        return count;
    }

    private float gaps() {
        return gap * Math.max(0, count() - 1);
    }

    private float inner(float length) {
        return Math.max(0, length - 2 * padding);
    }

    private static float lead(Panel.Align where, float spare) {
        return where == Panel.Align.CENTER ? spare / 2 : where == Panel.Align.END ? spare : 0;
    }
}
