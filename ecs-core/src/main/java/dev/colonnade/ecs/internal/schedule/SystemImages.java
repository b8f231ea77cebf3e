package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.event.EventExport;
import dev.colonnade.ecs.internal.event.EventImport;
import dev.colonnade.ecs.internal.event.Mailbox;
import dev.colonnade.ecs.internal.saved.SavedQueue;
import dev.colonnade.ecs.internal.saved.SavedSystem;
import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Converts between what a {@link Scheduler} keeps in an image and in a save. */
public final class SystemImages {
    private SystemImages() {}

    public static List<SavedSystem> read(Image.Reader image, EventExport events) {
        List<SavedSystem> systems = new ArrayList<>();
        for (int left = image.readInt(); left > 0; left--) {
            SavedSystem system = new SavedSystem(
                    image.readObject(String.class),
                    image.readLong(),
                    image.readLong() != 0,
                    new TreeMap<>(),
                    new TreeMap<>());
            for (int backlogs = image.readInt(); backlogs > 0; backlogs--) {
                String name = image.readObject(String.class);
                if (name.startsWith(Mailbox.PREFIX)) {
                    system.mail().put(name.substring(Mailbox.PREFIX.length()), events.of(image));
                } else {
                    long[] entities = new long[image.readInt()];
                    image.readLongs(entities, entities.length);
                    system.logs().put(name, entities);
                }
            }
            system.mail().values().removeIf(queue -> queue.entries().isEmpty());
            system.logs().values().removeIf(entities -> entities.length == 0);
            systems.add(system);
        }
        return systems;
    }

    /** Writes what the scheduler restores. What waited for a system goes if the system has gone, or no longer asks for it. */
    public static void write(List<SavedSystem> systems, Scheduler game, EventImport events, Image image) {
        List<SavedSystem> kept = systems.stream()
                .filter(system -> game.systemNames().contains(system.name()))
                .toList();
        image.writeLong(kept.size());
        for (SavedSystem saved : kept) {
            ScheduledSystem system = game.named(saved.name());
            image.writeObject(saved.name());
            // To a system that fills what saves leave out, everything is new.
            image.writeLong(system.writesUnsaved() ? 0 : saved.mark());
            image.writeLong(saved.enabled() ? 1 : 0);
            image.writeLong(system.backlogNames().size());
            for (String name : system.backlogNames()) {
                image.writeObject(name);
                SavedQueue mail = name.startsWith(Mailbox.PREFIX)
                        ? saved.mail().get(name.substring(Mailbox.PREFIX.length()))
                        : null;
                if (mail != null) {
                    events.write(mail, image);
                } else {
                    long[] entities = name.startsWith(Mailbox.PREFIX)
                            ? new long[0]
                            : saved.logs().getOrDefault(name, new long[0]);
                    image.writeLong(entities.length);
                    image.writeLongs(entities, entities.length);
                }
            }
        }
    }
}
