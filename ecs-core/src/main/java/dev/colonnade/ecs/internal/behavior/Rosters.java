package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.internal.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulation's rosters. Hooks that concern the same classes share one. */
final class Rosters {
    private final World world;
    private final Map<BitSet, Roster> byClasses = new HashMap<>();
    private final List<Roster> all = new ArrayList<>();
    private final Roster[][] byClass;

    Rosters(World world, int classCount) {
        this.world = world;
        byClass = new Roster[classCount][0];
    }

    /** The roster of the entity classes whose indices pass a test. */
    Roster of(IntPredicate includes) {
        BitSet classes = new BitSet();
        IntStream.range(0, byClass.length).filter(includes).forEach(classes::set);
        return byClasses.computeIfAbsent(classes, this::create);
    }

    void add(long entity, int classIndex) {
        for (Roster roster : byClass[classIndex]) {
            roster.add(entity, classIndex);
        }
    }

    void invalidate() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).invalidate();
        }
    }

    private Roster create(BitSet classes) {
        Roster roster = new Roster(world, classes);
        all.add(roster);
        classes.stream()
                .forEach(index -> byClass[index] = Stream.concat(Stream.of(byClass[index]), Stream.of(roster))
                        .toArray(Roster[]::new));
        return roster;
    }
}
