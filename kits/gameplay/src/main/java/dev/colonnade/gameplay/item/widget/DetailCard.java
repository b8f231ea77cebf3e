package dev.colonnade.gameplay.item.widget;

import dev.colonnade.gameplay.item.Augmentation;
import dev.colonnade.gameplay.item.Bonus;
import dev.colonnade.gameplay.item.Goods;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.ItemType;
import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.ui.Ink;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Lettering;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells all about the stack of the cell that was last pointed at. */
final class DetailCard extends Panel {
    private static final Lettering NAME = Lettering.PLAIN.times(1.15f).withBold(true);

    private final Belongings belongings;
    private final List<List<ItemCell>> groups = new ArrayList<>();
    private @Nullable ItemCell chosen;
    private ItemStack shown = ItemStack.EMPTY;
    private @Nullable Language language;

    DetailCard(Belongings belongings) {
        super(false);
        this.belongings = belongings;
        background(Ink.Role.TRACK).padding(14).gap(6).width(Size.of(260)).onUpdate(this::follow);
    }

    /** Follows the cells that this list has at any time. */
    void watch(List<ItemCell> cells) {
        groups.add(cells);
    }

    @SuppressWarnings(
            "ReferenceEquality") // An inventory that has not changed gives the same object, and comparing maps makes
    // garbage.
    private void follow() {
        for (int group = 0; group < groups.size(); group++) {
            List<ItemCell> cells = groups.get(group);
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

    private void describe(Goods goods) {
        Rarity rarity = goods.look().rarity();
        line(
                belongings.counted(goods, shown.count()),
                NAME,
                rarity == Rarity.COMMON ? Ink.Role.TEXT : Ink.of(rarity.argb()));
        Stream<String> kind = belongings.catalog.gearSlots().values().stream()
                .filter(slot -> goods instanceof ItemType type
                        && type.slot() != null
                        && slot.accepts().equals(type.slot().value()))
                .map(slot -> belongings.text(slot.name()));
        line(
                Stream.concat(Stream.of(belongings.ui.translate(rarity.words())), kind)
                        .collect(Collectors.joining(" · ")),
                Lettering.SMALL,
                Ink.Role.MUTED);
        line(belongings.text(goods.description()), Lettering.SMALL, Ink.Role.TEXT);
        belongings.catalog.bonuses(shown).forEach((stat, amount) -> {
            String number = new BigDecimal(amount.toString())
                    .setScale(2, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
            line(
                    (amount < 0 ? "" : "+") + number + " " + belongings.ui.translate(Bonus.wordsOf(stat)),
                    Lettering.PLAIN,
                    amount < 0 ? Ink.Role.DANGER : Ink.Role.SUCCESS);
        });
        for (String id : shown.augmentations()) {
            Augmentation set = belongings.catalog.augmentations().get(id);
            line("◆ " + (set == null ? id : belongings.text(set.name())), Lettering.SMALL, Ink.Role.ACCENT);
        }
        int sockets = goods instanceof ItemType type ? type.augmentationSlots() : 0;
        for (int i = shown.augmentations().size(); i < sockets; i++) {
            line("◇ " + belongings.ui.translate("Empty socket"), Lettering.SMALL, Ink.Role.MUTED);
        }
    }

    private void line(String text, Lettering lettering, Ink ink) {
        if (!text.isEmpty()) {
            add(new Label(text).lettering(lettering).color(ink));
        }
    }
}
