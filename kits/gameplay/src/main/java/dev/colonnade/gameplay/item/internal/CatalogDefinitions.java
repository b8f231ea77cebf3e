package dev.colonnade.gameplay.item.internal;

import dev.colonnade.gameplay.item.ItemDefinitions;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.gameplay.item.internal.config.Augmentation;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.ResourceType;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers a game's questions about its catalog. */
record CatalogDefinitions(ItemCatalog catalog) implements ItemDefinitions {
    @Override
    public List<String> items() {
        return List.copyOf(catalog.items().keySet());
    }

    @Override
    public List<String> resources() {
        return List.copyOf(catalog.resources().keySet());
    }

    @Override
    public List<String> gearSlots() {
        return List.copyOf(catalog.gearSlots().keySet());
    }

    @Override
    public List<String> augmentations() {
        return List.copyOf(catalog.augmentations().keySet());
    }

    @Override
    public TextLine name(String id) {
        return catalog.goods(id).name();
    }

    @Override
    public TextLine description(String id) {
        return catalog.goods(id).description();
    }

    @Override
    public Rarity rarity(String id) {
        return catalog.goods(id).look().rarity();
    }

    @Override
    public int color(String id) {
        return catalog.goods(id).look().color();
    }

    @Override
    public Optional<String> icon(String id) {
        return Optional.ofNullable(catalog.goods(id).look().icon()).map(Located::value);
    }

    @Override
    public int limit(String id) {
        return switch (catalog.goods(id)) {
            case ItemType item -> item.stackSize();
            case ResourceType resource -> resource.max();
        };
    }

    @Override
    public boolean isUsable(String item) {
        return !catalog.item(item).onUse().isEmpty();
    }

    @Override
    public List<String> gearSlotsFor(String item) {
        Located kind = catalog.item(item).slot();
        return catalog.gearSlots().values().stream()
                .filter(slot -> kind != null && slot.accepts().equals(kind.value()))
                .map(slot -> slot.id().value())
                .toList();
    }

    @Override
    public int augmentationSlots(String item) {
        return catalog.item(item).augmentationSlots();
    }

    @Override
    public Map<String, Float> bonuses(ItemStack stack) {
        return catalog.bonuses(stack);
    }

    @Override
    public TextLine gearSlotName(String gearSlot) {
        return require(catalog.gearSlots(), "gear slot", gearSlot).name();
    }

    @Override
    public TextLine augmentationName(String augmentation) {
        return augmentation(augmentation).name();
    }

    @Override
    public Optional<String> augmentationCost(String augmentation) {
        return Optional.ofNullable(augmentation(augmentation).item()).map(Located::value);
    }

    @Override
    public boolean fits(String augmentation, String item) {
        return augmentation(augmentation).fits(catalog.item(item));
    }

    private Augmentation augmentation(String id) {
        return require(catalog.augmentations(), "augmentation", id);
    }

    private static <T> T require(Map<String, T> all, String what, String id) {
        T found = all.get(id);
        if (found == null) {
            throw new IllegalArgumentException(
                    "The game has no %s '%s'. %s".formatted(what, id, Spelling.advice(id, all.keySet())));
        }
        return found;
    }
}
