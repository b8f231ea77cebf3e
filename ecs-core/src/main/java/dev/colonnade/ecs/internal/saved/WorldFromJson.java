package dev.colonnade.ecs.internal.saved;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads what {@link WorldToJson} gives, after anyone has edited it. */
public final class WorldFromJson {
    /** An entity's object, and what is read from it before any state. */
    private record Entity(JsonPlace place, long serial, long handle) {
        int slot() {
            return (int) handle;
        }
    }

    private final JsonPlace world;
    private final List<JsonPlace> tables;
    private final List<List<Entity>> entities;
    private final SavedIdentities identities;
    private final SavedIds ids;

    private WorldFromJson(JsonPlace world) {
        this.world = world;
        tables = world.get("tables").list(Function.identity());
        entities = tables.stream()
                .map(table -> table.get("entities")
                        .list(entity -> new Entity(
                                entity,
                                entity.get("serial").int64(),
                                entity.get("handle").int64())))
                .toList();
        List<Entity> inOrder = entities.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(Entity::serial))
                .toList();
        identities = new SavedIdentities(
                world.get("nextSerial").int64(),
                world.get("slots").int32(),
                inOrder.stream().mapToLong(Entity::handle).toArray(),
                inOrder.stream().mapToLong(Entity::serial).toArray(),
                world.get("freeHandles").longs(),
                world.get("givenIds")
                        .list(given -> given.finish(new SavedIdentities.GivenId(
                                given.get("id").text(), given.get("serial").int64()))),
                world.get("firstOwnSerial").int64(),
                world.get("inheritedSerials").longs());
        String name = world.get("name").text();
        ids = world.blamed(() -> {
            identities.check();
            return new SavedIds(name, identities);
        });
    }

    public static SavedWorld of(JsonPlace world) {
        return new WorldFromJson(world).read();
    }

    private SavedWorld read() {
        JsonPlace resources = world.get("resources");
        SavedWorld read = new SavedWorld(
                world.get("name").text(),
                new SavedWorld.Time(
                        world.get("tick").int64(),
                        world.get("seed").parsed(HexFormat::fromHexDigitsToLong),
                        world.get("random").parsed(HexFormat::fromHexDigitsToLong),
                        world.get("mark").int64(),
                        world.get("started").int64()),
                new SavedWorld.Population(
                        identities,
                        IntStream.range(0, tables.size()).mapToObj(this::table).toList(),
                        relations()),
                resources.finish(rows(parts(resources), resources.get("fields"), List.of(resources.get("state")))),
                new SavedWorld.Pending(
                        queue(world.get("queue")),
                        queue(world.get("inbox")),
                        world.get("systems").list(this::system)),
                new SavedServices(
                        new TreeMap<>(
                                world.get("services").map(service -> service.parsed(Base64.getDecoder()::decode))),
                        new TreeMap<>(),
                        false));
        return world.finish(world.blamed(read::checked));
    }

    private SavedTable table(int index) {
        JsonPlace table = tables.get(index);
        List<JsonPlace> states = entities.get(index).stream()
                .map(entity -> entity.place().get("state"))
                .toList();
        int[] slots = entities.get(index).stream().mapToInt(Entity::slot).toArray();
        return table.finish(
                new SavedTable(table.get("class").text(), slots, rows(parts(table), table.get("fields"), states)));
    }

    /** Comes after the tables. */
    private SavedRelations relations() {
        SavedRelations.Builder relatives = new SavedRelations.Builder();
        entities.stream().flatMap(List::stream).forEach(entity -> {
            JsonPlace place = entity.place();
            if (!place.get("id").text().equals(ids.idInSlot(entity.slot()))) {
                throw place.get("id")
                        .refusal("must be '" + ids.idInSlot(entity.slot()) + "', as its serial and the givenIds say");
            }
            place.find("tags").ifPresent(tags -> relatives.tags(entity.slot(), tags.list(JsonPlace::text)));
            for (long child : place.find("children")
                    .map(all -> all.list(id -> id.parsed(ids::find)))
                    .orElse(List.of())) {
                relatives.child((int) child, entity.slot());
            }
            place.finish(entity);
        });
        return relatives.build();
    }

    private SavedQueue queue(JsonPlace queue) {
        Map<String, List<JsonPlace>> byType = new HashMap<>();
        List<SavedQueue.Entry> entries = queue.get("events").list(event -> {
            byType.computeIfAbsent(event.get("type").text(), _ -> new ArrayList<>())
                    .add(event.get("payload"));
            return event.finish(new SavedQueue.Entry(
                    event.get("type").text(),
                    event.get("heard").flag(),
                    event.get("targeted").flag(),
                    event.get("target").int64(),
                    event.get("sender").int64(),
                    event.get("senderSerial").int64()));
        });
        JsonPlace types = queue.get("types");
        SortedMap<String, SavedRows> payloads = new TreeMap<>();
        byType.forEach((type, all) -> payloads.put(type, rows(List.of(), types.get(type), all)));
        return queue.finish(new SavedQueue(entries, payloads));
    }

    private SavedSystem system(JsonPlace system) {
        return system.finish(new SavedSystem(
                system.get("name").text(),
                system.get("mark").int64(),
                system.get("enabled").flag(),
                new TreeMap<>(system.get("logs").map(JsonPlace::longs)),
                new TreeMap<>(system.get("mail").map(this::queue))));
    }

    private static List<SavedRows.Part> parts(JsonPlace owner) {
        return owner.get("parts")
                .list(part -> part.finish(new SavedRows.Part(
                        part.get("name").text(),
                        part.get("derived").flag(),
                        part.get("marks").longs())));
    }

    private SavedRows rows(List<SavedRows.Part> parts, JsonPlace fields, List<JsonPlace> states) {
        Map<String, Form> forms = fields.map(form -> form.parsed(FormParser::parse));
        Map<String, ValueWriter> writers = new HashMap<>();
        forms.keySet().forEach(path -> writers.put(path, new ValueWriter(ids)));
        for (JsonPlace state : states) {
            Set<String> given = new HashSet<>();
            read(state, "", (path, place) -> {
                Form form = forms.get(path);
                if (form == null) {
                    return false;
                } else if (!given.add(path)) {
                    throw place.refusal("is given twice");
                }
                return place.blamed(() -> {
                    Objects.requireNonNull(writers.get(path)).tree(form, place.value());
                    return true;
                });
            });
            if (given.size() < forms.size()) {
                throw state.refusal("lacks "
                        + forms.keySet().stream()
                                .filter(path -> !given.contains(path))
                                .toList());
            }
        }
        List<Column> columns = new ArrayList<>();
        forms.forEach((path, form) -> columns.add(
                new Column(path, form, Objects.requireNonNull(writers.get(path)).toBytes())));
        return new SavedRows(states.size(), parts, columns);
    }

    /** Offers each member of a bag as a leaf, and goes into those that are not one. */
    private static void read(JsonPlace bag, String prefix, BiPredicate<String, JsonPlace> leaf) {
        bag.map(Function.identity()).forEach((key, member) -> {
            if (leaf.test(prefix + key, member)) {
                return;
            } else if (!(member.value() instanceof Map)) {
                throw member.refusal("is not among the fields");
            }
            read(member, prefix + key + ".", leaf);
        });
    }
}
