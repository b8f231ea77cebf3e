package dev.colonnade.simulation;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.internal.saved.Fitting;
import dev.colonnade.ecs.internal.saved.SavedServices;
import dev.colonnade.storage.internal.Image;
import java.lang.foreign.MemorySegment;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The services of a simulation that join its snapshots. Each is saved as the room that it asked for and what it used. */
final class SnapshottedServices {
    private final List<Class<?>> types = new ArrayList<>();
    private final List<Snapshotted> services = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    SnapshottedServices(Map<Class<?>, Object> all) {
        Set<Snapshotted> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Class<?> type : all.keySet().stream()
                .sorted(Comparator.comparing(Class::getName))
                .toList()) {
            if (all.get(type) instanceof Snapshotted service && seen.add(service)) {
                types.add(type);
                services.add(service);
                names.add(service.savedName());
            }
        }
    }

    /** Never changed. */
    List<Class<?>> types() {
        return types;
    }

    /** In the order of {@link #types}. Never changed. */
    List<String> names() {
        return names;
    }

    void checkSame(List<Class<?>> saved) {
        if (!saved.equals(types)) {
            throw new IllegalArgumentException(
                    "The snapshot holds the services %s, and the simulation has %s. Give both the same."
                            .formatted(saved, types));
        }
    }

    void save(Image image, List<Checkpointed.@Nullable Checkpoint> checkpoints) {
        for (int i = 0; i < services.size(); i++) {
            save(i, image);
            checkpoints.add(services.get(i) instanceof Checkpointed service ? service.checkpoint() : null);
        }
    }

    /** Writes what {@link #restore} reads. A service that the save lacks stays as it is. */
    void write(Map<String, byte[]> saved, Fitting fitting, Image image) {
        saved.keySet().stream()
                .filter(name -> !names.contains(name))
                .forEach(name -> fitting.refuse(
                        "The service '" + name + "'", "the game no longer has it. Rename or drop it in a migration."));
        for (int i = 0; i < services.size(); i++) {
            byte[] bytes = saved.get(names.get(i));
            if (bytes == null) {
                save(i, image);
            } else {
                image.writeLong(bytes.length);
                image.writeBytes(MemorySegment.ofArray(bytes), 0, bytes.length);
                image.writeLong(bytes.length);
            }
        }
    }

    /** Adds a checkpoint or null for each service. */
    void readCheckpoints(SavedServices saved, List<Checkpointed.@Nullable Checkpoint> checkpoints) {
        for (int i = 0; i < services.size(); i++) {
            byte[] bytes = saved.trustedCheckpoints().get(names.get(i));
            try {
                checkpoints.add(
                        bytes != null && services.get(i) instanceof Checkpointed service
                                ? service.readCheckpoint(ByteBuffer.wrap(bytes).asReadOnlyBuffer())
                                : null);
            } catch (BufferUnderflowException e) {
                throw cutShort(i, e);
            }
        }
    }

    void restore(Image.Reader image, List<Checkpointed.@Nullable Checkpoint> checkpoints) {
        for (int i = 0; i < services.size(); i++) {
            try {
                services.get(i).restore(read(image).asByteBuffer());
            } catch (BufferUnderflowException e) {
                throw cutShort(i, e);
            }
            if (services.get(i) instanceof Checkpointed service) {
                service.resume(checkpoints.get(i));
            }
        }
    }

    /** The bytes of the next service. */
    static MemorySegment read(Image.Reader image) {
        return image.readSlice(image.readLong()).asSlice(0, image.readLong());
    }

    private SaveException cutShort(int index, BufferUnderflowException cause) {
        return new SaveException(
                "The service '" + names.get(index) + "' needs more bytes than were saved for it.", cause);
    }

    private void save(int index, Image image) {
        String name = types.get(index).getSimpleName();
        int room = services.get(index).snapshotBytes();
        if (room < 0) {
            throw new IllegalStateException(name + ".snapshotBytes() gave " + room);
        }
        image.writeLong(room);
        ByteBuffer out = image.writeSlice(room).asByteBuffer();
        try {
            services.get(index).save(out);
        } catch (BufferOverflowException e) {
            throw new IllegalStateException(
                    "%s saved more than the %d bytes that its snapshotBytes() gave".formatted(name, room), e);
        }
        image.writeLong(out.position());
    }
}
