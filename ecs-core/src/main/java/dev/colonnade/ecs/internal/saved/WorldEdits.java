package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A migration's changes to one simulation. Each replaces the immutable world with another. */
public final class WorldEdits {
    private SavedWorld world;

    public WorldEdits(SavedWorld world) {
        this.world = world;
    }

    public SavedWorld world() {
        return world;
    }

    /** The live entities keep the IDs that the old name gave them. */
    public void rename(String name) {
        SavedIdentities was = world.population().identities();
        SavedIds ids = world.ids();
        Set<Long> hasGiven =
                was.given().stream().map(SavedIdentities.GivenId::serial).collect(Collectors.toSet());
        List<SavedIdentities.GivenId> given = new ArrayList<>(was.given());
        for (int rank = 0; rank < was.handles().length; rank++) {
            if (!hasGiven.contains(was.serials()[rank])) {
                given.add(new SavedIdentities.GivenId(ids.idInSlot((int) was.handles()[rank]), was.serials()[rank]));
            }
        }
        var identities = new SavedIdentities(
                was.nextSerial(),
                was.slotCount(),
                was.handles(),
                was.serials(),
                was.free(),
                given,
                was.firstOwn(),
                was.inherited());
        var population = new SavedWorld.Population(
                identities, world.population().tables(), world.population().relations());
        world = new SavedWorld(name, world.time(), population, world.resources(), world.pending(), world.services());
    }

    public void editTables(UnaryOperator<SavedTable> change) {
        SavedWorld.Population was = world.population();
        setPopulation(new SavedWorld.Population(
                was.identities(), was.tables().stream().map(change).toList(), was.relations()));
    }

    /** Their slots wait for reuse, so references to them stay dead. */
    public void dropClass(String className) {
        SavedWorld.Population population = world.population();
        BitSet gone = new BitSet();
        population.tables().stream()
                .filter(table -> table.className().equals(className))
                .flatMapToInt(table -> IntStream.of(table.slots()))
                .forEach(gone::set);
        SavedIdentities was = population.identities();
        int[] kept = IntStream.range(0, was.handles().length)
                .filter(rank -> !gone.get((int) was.handles()[rank]))
                .toArray();
        LongStream freed = LongStream.of(was.handles())
                .filter(handle -> gone.get((int) handle) && handle >> Integer.SIZE < Integer.MAX_VALUE);
        setPopulation(new SavedWorld.Population(
                new SavedIdentities(
                        was.nextSerial(),
                        was.slotCount(),
                        IntStream.of(kept)
                                .mapToLong(rank -> was.handles()[rank])
                                .toArray(),
                        IntStream.of(kept)
                                .mapToLong(rank -> was.serials()[rank])
                                .toArray(),
                        LongStream.concat(LongStream.of(was.free()), freed).toArray(),
                        was.given(),
                        was.firstOwn(),
                        was.inherited()),
                population.tables().stream()
                        .filter(table -> !table.className().equals(className))
                        .toList(),
                population.relations().without(gone)));
    }

    public void editResources(UnaryOperator<SavedRows> change) {
        world = new SavedWorld(
                world.name(),
                world.time(),
                world.population(),
                change.apply(world.resources()),
                world.pending(),
                world.services());
    }

    public void editEvents(String type, UnaryOperator<SavedRows> change) {
        editQueues(
                queue -> {
                    SortedMap<String, SavedRows> payloads = new TreeMap<>(queue.payloads());
                    payloads.computeIfPresent(type, (_, rows) -> change.apply(rows));
                    return new SavedQueue(queue.entries(), payloads);
                },
                UnaryOperator.identity());
    }

    /** Drops them if {@code to} is null. */
    public void renameEvent(String from, @Nullable String to) {
        editQueues(queue -> queue.retype(from, to), mail -> renamed(mail, from, to));
    }

    /** Drops it if {@code to} is null. */
    public void renameService(String from, @Nullable String to) {
        SavedServices was = world.services();
        world = world.with(
                new SavedServices(renamed(was.bytes(), from, to), renamed(was.checkpoints(), from, to), was.trusted()));
    }

    private void setPopulation(SavedWorld.Population population) {
        world = new SavedWorld(
                world.name(), world.time(), population, world.resources(), world.pending(), world.services());
    }

    private void editQueues(UnaryOperator<SavedQueue> change, UnaryOperator<SortedMap<String, SavedQueue>> changeMail) {
        SavedWorld.Pending was = world.pending();
        List<SavedSystem> systems = new ArrayList<>();
        for (SavedSystem system : was.systems()) {
            SortedMap<String, SavedQueue> mail = new TreeMap<>(system.mail());
            mail.replaceAll((_, queue) -> change.apply(queue));
            systems.add(new SavedSystem(
                    system.name(), system.mark(), system.enabled(), system.logs(), changeMail.apply(mail)));
        }
        var pending = new SavedWorld.Pending(change.apply(was.queue()), change.apply(was.inbox()), systems);
        world = new SavedWorld(
                world.name(), world.time(), world.population(), world.resources(), pending, world.services());
    }

    private static <T> SortedMap<String, T> renamed(SortedMap<String, T> map, String from, @Nullable String to) {
        SortedMap<String, T> copy = new TreeMap<>(map);
        T moved = copy.remove(from);
        if (moved != null && to != null && copy.put(to, moved) != null) {
            throw new SaveException("'%s' cannot become '%s', which the save has already".formatted(from, to));
        }
        return copy;
    }
}
