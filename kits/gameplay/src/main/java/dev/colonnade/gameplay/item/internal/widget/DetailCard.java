package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.gameplay.item.internal.ItemWords;
import dev.colonnade.gameplay.item.internal.config.Augmentation;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.LootType;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.UiColor;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells all about the stack of the cell that was last pointed at. */
final class DetailCard extends Panel {
    private static final FontStyle NAME = FontStyle.PLAIN.times(1.15f).withBold(true);

    private final PlayerItems belongings;
    private final List<List<StackCell>> groups = new ArrayList<>();
    private @Nullable StackCell chosen;
    private ItemStack shown = ItemStack.EMPTY;
    private @Nullable Language language;

    DetailCard(PlayerItems belongings) {
        super(false);
        this.belongings = belongings;
        background(UiColor.Role.TRACK).padding(14).gap(6).width(Size.of(260)).onUpdate(this::follow);
    }

    /** Follows the cells that this list has at any time. */
    void watch(List<StackCell> cells) {
        groups.add(cells);
    }

    @SuppressWarnings(
            "ReferenceEquality") // An inventory that has not changed gives the same object, and comparing maps makes
    // garbage.
    private void follow() {
        for (int group = 0; group < groups.size(); group++) {
            List<StackCell> cells = groups.get(group);
            for (int i = 0; i < cells.size(); i++) {
                chosen = cells.get(i).isPointedAt() || chosen == null || !chosen.isVisible() ? cells.get(i) : chosen;
            }
        }
        ItemStack now = chosen == null ? ItemStack.EMPTY : chosen.stack();
        if (now != shown || !belongings.language().equals(language)) {
            shown = now;
            language = belongings.language();
            clear();
            if (!now.isEmpty()) {
                describe(belongings.catalog.goods(now.item()));
            }
        }
    }

    private void describe(LootType goods) {
        Rarity rarity = goods.look().rarity();
        line(
                belongings.counted(goods, shown.count()),
                NAME,
                rarity == Rarity.COMMON ? UiColor.Role.TEXT : UiColor.of(rarity.argb()));
        Stream<String> kind = belongings.catalog.gearSlots().values().stream()
                .filter(slot -> goods instanceof ItemType type
                        && type.slot() != null
                        && slot.accepts().equals(type.slot().value()))
                .map(slot -> belongings.text(slot.name()));
        line(
                Stream.concat(Stream.of(belongings.ui.translate(rarity.words())), kind)
                        .collect(Collectors.joining(" · ")),
                FontStyle.SMALL,
                UiColor.Role.MUTED);
        line(belongings.text(goods.description()), FontStyle.SMALL, UiColor.Role.TEXT);
        belongings.catalog.bonuses(shown).forEach((stat, amount) -> {
            String number = new BigDecimal(amount.toString())
                    .setScale(2, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
            line(
                    (amount < 0 ? "" : "+") + number + " " + belongings.ui.translate(ItemWords.ofStat(stat)),
                    FontStyle.PLAIN,
                    amount < 0 ? UiColor.Role.DANGER : UiColor.Role.SUCCESS);
        });
        for (String id : shown.augmentations()) {
            Augmentation set = belongings.catalog.augmentations().get(id);
            line("◆ " + (set == null ? id : belongings.text(set.name())), FontStyle.SMALL, UiColor.Role.ACCENT);
        }
        int sockets = goods instanceof ItemType type ? type.augmentationSlots() : 0;
        for (int i = shown.augmentations().size(); i < sockets; i++) {
            line("◇ " + belongings.ui.translate("Empty socket"), FontStyle.SMALL, UiColor.Role.MUTED);
        }
    }

    private void line(String text, FontStyle lettering, UiColor ink) {
        if (!text.isEmpty()) {
            add(new Label(text).fontStyle(lettering).color(ink));
        }
    }
}
