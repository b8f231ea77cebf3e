package dev.colonnade.simulation;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.ecs.internal.event.EventExport;
import dev.colonnade.ecs.internal.saved.SavedServices;
import dev.colonnade.ecs.internal.saved.SavedWorld;
import dev.colonnade.ecs.internal.schedule.SystemImages;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WorldCopier;
import dev.colonnade.ecs.internal.world.WorldExport;
import dev.colonnade.storage.internal.Image;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Turns a snapshot into a saved world, through a world that runs nothing. It reads what {@link Core#save} writes. */
final class SnapshotExport {
    private static final System.Logger LOG = System.getLogger(SaveGame.class.getName());

    private SnapshotExport() {}

    static SavedWorld of(Snapshot snapshot) {
        Image.Reader image = snapshot.reader();
        WorldCopier copier = WorldCopier.scratch(image);
        try (World world = copier.world()) {
            copier.restore(image);
            SavedServices services = services(snapshot, image);
            EventExport events = new EventExport(image.readObject(List.class));
            var pending = new SavedWorld.Pending(events.of(image), events.of(image), SystemImages.read(image, events));
            long started = image.readLong();
            copier.restoreMarks(image);
            warnOfUndeclared(world, snapshot.summary().declared());

            var time = new SavedWorld.Time(
                    world.tick(),
                    world.seed(),
                    world.random().state(),
                    world.storage().clock().mark(),
                    started);
            WorldExport export = new WorldExport(world);
            return new SavedWorld(world.name(), time, export.population(), export.resources(), pending, services);
        }
    }

    private static SavedServices services(Snapshot snapshot, Image.Reader image) {
        SortedMap<String, byte[]> services = new TreeMap<>();
        SortedMap<String, byte[]> checkpoints = new TreeMap<>();
        List<String> names = snapshot.summary().serviceNames();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (services.put(name, SnapshottedServices.read(image).toArray(JAVA_BYTE)) != null) {
                throw new IllegalStateException(
                        "Two services would be saved as '" + name + "'. Give one another savedName().");
            }
            Checkpointed.Checkpoint checkpoint = snapshot.checkpoints().get(i);
            if (checkpoint != null) {
                checkpoints.put(name, checkpoint.toBytes());
            }
        }
        return new SavedServices(services, checkpoints, true);
    }

    private static void warnOfUndeclared(World world, Set<String> declared) {
        world.records().addable().forEach((name, type) -> {
            if (!type.isDerived() && !declared.contains(name)) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "The save holds the component " + type + ", which a newly started game does not know."
                                + " It will not load until you name it in the builder's components(...).");
            }
        });
    }
}
