package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.gameplay.item.internal.config.Augmentation;
import dev.colonnade.gameplay.item.internal.config.GearBonus;
import dev.colonnade.gameplay.item.internal.config.GearSlot;
import dev.colonnade.gameplay.item.internal.config.InventoryConfig;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemLook;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.LootEntry;
import dev.colonnade.gameplay.item.internal.config.LootTable;
import dev.colonnade.gameplay.item.internal.config.ResourceType;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The keys {@code items}, {@code gearSlots}, {@code augmentations}, {@code resources}, {@code lootTables} and {@code inventory}. */
final class ItemReader {
    private static final int MAX = Integer.MAX_VALUE;

    private ItemReader() {}

    static ItemCatalog read(YamlMap game, Asset file) {
        return new ItemCatalog(
                byId(game.get("items"), (id, value) -> item(id, value, file)),
                byId(game.get("gearSlots"), ItemReader::gearSlot),
                byId(game.get("augmentations"), ItemReader::augmentation),
                byId(game.get("resources"), (id, value) -> resource(id, value, file)),
                byId(
                        game.get("lootTables"),
                        (id, value) -> new LootTable(id, Values.list(value, entry -> entry(entry, false)))),
                outfit(game.get("inventory").map()));
    }

    private static <T> Map<String, T> byId(YamlValue section, BiFunction<Located, YamlValue, T> reader) {
        Map<String, T> all = new LinkedHashMap<>();
        Values.named(section, (id, value) -> Map.entry(id.value(), reader.apply(id, value)))
                .forEach(each -> all.put(each.getKey(), each.getValue()));
        return all;
    }

    private static ItemType item(Located id, YamlValue value, Asset file) {
        YamlMap keys = value.map();
        TextLine name = name("items", id, value);
        Located slot = Values.optional(keys.get("slot"), Located::read);
        Script onUse = ScriptReader.script(keys.get("onUse"));
        if (keys.get("reusable").isPresent() && onUse.isEmpty()) {
            keys.get("reusable").error("needs an 'onUse'");
        }
        return new ItemType(
                id,
                name,
                description(name, keys),
                look(keys, file),
                whole(keys.get("stackSize"), 1, MAX, slot == null ? 99 : 1),
                slot,
                Values.named(keys.get("bonuses"), ItemReader::bonus),
                whole(keys.get("augmentationSlots"), 0, ItemType.MAX_AUGMENTATIONS, 0),
                onUse,
                keys.get("reusable").flag(false),
                keys.get("givenByCode").flag(false));
    }

    private static ResourceType resource(Located id, YamlValue value, Asset file) {
        YamlMap keys = value.map();
        TextLine name = name("resources", id, value);
        return new ResourceType(
                id, name, description(name, keys), look(keys, file), whole(keys.get("max"), 1, MAX, MAX));
    }

    private static GearSlot gearSlot(Located id, YamlValue value) {
        return new GearSlot(
                id, name("gearSlots", id, value), value.map().get("accepts").text(id.value()));
    }

    private static Augmentation augmentation(Located id, YamlValue value) {
        YamlMap keys = value.map();
        return new Augmentation(
                id,
                name("augmentations", id, value),
                Values.named(
                        keys.get("bonuses"), (stat, amount) -> new GearBonus(stat, amount(amount), amount(amount))),
                Values.optional(keys.get("item"), Located::read),
                Values.list(keys.get("fits"), Located::read));
    }

    private static InventoryConfig outfit(YamlMap keys) {
        return new InventoryConfig(
                whole(keys.get("bagSize"), 1, InventoryConfig.MAX_BAG_SIZE, InventoryConfig.DEFAULTS.bagSize()),
                Values.named(keys.get("contents"), (name, value) -> {
                    int count = (int) value.whole(0, MAX);
                    return new LootEntry(name, List.of(), count, count, 1, 1);
                }),
                Values.list(keys.get("wears"), Located::read),
                keys.get("notices").flag(true));
    }

