package dev.colonnade.benchmarks.contender;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.Arrays;

/** What Artemis-odb's plain and pooled worlds share: entities come from an archetype, and deletes wait for a flush. */
abstract class AbstractArtemisWorld implements Contender {
    final World world;
    int[] ids;

    private final BaseSystem movement;
    private final Archetype archetype;

    AbstractArtemisWorld(
            int count, BaseSystem movement, Class<? extends Component> position, Class<? extends Component> velocity) {
        this.movement = movement;
        world = new World(new WorldConfiguration().setSystem(movement));
        world.setDelta(Workload.DT);
        archetype = new ArchetypeBuilder().add(position).add(velocity).build(world);
        ids = new int[count];
    }

    /** Gives a new entity the values of number {@code n}. */
    abstract void initialize(int id, int n);

    @Override
    public final void spawnEach() {
        for (int n = 0; n < ids.length; n++) {
            ids[n] = spawn(n);
        }
        flush();
    }

    @Override
    public final void spawnAlike() {
        for (int n = 0; n < ids.length; n++) {
            ids[n] = spawn(0);
        }
        flush();
    }

    @Override
    public final void move() {
        world.process();
    }

    @Override
    public final void replace(int[] numbers) {
        for (int n : numbers) {
            world.delete(ids[n]);
        }
        for (int n : numbers) {
            ids[n] = spawn(n);
        }
        flush();
    }

    @Override
    public final void reorder(int[] order) {
        int[] before = ids;
        ids = Arrays.stream(order).map(n -> before[n]).toArray();
    }

    @Override
    public final int size() {
        return world.getAspectSubscriptionManager()
                .get(Aspect.all())
                .getEntities()
                .size();
    }

    private int spawn(int n) {
        int id = world.create(archetype);
        initialize(id, n);
        return id;
    }

    private void flush() {
        movement.setEnabled(false);
        world.process();
        movement.setEnabled(true);
    }
}
