package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.config.GearBonus;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.LootEntry;
import dev.colonnade.gameplay.item.internal.config.LootTable;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns loot into stacks. */
public final class LootRoller {
    public static final int MAX_DRAWS = 10_000;

    /** Of more copies than this in one draw, the rest share a roll, so that a huge gift stays a short list. */
    private static final int MAX_UNLIKE = 100;

    private final ItemCatalog catalog;
    private final GameRandom random;
    private final List<ItemStack> result = new ArrayList<>();

    private LootRoller(ItemCatalog catalog, GameRandom random) {
        this.catalog = catalog;
        this.random = random;
    }

    public static List<ItemStack> roll(ItemCatalog catalog, String loot, int count, GameRandom random) {
        return roll(catalog, List.of(LootEntry.of(loot, count)), random);
    }

    public static List<ItemStack> roll(ItemCatalog catalog, List<LootEntry> loot, GameRandom random) {
        check(catalog, loot);
        LootRoller rolling = new LootRoller(catalog, random);
        loot.forEach(rolling::roll);
        return List.copyOf(rolling.result);
    }

    /** Throws an {@link IllegalArgumentException} if a name is unknown, or the loot is too much to roll. */
    static void check(ItemCatalog catalog, List<LootEntry> loot) {
        for (LootEntry entry : loot) {
            LootReach.names(entry).forEach(name -> requireKnown(catalog, name.value()));
            if (new LootReach(catalog).draws(entry) > MAX_DRAWS) {
                throw new IllegalArgumentException("%d of the loot '%s' could take more than %d draws"
                        .formatted(
                                entry.max(),
                                LootReach.names(entry)
                                        .findFirst()
                                        .map(Located::value)
                                        .orElse(""),
                                MAX_DRAWS));
            }
        }
    }

    /** A level's {@code contents} or {@code drops} as loot. */
    public static List<LootEntry> entries(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(each -> LootEntry.of(each.getKey(), each.getValue()))
                .toList();
    }

    private static void requireKnown(ItemCatalog catalog, String name) {
        if (!catalog.defines(name) && !catalog.lootTables().containsKey(name)) {
            List<String> valid = Stream.of(
                            catalog.items().keySet(),
                            catalog.resources().keySet(),
                            catalog.lootTables().keySet())
                    .flatMap(Set::stream)
                    .toList();
            throw new IllegalArgumentException("Unknown loot '" + name + "'. " + Spelling.advice(name, valid));
        }
    }

    private void roll(LootEntry entry) {
        if (entry.chance() < 1 && !random.chance(entry.chance())) {
            return;
        }
        int count = entry.min() == entry.max() ? entry.min() : random.wholeBetween(entry.min(), entry.max());
        Located name = entry.name();
        LootTable table = name == null ? null : catalog.lootTables().get(name.value());
        if (name != null && table == null) {
            make(name.value(), count);
        } else if (table != null) {
            for (int i = 0; i < count; i++) {
                table.entries().forEach(this::roll);
            }
        } else if (!entry.oneOf().isEmpty()) {
            for (int i = 0; i < count; i++) {
                roll(choose(entry.oneOf()));
            }
        }
    }

    private LootEntry choose(List<LootEntry> choices) {
        double mark = random.nextFloat()
                * choices.stream().mapToDouble(LootEntry::weight).sum();
        for (LootEntry choice : choices) {
            mark -= choice.weight();
            if (mark < 0) {
                return choice;
            }
        }
        return choices.getLast();
    }

    private void make(String name, int count) {
        ItemType type = catalog.item(name);
        List<GearBonus> ranges =
                type.bonuses().stream().filter(GearBonus::isRange).toList();
        int left = count;
        for (int made = 1; left > 0; made++) {
            ItemStack stack = ItemStack.of(name, ranges.isEmpty() || made == MAX_UNLIKE ? left : 1);
            for (GearBonus range : ranges) {
                stack = stack.withBonus(range.stat().value(), amount(range, random));
            }
            result.add(stack);
            left -= stack.count();
        }
    }

    private static float amount(GearBonus range, GameRandom random) {
        boolean whole = range.min() == (int) range.min() && range.max() == (int) range.max();
        return whole
                ? random.wholeBetween((int) range.min(), (int) range.max())
                : random.between(range.min(), range.max());
    }
}
