package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.Vec3;
import dev.colonnade.physics.shape.Shape;
import java.util.HashMap;
import java.util.Map;

/** Jolt's shapes, one for all equal ones, for as long as a slot has them. */
final class ShapeCache implements AutoCloseable {

    static final class Entry {
        final Shape shape;
        final ShapeRefC made;
        final Vec3 centerOfMass;
        private int users;

        private Entry(Shape shape) {
            this.shape = shape;
            made = ShapeMaker.make(shape);
            centerOfMass = made.getCenterOfMass();
        }
    }

    private final Map<Shape, Entry> entries = new HashMap<>();

    Entry acquire(Shape shape) {
        Entry entry = entries.computeIfAbsent(shape, Entry::new);
        entry.users++;
        return entry;
    }

    void release(Entry entry) {
        if (--entry.users == 0) {
            entries.remove(entry.shape);
            entry.made.close();
        }
    }

    @Override
    public void close() {
        entries.values().forEach(entry -> entry.made.close());
        entries.clear();
    }
}
