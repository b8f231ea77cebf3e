package dev.colonnade.gameplay.item.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.item.internal.bag.LootReach;
import dev.colonnade.gameplay.item.internal.bag.LootRoller;
import dev.colonnade.gameplay.item.internal.config.Augmentation;
import dev.colonnade.gameplay.item.internal.config.GearBonus;
import dev.colonnade.gameplay.item.internal.config.GearSlot;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.LootEntry;
import dev.colonnade.gameplay.item.internal.config.LootTable;
import dev.colonnade.gameplay.item.internal.config.LootType;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.stats.internal.StatCheck;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** Checks a catalog and the loot that levels and scripts name, and notes each {@link ItemSource}. */
public final class CatalogCheck {
    private final ItemCatalog catalog;
    private final Checker checker;
    private final LootReach reach;

    public CatalogCheck(ItemCatalog catalog, Checker checker) {
        this.catalog = catalog;
        this.checker = checker;
        reach = new LootReach(catalog);
    }

    public void definitions() {
        if (!catalog.isEmpty()) {
            ItemWords.lines().forEach(checker::check);
        }
        catalog.items().values().forEach(this::item);
        catalog.resources().values().forEach(resource -> goods(NameKind.RESOURCE, resource));
        catalog.gearSlots().values().forEach(slot -> checker.check(slot.name()));
        catalog.augmentations().values().forEach(this::augmentation);
        catalog.lootTables().values().forEach(this::table);
        catalog.outfit().contents().forEach(entry -> source(entry, ItemSource.Way.START));
        catalog.outfit().wears().forEach(item -> worn(item, ItemSource.Way.START));
        checker.levels().stream().flatMap(level -> level.definitions().stream()).forEach(this::placed);
    }

    public void actions() {
        for (Script.Line line : checker.notes(Script.Line.class)) {
            GameAction action = line.action();
            if ((action.verb() == Verb.GIVE_ITEM || action.verb() == Verb.DROP_LOOT)
                    && !action.name().isBlank()) {
                int count = Math.max(1, (int) action.number());
                yields(entry(new Located(action.name(), line.source()), count), ItemSource.Way.ACTION, line.source());
            }
        }
    }

    private void goods(NameKind kind, LootType goods) {
        checker.allow(kind, goods.id());
        checker.declare(NameKind.LOOT, goods.id());
        checker.check(goods.name());
        checker.check(goods.description());
    }

    private void item(ItemType item) {
        goods(NameKind.ITEM, item);
        checker.check(item.onUse());
        item.bonuses().forEach(this::bonus);
        Located slot = item.slot();
        if (slot != null) {
            kindOfGear(slot);
        } else if (!item.bonuses().isEmpty() || item.augmentationSlots() > 0) {
            checker.error(
                    "badItem",
                    item.id().source(),
                    "the item '" + item.id().value()
                            + "' needs a 'slot', since bonuses and augmentations count only while it is worn");
        }
        if (item.givenByCode()) {
            checker.note(new ItemSource(
                    item.id().value(), ItemSource.Way.CODE, item.id().source()));
        }
    }

    private void augmentation(Augmentation augmentation) {
        checker.check(augmentation.name());
        augmentation.bonuses().forEach(this::bonus);
        augmentation.fits().forEach(this::kindOfGear);
        checker.refer(NameKind.ITEM, augmentation.item());
    }

    private void bonus(GearBonus bonus) {
        checker.refer(NameKind.STAT, bonus.stat());
        StatCheck.refuseGauge(checker, bonus.stat());
        checker.check(Texts.line(
                ItemWords.ofStat(bonus.stat().value()),
                "a stat on an item's card",
                bonus.stat().source()));
    }

    private void kindOfGear(Located kind) {
        List<String> accepted = catalog.gearSlots().values().stream()
                .map(GearSlot::accepts)
                .distinct()
                .toList();
        if (!accepted.contains(kind.value())) {
            checker.error(
                    "unknownName",
                    kind.source(),
                    "none of the 'gearSlots' accepts '" + kind.value() + "'. "
                            + Spelling.advice(kind.value(), accepted));
        }
    }

    private void table(LootTable table) {
        checker.declare(NameKind.LOOT, table.id());
        table.entries().stream().flatMap(LootReach::names).forEach(name -> checker.refer(NameKind.LOOT, name));
        limit(
                reach.draws(table),
                table.id().source(),
                "the loot table '" + table.id().value() + "'");
    }

    /** A value of the wrong shape is left to the level's load, which knows the field's type. */
    private void placed(EntityDefinition definition) {
        List<YamlEntry> keys = definition.configData().read(config -> config.isMap() ? config.entries() : List.of());
        for (YamlEntry key : keys) {
            YamlValue value = key.value();
            if (value.isMap() && (key.key().equals("contents") || key.key().equals("drops"))) {
                ItemSource.Way way = key.key().equals("drops") ? ItemSource.Way.DROPPED : ItemSource.Way.PLACED;
                value.entries().stream()
                        .filter(each -> !each.key().isBlank())
                        .forEach(each -> source(counted(each), way));
            } else if (value.isList() && key.key().equals("wears")) {
                value.list().forEach(item -> worn(Located.read(item), ItemSource.Way.PLACED));
            }
        }
    }

    private LootEntry counted(YamlEntry each) {
        Located name = new Located(each.key(), each.position());
        String count = each.value().text("");
        if (!count.matches("\\d{1,10}") || Long.parseLong(count) > Integer.MAX_VALUE) {
            checker.error(
                    "badLoot",
                    each.position(),
                    "'%s' needs a count from 0 to %d, not '%s'".formatted(each.key(), Integer.MAX_VALUE, count));
            return entry(name, 1);
        }
        return entry(name, Integer.parseInt(count));
    }

    private void worn(Located name, ItemSource.Way way) {
        checker.refer(NameKind.ITEM, name);
        checker.note(new ItemSource(name.value(), way, name.source()));
        if (catalog.items().containsKey(name.value())
                && catalog.item(name.value()).slot() == null) {
            checker.error(
                    "badItem", name.source(), "the item '" + name.value() + "' has no 'slot', so it cannot be worn");
        }
    }

    private void source(LootEntry entry, ItemSource.Way way) {
        LootReach.names(entry).forEach(name -> checker.refer(NameKind.LOOT, name));
        yields(
                entry,
                way,
                LootReach.names(entry).findFirst().map(Located::source).orElse(SourcePosition.CODE));
    }

    private void yields(LootEntry entry, ItemSource.Way way, SourcePosition where) {
        reach.items(entry).forEach(item -> checker.note(new ItemSource(item, way, where)));
        // An endless table has an error of its own.
        if (Double.isFinite(reach.draws(entry))) {
            limit(reach.draws(entry), where, "this loot");
        }
    }

    private void limit(double draws, SourcePosition where, String subject) {
        if (Double.isInfinite(draws)) {
            checker.error("endlessLoot", where, subject + " never ends, since it leads to a table that holds itself");
        } else if (draws > LootRoller.MAX_DRAWS) {
            checker.error(
                    "badLoot",
                    where,
                    "%s could take %d draws, and the limit is %d"
                            .formatted(subject, (long) draws, LootRoller.MAX_DRAWS));
        }
    }

    private static LootEntry entry(Located name, int count) {
        return new LootEntry(name, List.of(), count, count, 1, 1);
    }
}
