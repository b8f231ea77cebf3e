package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.template.RefTarget;
import java.util.ArrayList;
import java.util.List;

/** Native objects that are freed together, the last first. */
final class Owned implements AutoCloseable {
    private final List<JoltPhysicsObject> objects = new ArrayList<>();

    <T extends JoltPhysicsObject> T add(T object) {
        objects.add(object);
        return object;
    }

    /** For an object that counts its references, and is freed with the last. */
    <T extends RefTarget> T hold(T target) {
        objects.add(target.toRef());
        return target;
    }

    @Override
    public void close() {
        while (!objects.isEmpty()) {
            objects.removeLast().close();
        }
    }
}
