package dev.colonnade.benchmarks.contender;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;

/** The crowd on Artemis-odb. Nothing is spawned in a step, so pooled components would change nothing. */
final class ArtemisCrowd implements SteeredCrowd {
    private static final class Walking extends BaseEntitySystem {
        private final PeerSteering steering;

        Walking(int count) {
            super(Aspect.all(PeerAgent.class));
            steering = new PeerSteering(count);
        }

        @Override
        protected void processSystem() {
            ComponentMapper<PeerAgent> agents = world.getMapper(PeerAgent.class);
            IntBag entities = subscription.getEntities();
            int[] ids = entities.getData();
            steering.begin();
            for (int i = 0, size = entities.size(); i < size; i++) {
                steering.gather(i, agents.get(ids[i]));
            }
            steering.separate();
            for (int i = 0, size = entities.size(); i < size; i++) {
                steering.steer(i, agents.get(ids[i]));
            }
        }
    }

    private final World world;
    private final ComponentMapper<PeerAgent> agents;

    ArtemisCrowd(int count) {
        world = new World(new WorldConfiguration().setSystem(new Walking(count)));
        agents = world.getMapper(PeerAgent.class);
        SteeredCrowd.starts(count)
                .forEach(start -> agents.create(world.create()).start(start));
    }

    @Override
    public void step() {
        world.process();
    }

    @Override
    public float[] pose(int agent) {
        return agents.get(agent).pose();
    }
}
