package dev.colonnade.benchmarks.contender;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;

/** The crowd on Ashley, with a component mapper and an indexed loop over a family. */
final class AshleyCrowd implements SteeredCrowd {
    private final Engine engine = new Engine();
    private final ComponentMapper<PeerAgent> agents = ComponentMapper.getFor(PeerAgent.class);
    private final ImmutableArray<Entity> family =
            engine.getEntitiesFor(Family.all(PeerAgent.class).get());
    private final PeerSteering steering;

    AshleyCrowd(int count) {
        steering = new PeerSteering(count);
        SteeredCrowd.starts(count).forEach(start -> engine.addEntity(new Entity().add(new PeerAgent().start(start))));
    }

    @Override
    public void step() {
        steering.begin();
        for (int i = 0; i < family.size(); i++) {
            steering.gather(i, agents.get(family.get(i)));
        }
        steering.separate();
        for (int i = 0; i < family.size(); i++) {
            steering.steer(i, agents.get(family.get(i)));
        }
    }

    @Override
    public float[] pose(int agent) {
        return agents.get(family.get(agent)).pose();
    }
}
