package dev.colonnade.benchmarks.contender;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;

/** Artemis-odb with plain components. */
final class ArtemisWorld extends AbstractArtemisWorld {
    /** Artemis creates components by reflection, so they are public. */
    public static class Vector extends Component {
        float x;
        float y;
        float z;

        final void set(float newX, float newY, float newZ) {
            x = newX;
            y = newY;
            z = newZ;
        }
    }

    public static final class Position extends Vector {}

    public static final class Velocity extends Vector {}

    private static final class Movement extends BaseEntitySystem {
        Movement() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            IntBag entities = subscription.getEntities();
            int[] ids = entities.getData();
            float dt = world.getDelta();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.set(position.x + velocity.x * dt, position.y + velocity.y * dt, position.z + velocity.z * dt);
            }
        }
    }

    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);

    ArtemisWorld(int count) {
        super(count, new Movement(), Position.class, Velocity.class);
    }

    @Override
    void initialize(int id, int n) {
        positions.get(id).set(n, n + 1, n + 2);
        velocities.get(id).set(Workload.VX, Workload.VY, Workload.VZ);
    }

    @Override
    public double sumPositions() {
        double sum = 0;
        for (int id : ids) {
            Position position = positions.get(id);
            sum += position.x + position.y + position.z;
        }
        return sum;
    }
}
