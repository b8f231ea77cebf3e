package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The binary form of a saved simulation, and of a step's input. The manual's page on save files lays it out. */
public final class WorldBytes {
    private WorldBytes() {}

    public static byte[] of(SavedWorld world) {
        SavedWorld.Population population = world.population();
        long columnBytes = population.tables().stream()
                .flatMap(table -> table.rows().columns().stream())
                .mapToLong(column -> column.values().length)
                .sum();
        ByteSink out = new ByteSink(columnBytes + 24L * population.identities().slotCount() + (1 << 16));
        out.text(world.name());
        SavedWorld.Time time = world.time();
        LongStream.of(time.tick(), time.seed(), time.random(), time.mark(), time.started())
                .forEach(out::int64);
        write(population.identities(), out);
        out.list(population.tables(), table -> {
            out.text(table.className());
            out.ints(table.slots());
            write(table.rows(), out);
        });
        out.ints(population.relations().children());
        out.ints(population.relations().parents());
        out.list(population.relations().tagged(), tagged -> {
            out.list(tagged.tags(), out::text);
            out.ints(tagged.slots());
        });
        write(world.resources(), out);
        write(world.pending().queue(), out);
        write(world.pending().inbox(), out);
        out.list(world.pending().systems(), system -> {
            out.text(system.name());
            out.int64(system.mark());
            out.flag(system.enabled());
            write(system.logs(), out, out::longs);
            write(system.mail(), out, queue -> write(queue, out));
        });
        write(world.services().bytes(), out, out::bytes);
        if (!world.services().trustedCheckpoints().isEmpty()) {
            write(world.services().trustedCheckpoints(), out, out::bytes);
        }
        return out.toBytes();
    }

    public static SavedWorld world(byte[] bytes) {
        ByteSource in = new ByteSource(bytes);
        SavedWorld world = new SavedWorld(
                in.text(),
                new SavedWorld.Time(in.int64(), in.int64(), in.int64(), in.int64(), in.int64()),
                new SavedWorld.Population(
                        identities(in),
                        in.list(() -> new SavedTable(in.text(), in.ints(), rows(in))),
                        new SavedRelations(
                                in.ints(),
                                in.ints(),
                                in.list(() -> new SavedRelations.Tagged(in.list(in::text), in.ints())))),
                rows(in),
                new SavedWorld.Pending(
                        queue(in),
                        queue(in),
                        in.list(() -> new SavedSystem(
                                in.text(), in.int64(), in.flag(), map(in, in::longs), map(in, () -> queue(in))))),
                new SavedServices(
                        map(in, in::bytes), in.remaining() == 0 ? new TreeMap<>() : map(in, in::bytes), false));
        in.checkEnd();
        return world.checked();
    }

    public static byte[] of(SavedQueue input) {
        ByteSink out = new ByteSink(512);
        write(input, out);
        return out.toBytes();
    }

    public static SavedQueue input(byte[] bytes) {
        ByteSource in = new ByteSource(bytes);
        SavedQueue queue = queue(in);
        in.checkEnd();
        queue.check();
        return queue;
    }

    private static void write(SavedIdentities identities, ByteSink out) {
        out.int64(identities.nextSerial());
        out.count(identities.slotCount());
        out.longs(identities.handles());
        out.longs(identities.serials());
        out.longs(identities.free());
        out.list(identities.given(), given -> {
            out.text(given.id());
            out.int64(given.serial());
        });
        out.int64(identities.firstOwn());
        out.longs(identities.inherited());
    }

    private static SavedIdentities identities(ByteSource in) {
        return new SavedIdentities(
                in.int64(),
                in.count(0),
                in.longs(),
                in.longs(),
                in.longs(),
                in.list(() -> new SavedIdentities.GivenId(in.text(), in.int64())),
                in.int64(),
                in.longs());
    }

    private static void write(SavedRows rows, ByteSink out) {
        out.count(rows.count());
        out.list(rows.parts(), part -> {
            out.text(part.name());
            out.flag(part.derived());
            out.longs(part.marks());
        });
        out.list(rows.columns(), column -> {
            out.text(column.path());
            out.text(column.form().text());
            out.bytes(column.values());
        });
    }

    private static SavedRows rows(ByteSource in) {
        return new SavedRows(
                in.count(0),
                in.list(() -> new SavedRows.Part(in.text(), in.flag(), in.longs())),
                in.list(() -> new Column(in.text(), FormParser.parse(in.text()), in.bytes())));
    }

    private static void write(SavedQueue queue, ByteSink out) {
        out.list(queue.entries(), entry -> {
            out.text(entry.type());
            out.flag(entry.heard());
            out.flag(entry.targeted());
            LongStream.of(entry.target(), entry.sender(), entry.senderSerial()).forEach(out::int64);
        });
        write(queue.payloads(), out, rows -> write(rows, out));
    }

    private static SavedQueue queue(ByteSource in) {
        return new SavedQueue(
                in.list(() ->
                        new SavedQueue.Entry(in.text(), in.flag(), in.flag(), in.int64(), in.int64(), in.int64())),
                map(in, () -> rows(in)));
    }

    private static <T> void write(SortedMap<String, T> map, ByteSink out, Consumer<T> writer) {
        out.list(map.entrySet(), entry -> {
            out.text(entry.getKey());
            writer.accept(entry.getValue());
        });
    }

    private static <T> SortedMap<String, T> map(ByteSource in, Supplier<T> reader) {
        SortedMap<String, T> map = new TreeMap<>();
        for (int left = in.count(1); left > 0; left--) {
            String key = in.text();
            if (map.put(key, reader.get()) != null) {
                throw new SaveException("'" + key + "' is listed twice");
            }
        }
        return map;
    }
}
