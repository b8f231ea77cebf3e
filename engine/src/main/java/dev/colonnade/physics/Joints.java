package dev.colonnade.physics;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the solver's joints equal to the {@link Joint} components whose bodies are there, in spawn order. */
final class Joints {
    /** The table of which jointed bodies do not collide grows with the square of this. */
    static final int MAX_JOINTS = 16_384;

    private static final class Link {
        final long entity;
        Joint joint;

        // What the solver's joint was made for.
        @Nullable
        Slot first;

        @Nullable
        Slot second;

        @Nullable
        BodySpec firstSpec;

        @Nullable
        BodySpec secondSpec;

        Link(long entity, Joint joint) {
            this.entity = entity;
            this.joint = joint;
        }
    }

    private final Simulation simulation;
    private final Columns columns;
    private final Slots slots;
    private final Chunks chunks;
    private final Consumer<ChunkView> survey = this::survey;
    private final List<Link> links = new ArrayList<>();
    private List<JointSpec> applied = List.of();
    private boolean stale = true;
    private long slotsRevision;

    // Versions only rise, so any change shows in the newest one or in the number of rows.
    private long newestVersion;
    private int rows;

    Joints(Simulation simulation, Columns columns, Slots slots) {
        this.simulation = simulation;
        this.columns = columns;
        this.slots = slots;
        chunks = simulation.chunks(Filter.with(Joint.class));
    }

    /** Never changed. */
    List<JointSpec> applied() {
        return applied;
    }

    /** The solver has these, for whatever reason, and they are compared with the components before the next step. */
    void assume(List<JointSpec> joints) {
        applied = joints;
        stale = true;
    }

    /** Before a step. */
    void reconcile(Bodies bodies) {
        long versionRead = newestVersion;
        int rowsRead = rows;
        newestVersion = 0;
        rows = 0;
        chunks.forEach(survey);
        stale |= newestVersion != versionRead || rows != rowsRead;
        if (stale) {
            readAll();
        }
        if (stale || (slotsRevision != slots.revision() && haveBodiesChanged())) {
            stale = true;
            links.forEach(link -> bind(link, bodies.origin()));
            apply(bodies);
        }
        stale = false;
        slotsRevision = slots.revision();
    }

    /** Inside a step, lets go of the joints whose entity or body has been despawned in it. */
    void dropDead(Bodies bodies) {
        boolean any = false;
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if (link.first != null && !(simulation.isAlive(link.entity) && hasBodies(link.joint))) {
                link.first = null;
                any = true;
            }
        }
        if (any) {
            apply(bodies);
            stale = true;
        }
    }

    /** After a refusal, which may have come when bodies had been taken away. A snapshot must not have their joints. */
    void dropBodiless(Bodies bodies) {
        assume(applied.stream()
                .filter(joint -> isFilled(joint.first()) && isFilled(joint.second()))
                .toList());
        bodies.solver.setJoints(applied);
    }

    private boolean isFilled(JointSpec.End end) {
        return end.slot() == JointSpec.WORLD || slots.get(end.slot()).isEntity();
    }

    private void survey(ChunkView chunk) {
        rows += chunk.rows();
        newestVersion = Math.max(newestVersion, chunk.version(Joint.class));
    }

    private void readAll() {
        links.clear();
        if (rows > MAX_JOINTS) {
            throw new IllegalArgumentException("Physics takes %d joints, and there are %d".formatted(MAX_JOINTS, rows));
        }
        chunks.forEach(chunk -> {
            for (int row = 0; row < chunk.rows(); row++) {
                links.add(new Link(chunk.entity(row), chunk.get(Joint.class, row)));
            }
        });
        links.sort(Comparator.comparingLong(link -> simulation.serial(link.entity)));
    }

    @SuppressWarnings("ReferenceEquality") // It only saves work: the solver compares them properly.
    private boolean haveBodiesChanged() {
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            boolean same = link.first == null
                    ? !hasBodies(link.joint)
                    : link.first == slots.of(link.joint.first())
                            && link.second == slots.of(link.joint.second())
                            && link.first.spec == link.firstSpec
                            && (link.second == null || link.second.spec == link.secondSpec);
            if (!same) {
                return true;
            }
        }
        return false;
    }

    /** A second body that stayed behind in another level has become {@code NONE}, and is not the world. */
    private boolean hasBodies(Joint joint) {
        boolean inWorld = joint.second() == Entities.NONE
                && (joint.rest().inWorld() || !joint.rest().taken());
        return slots.of(joint.first()) != null && (inWorld || slots.of(joint.second()) != null);
    }

    private void bind(Link link, WorldOrigin origin) {
        link.first = hasBodies(link.joint) ? slots.of(link.joint.first()) : null;
        if (link.first == null) {
            return;
        }
        link.second = slots.of(link.joint.second());
        link.firstSpec = link.first.spec;
        link.secondSpec = link.second == null ? null : link.second.spec;
        try {
            Ranges.check(link.joint);
            if (!link.joint.rest().taken()) {
                link.joint = JointFrames.atRest(link.joint, columns, origin);
                simulation.set(link.entity, link.joint);
            }
        } catch (IllegalArgumentException e) {
            throw Ranges.blame(simulation, link.entity, e);
        }
    }

    private void apply(Bodies bodies) {
        List<JointSpec> specs = new ArrayList<>();
        for (Link link : links) {
            if (link.first != null) {
                int second = link.second == null ? JointSpec.WORLD : link.second.index;
                try {
                    specs.add(JointFrames.specOf(link.entity, link.joint, link.first.index, second, bodies.origin()));
                } catch (IllegalArgumentException e) {
                    throw Ranges.blame(simulation, link.entity, e);
                }
            }
        }
        applied = List.copyOf(specs);
        bodies.solver.setJoints(applied);
    }
}
