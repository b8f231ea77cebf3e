package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.Mailbox;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.Backlog;
import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that piles up for one system between its runs. Its threads share them. */
final class Backlogs {
    private final List<Backlog> all = new ArrayList<>();
    private final Map<EventType, Mailbox> mailboxes = new HashMap<>();

    void add(Backlog backlog) {
        all.add(backlog);
    }

    Mailbox mailbox(EventType type, SimulationEvents events) {
        return mailboxes.computeIfAbsent(type, _ -> {
            Mailbox mailbox = events.mailbox(type);
            all.add(mailbox);
            return mailbox;
        });
    }

    List<String> names() {
        return all.stream().map(Backlog::name).toList();
    }

    void startRun() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).startRun();
        }
    }

    void clear() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).clear();
        }
    }

    void save(Image image) {
        image.writeLong(all.size());
        for (int i = 0; i < all.size(); i++) {
            image.writeObject(all.get(i).name());
            all.get(i).save(image);
        }
    }

    /** Those that this system does not have are passed over. */
    void restore(Image.Reader image) {
        for (int left = image.readInt(); left > 0; left--) {
            String name = image.readObject(String.class);
            Backlog backlog = null;
            // Two parameters can have backlogs of one name, and each image then goes to the first that is still empty.
            for (int i = all.size() - 1; i >= 0; i--) {
                if (all.get(i).name().equals(name) && all.get(i).isEmpty()) {
                    backlog = all.get(i);
                }
            }
            if (backlog == null) {
                image.skip(Long.BYTES * image.readLong());
            } else {
                backlog.restore(image);
            }
        }
    }

    void hash(String systemName, Hasher hasher) {
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).isEmpty()) {
                hasher.add(systemName);
                hasher.add(i);
                all.get(i).hash(hasher);
            }
        }
    }
}
