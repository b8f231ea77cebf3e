package dev.colonnade.simulation;

import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.storage.Image;
import java.lang.foreign.MemorySegment;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The services of a simulation that join its snapshots. Each is saved as the room that it asked for and what it used. */
final class SnapshottedServices {
    private final List<Class<?>> types = new ArrayList<>();
    private final List<Snapshotted> services = new ArrayList<>();

    SnapshottedServices(Map<Class<?>, Object> all) {
        Set<Snapshotted> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Class<?> type : all.keySet().stream()
                .sorted(Comparator.comparing(Class::getName))
                .toList()) {
            if (all.get(type) instanceof Snapshotted service && seen.add(service)) {
                types.add(type);
                services.add(service);
            }
        }
    }

    /** Never changed. */
    List<Class<?>> types() {
        return types;
    }

    void checkSame(List<Class<?>> saved) {
        if (!saved.equals(types)) {
            throw new IllegalArgumentException(
                    "The snapshot holds the services %s, and the simulation has %s. Give both the same."
                            .formatted(saved, types));
        }
    }

    void save(Image image) {
        for (int i = 0; i < services.size(); i++) {
            int room = services.get(i).snapshotBytes();
            if (room < 0) {
                throw new IllegalStateException(types.get(i).getSimpleName() + ".snapshotBytes() gave " + room);
            }
            image.writeLong(room);
            ByteBuffer out = image.writeSlice(room).asByteBuffer();
            try {
                services.get(i).save(out);
            } catch (BufferOverflowException e) {
                throw new IllegalStateException(
                        "%s saved more than the %d bytes that its snapshotBytes() gave"
                                .formatted(types.get(i).getSimpleName(), room),
                        e);
            }
            image.writeLong(out.position());
        }
    }

    void restore(Image.Reader image) {
        for (int i = 0; i < services.size(); i++) {
            services.get(i).restore(read(image).asByteBuffer());
        }
    }

    /** The bytes of the next service. */
    static MemorySegment read(Image.Reader image) {
        return image.readSlice(image.readLong()).asSlice(0, image.readLong());
    }
}
