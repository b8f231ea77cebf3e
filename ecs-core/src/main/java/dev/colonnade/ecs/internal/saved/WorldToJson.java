package dev.colonnade.ecs.internal.saved;

import static dev.colonnade.ecs.internal.saved.JsonPrinter.object;

import dev.colonnade.ecs.Json;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A saved world as a tree for the {@link JsonPrinter}, entity by entity. {@link WorldFromJson} reads it back exactly. */
public final class WorldToJson {
    private final SavedIds ids;
    private final Map<Integer, List<String>> childrenBySlot = new HashMap<>();
    private final Map<Integer, List<String>> tagsBySlot = new HashMap<>();

    private WorldToJson(SavedWorld world) {
        ids = world.ids();
        SavedRelations relations = world.population().relations();
        for (int i = 0; i < relations.children().length; i++) {
            childrenBySlot
                    .computeIfAbsent(relations.parents()[i], _ -> new ArrayList<>())
                    .add(ids.idInSlot(relations.children()[i]));
        }
        relations.tagged().forEach(set -> IntStream.of(set.slots()).forEach(slot -> tagsBySlot.put(slot, set.tags())));
    }

    public static Object of(SavedWorld world) {
        return new WorldToJson(world).tree(world);
    }

    private Object tree(SavedWorld world) {
        SavedWorld.Time time = world.time();
        SavedIdentities identities = world.population().identities();
        Map<String, @Nullable Object> resources = layout(world.resources());
        resources.put("state", world.resources().bags(ids).get());
        // Many tools round numbers of 64 bits, so the two that use them all are strings.
        return object(
                "name", world.name(),
                "tick", time.tick(),
                "seed", HexFormat.of().toHexDigits(time.seed()),
                "random", HexFormat.of().toHexDigits(time.random()),
                "mark", time.mark(),
                "started", time.started(),
                "nextSerial", identities.nextSerial(),
                "slots", identities.slotCount(),
                "freeHandles", list(identities.free()),
                "givenIds",
                        identities.given().stream()
                                .map(given -> Json.of(object("id", given.id(), "serial", given.serial()))),
                "firstOwnSerial", identities.firstOwn(),
                "inheritedSerials", list(identities.inherited()),
                "tables", world.population().tables().stream().map(this::table),
                "resources", resources,
                "queue", queue(world.pending().queue()),
                "inbox", queue(world.pending().inbox()),
                "systems", world.pending().systems().stream().map(this::system),
                "services", values(world.services().bytes(), Base64.getEncoder()::encodeToString));
    }

    private Object table(SavedTable table) {
        Supplier<Map<String, @Nullable Object>> bags = table.rows().bags(ids);
        Map<String, @Nullable Object> tree = object("class", table.className());
        tree.putAll(layout(table.rows()));
        tree.put("entities", IntStream.of(table.slots()).mapToObj(slot -> entity(slot, bags.get())));
        return tree;
    }

    private Json entity(int slot, Object state) {
        Map<String, @Nullable Object> entity = object(
                "id", ids.idInSlot(slot),
                "serial", ids.serialInSlot(slot),
                "handle", ids.handleInSlot(slot),
                "tags", tagsBySlot.get(slot),
                "children", childrenBySlot.get(slot),
                "state", state);
        entity.values().removeIf(Objects::isNull);
        return Json.of(entity);
    }

    private Object queue(SavedQueue queue) {
        Map<String, Supplier<Map<String, @Nullable Object>>> payloads =
                values(queue.payloads(), rows -> rows.bags(ids));
        return object(
                "types", values(queue.payloads(), WorldToJson::fields),
                "events",
                        queue.entries().stream()
                                .map(entry -> Json.of(object(
                                        "type", entry.type(),
                                        "heard", entry.heard(),
                                        "targeted", entry.targeted(),
                                        "target", entry.target(),
                                        "sender", entry.sender(),
                                        "senderSerial", entry.senderSerial(),
                                        "payload",
                                                Objects.requireNonNull(payloads.get(entry.type()))
                                                        .get()))));
    }

    private Object system(SavedSystem system) {
        Object tree = object(
                "name", system.name(),
                "mark", system.mark(),
                "enabled", system.enabled(),
                "logs", values(system.logs(), WorldToJson::list),
                "mail", values(system.mail(), this::queue));
        return system.mail().isEmpty() ? Json.of(tree) : tree;
    }

    private static Map<String, @Nullable Object> layout(SavedRows rows) {
        return object(
                "parts",
                        rows.parts().stream()
                                .map(part -> Json.of(object(
                                        "name", part.name(), "derived", part.derived(), "marks", list(part.marks())))),
                "fields", fields(rows));
    }

    private static Json fields(SavedRows rows) {
        Map<String, String> fields = new LinkedHashMap<>();
        rows.columns().forEach(column -> fields.put(column.path(), column.form().text()));
        return Json.of(fields);
    }

    private static List<Long> list(long[] values) {
        return LongStream.of(values).boxed().toList();
    }

    private static <A, B> Map<String, B> values(SortedMap<String, A> map, Function<A, B> change) {
        Map<String, B> changed = new LinkedHashMap<>();
        map.forEach((key, value) -> changed.put(key, change.apply(value)));
        return changed;
    }
}
