package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.item.ItemCell;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.gameplay.item.internal.config.ItemLook;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.LootType;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.gameplay.ui.WidgetCanvas;
import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.TextStyle;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A square that shows one stack: its icon or badge, its count, and a dot for each augmentation slot. */
final class StackCell extends Widget implements ItemCell {
    static final float SIDE = 64;

    private static final FontStyle INITIALS =
            FontStyle.PLAIN.withSize(18).withBold(true).withAlign(TextStyle.Align.CENTER);
    private static final FontStyle COUNT =
            FontStyle.PLAIN.withSize(14).withBold(true).withAlign(TextStyle.Align.RIGHT);
    private static final UiColor WHITE = UiColor.of(0xFFFFFFFF);
    private static final UiColor DARK = UiColor.of(0xE010141C);
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** How one stack is drawn in one language. */
    private record Face(
            LootType goods,
            String name,
            String initials,
            String count,
            UiColor color,
            UiColor rarity,
            @Nullable Texture icon) {}

    private final PlayerItems belongings;
    private final Supplier<ItemStack> source;
    private ItemStack stack = ItemStack.EMPTY;
    private @Nullable Face face;

    /** Whether it is drawn as being moved. */
    boolean lifted;

    StackCell(PlayerItems belongings, Supplier<ItemStack> source) {
        this.belongings = belongings;
        this.source = source;
        onUpdate(this::follow);
    }

    @Override
    public ItemStack stack() {
        return stack;
    }

    boolean isPointedAt() {
        return isHighlighted();
    }

    /** Such as 999, 12k or 2147M, which fit into a corner. */
    static String brief(long count) {
        return count < 10_000
                ? Long.toString(count)
                : count < 10_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return SIDE;
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return SIDE;
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        float radius = pen.theme().radius();
        pen.fill(
                left,
                top,
                width,
                height,
                radius,
                lifted ? UiColor.Role.ACCENT : face == null ? UiColor.Role.TRACK : UiColor.Role.CONTROL);
        boolean precious = face != null && face.goods.look().rarity() != Rarity.COMMON;
        pen.outline(left, top, width, height, radius, 1, face != null && precious ? face.rarity : UiColor.Role.BORDER);
        if (face == null) {
            return;
        }
        if (face.icon != null) {
            pen.image(face.icon, left + 6, top + 6, width - 12, height - 12, WHITE);
        } else {
            float round = face.goods instanceof ItemType type && type.slot() != null ? radius : width / 2 - 11;
            pen.fill(left + 11, top + 11, width - 22, height - 22, round, face.color);
            pen.text(
                    face.initials,
                    left,
                    top,
                    width,
                    height,
                    INITIALS,
                    isLight(face.goods.look().color()) ? DARK : WHITE);
        }
        if (stack.count() > 1) {
            float across = pen.width(face.count, COUNT) + 8;
            pen.fill(left + width - across - 2, top + height - 20, across, 18, 6, DARK);
            pen.text(face.count, left, top + height - 20, width - 6, 18, COUNT, WHITE);
        }
        int sockets = face.goods instanceof ItemType type ? Math.min(type.augmentationSlots(), 7) : 0;
        for (int i = 0; i < sockets; i++) {
            pen.fill(
                    left + 5 + 8 * i,
                    top + 3,
                    6,
                    6,
                    3,
                    i < stack.augmentations().size() ? UiColor.Role.ACCENT : UiColor.Role.MUTED);
        }
    }

    @SuppressWarnings(
            "ReferenceEquality") // An inventory that has not changed gives the same object, and comparing maps makes
    // garbage.
    private void follow() {
        ItemStack now = source.get();
        if (now == stack && (face == null || face.name.equals(belongings.text(face.goods.name())))) {
            return;
        }
        stack = now;
        face = now.isEmpty() ? null : faceOf(belongings.catalog.goods(now.item()));
    }

    private Face faceOf(LootType goods) {
        String name = belongings.text(goods.name());
        String initials = SPACES.splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .limit(2)
                .map(word -> Character.toString(Character.toUpperCase(word.codePointAt(0))))
                .collect(Collectors.joining());
        ItemLook look = goods.look();
        return new Face(
                goods,
                name,
                initials,
                brief(stack.count()),
                UiColor.of(look.color()),
                UiColor.of(look.rarity().argb()),
                belongings.icon(goods));
    }

    private static boolean isLight(int argb) {
        return 3 * (argb >> 16 & 0xFF) + 6 * (argb >> 8 & 0xFF) + (argb & 0xFF) > 1350;
    }
}
