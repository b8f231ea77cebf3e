package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.internal.behavior.BehaviorType.Hook;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.Gate;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Image;
import java.util.stream.Stream;

/** Runs the hooks of an entity's first step. Serials rise in spawn order, so one number says who has had them. */
public final class Newcomers {
    private final Behaviors behaviors;
    private final World world;
    private final Roster roster;
    private final int[][] starters;
    private final boolean hasHooks;

    /** Entities with a lower serial have had their first step. */
    private long started;

    private long startingBelow;
    private int present;

    Newcomers(Behaviors behaviors) {
        this.behaviors = behaviors;
        world = behaviors.world();
        starters = behaviors.compositions().stream()
                .map(composition -> composition.with(Hook.START))
                .toArray(int[][]::new);
        roster = behaviors.rosters().of(entityClass -> starters[entityClass].length > 0);
        hasHooks = Stream.of(starters).anyMatch(hooks -> hooks.length > 0);
    }

    public void save(Image image) {
        image.writeLong(started);
    }

    public void restore(Image.Reader image) {
        started = image.readLong();
    }

    public void hash(Hasher hasher) {
        if (hasHooks) {
            hasher.add(started);
        }
    }

    void beginStep() {
        present = roster.beginWalk();
        startingBelow = world.nextSerial();
    }

    void endStep() {
        roster.endWalk();
    }

    void start() {
        if (present > 0 && started < startingBelow) {
            Frame frame = behaviors.push(Gate.Phase.BEHAVING);
            try {
                for (int index = firstNewcomer(frame); index < present; index++) {
                    if (roster.visit(index, frame)) {
                        start(frame);
                    }
                }
            } finally {
                behaviors.pop();
            }
        }
        started = startingBelow;
    }

    private int firstNewcomer(Frame frame) {
        int index = present;
        while (index > 0 && (!roster.visit(index - 1, frame) || world.serial(frame.entity()) >= started)) {
            index--;
        }
        return index;
    }

    private void start(Frame frame) {
        for (int behavior : starters[frame.classIndex()]) {
            try {
                if (behaviors.isEnabled(behavior)) {
                    frame.runner(behavior).start();
                }
            } catch (RuntimeException | Error e) {
                throw frame.failure(behavior, e);
            }
            if (frame.isGone()) {
                return;
            }
        }
    }
}
