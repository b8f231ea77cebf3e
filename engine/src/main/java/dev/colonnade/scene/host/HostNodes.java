package dev.colonnade.scene.host;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Collects what a {@link HostScene} should show, and then tells it what differs. It shares the host's models among its nodes. */
@SuppressWarnings("ReferenceEquality") // Comparing meshes by value would walk every part.
final class HostNodes<M, N> {
    /** A model of the host's, and how many nodes have it. */
    private final class Shared {
        final Mesh mesh;
        final M model;
        int nodes;

        Shared(Mesh mesh) {
            this.mesh = mesh;
            model = host.load(mesh);
            idle.add(this);
        }
    }

    /** One entity or placed mesh. */
    final class Item {
        private final long entity;
        private final Matrix4f world = new Matrix4f();
        private @Nullable Mesh mesh;
        private @Nullable Shared shared;
        private @Nullable N node;
        private boolean changed;

        private Item(long entity) {
            this.entity = entity;
        }

        void show(Mesh wanted, Matrix4f at) {
            if (mesh != wanted || !world.equals(at)) {
                world.set(at);
                change(wanted);
            }
        }

        void hide() {
            if (mesh != null) {
                change(null);
            }
        }

        private void change(@Nullable Mesh wanted) {
            mesh = wanted;
            if (!changed) {
                changed = true;
                changes.add(this);
            }
        }

        private void removeIfOutdated() {
            N outdated = node;
            if (outdated != null && shared != null && shared.mesh != mesh) {
                node = null;
                if (--shared.nodes == 0) {
                    idle.add(shared);
                }
                shared = null;
                host.remove(outdated);
            }
        }

        private void addAndMove() {
            if (mesh != null) {
                if (node == null) {
                    Shared model = models.computeIfAbsent(mesh, load);
                    node = host.add(model.model, entity);
                    model.nodes++;
                    shared = model;
                }
                host.move(node, world);
            }
            changed = false;
        }
    }

    private final HostScene<M, N> host;
    private final Function<Mesh, Shared> load = Shared::new;
    private final IdentityHashMap<Mesh, Shared> models = new IdentityHashMap<>();
    private final List<Item> changes = new ArrayList<>();
    private final List<Shared> idle = new ArrayList<>();
    private boolean telling;

    HostNodes(HostScene<M, N> host) {
        this.host = host;
    }

    Item newItem(long entity) {
        return new Item(entity);
    }

    void checkNotTelling() {
        if (telling) {
            throw new IllegalStateException("A SceneMirror cannot be updated or closed by its own HostScene.");
        }
    }

    /** Removals come first, since a new entity may have the handle of one that went. If the host throws, the next call goes on. */
    void tellHost() {
        telling = true;
        try {
            for (int i = 0; i < changes.size(); i++) {
                changes.get(i).removeIfOutdated();
            }
            addAndMoveAll();
            unloadIdle();
        } finally {
            telling = false;
        }
    }

    private void addAndMoveAll() {
        int done = 0;
        try {
            for (; done < changes.size(); done++) {
                changes.get(done).addAndMove();
            }
        } catch (RuntimeException | Error e) {
            // It goes last, so that a mesh which the host can never take does not hold up the others.
            changes.subList(0, done).clear();
            Collections.rotate(changes, -1);
            throw e;
        }
        changes.clear();
    }

    private void unloadIdle() {
        while (!idle.isEmpty()) {
            Shared unused = idle.removeLast();
            if (unused.nodes == 0 && models.remove(unused.mesh, unused)) {
                host.unload(unused.model);
            }
        }
    }
}