    private static LootEntry entry(YamlValue value, boolean isChoice) {
        if (!value.isMap()) {
            return new LootEntry(Located.read(value), List.of(), 1, 1, 1, 1);
        }
        YamlMap keys = value.map();
        Located name = Values.optional(keys.get("name"), Located::read);
        List<LootEntry> choices = Values.list(keys.get("oneOf"), choice -> entry(choice, true));
        if (name != null && !choices.isEmpty()) {
            keys.get("oneOf").error("cannot stand beside a 'name'");
        } else if (name == null && choices.isEmpty() && !isChoice) {
            value.error("has an entry that needs a 'name' or a 'oneOf'");
        }
        if (keys.get("weight").isPresent() && !isChoice) {
            keys.get("weight").error("counts only in a 'oneOf'. Use 'chance' here.");
        }
        List<Integer> count = range(keys.get("count"), end -> whole(end, 0, MAX, 1));
        return new LootEntry(
                choices.isEmpty() ? name : null,
                choices,
                count.getFirst(),
                count.getLast(),
                Values.between(keys.get("chance"), 0, 1, 1),
                Values.positive(keys.get("weight"), 1));
    }

    private static GearBonus bonus(Located stat, YamlValue value) {
        List<Float> ends = range(value, ItemReader::amount);
        return new GearBonus(stat, ends.getFirst(), ends.getLast());
    }

    private static float amount(YamlValue value) {
        return value.isPresent() ? Values.between(value, -GearBonus.LIMIT, GearBonus.LIMIT, 0) : value.number();
    }

    /** One number, or {@code [low, high]}. The result is in order even after an error. */
    private static <N extends Comparable<N>> List<N> range(YamlValue value, Function<YamlValue, N> reader) {
        List<N> ends = value.isList() ? Values.list(value, reader) : List.of(reader.apply(value));
        if (value.isList() && (ends.size() != 2 || ends.getFirst().compareTo(ends.getLast()) > 0)) {
            value.error("must be a number or a range from low to high, such as [2, 5]");
            return List.of(ends.isEmpty() ? reader.apply(value) : ends.getFirst());
        }
        return ends;
    }

    private static int whole(YamlValue value, int min, int max, int otherwise) {
        return value.isPresent() ? (int) value.whole(min, max) : otherwise;
    }

    /** A definition with no name is called by its ID. */
    private static TextLine name(String section, Located id, YamlValue value) {
        TextLine line = LineReader.read(value, "name", section + "." + id.value(), "");
        String words = line.source().isEmpty() ? id.value() : line.source();
        return new TextLine(line.id(), line.isIdGiven(), words, line.place(), "", line.note(), line.position());
    }

    private static TextLine description(TextLine name, YamlMap keys) {
        String suffix = ".description";
        YamlValue text = keys.get("description");
        return new TextLine(
                name.id() + suffix,
                name.isIdGiven(),
                text.text(""),
                name.place() + suffix,
                "",
                name.note(),
                name.position());
    }

    private static ItemLook look(YamlMap keys, Asset file) {
        return new ItemLook(
                Values.optional(keys.get("icon"), icon -> new Located(Values.path(icon, file), icon.position())),
                keys.has("color") ? HudReader.argb(keys.get("color")) : 0,
                keys.get("model").isPresent() ? model(keys.get("model"), file) : "",
                Values.choice(keys.get("rarity"), Rarity.COMMON));
    }

    private static String model(YamlValue value, Asset file) {
        String text = Located.read(value).value();
        try {
            if (MeshConfig.of(text).path().isEmpty()) {
                return text;
            }
            int node = text.contains("#") ? text.indexOf('#') : text.length();
            String found = Values.path(text.substring(0, node), value, file) + text.substring(node);
            var _ = MeshConfig.of(found);
            return found;
        } catch (IllegalArgumentException | AssetException e) {
            value.error("is refused: " + e.getMessage());
            return "";
        }
    }
}
