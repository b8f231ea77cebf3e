package dev.colonnade.benchmarks.contender;

import dev.dominion.ecs.api.Dominion;
import java.util.List;

/** The crowd on Dominion, with a query that skips the entity objects. */
final class DominionCrowd implements SteeredCrowd {
    static {
        System.setProperty("dominion.show-banner", "false");
    }

    private final Dominion dominion = Dominion.create();
    private final PeerSteering steering;
    private final List<PeerAgent> agents;

    DominionCrowd(int count) {
        steering = new PeerSteering(count);
        agents = SteeredCrowd.starts(count).stream()
                .map(start -> new PeerAgent().start(start))
                .toList();
        // Dominion iterates from the newest, and the order decides which way two on one spot part.
        agents.reversed().forEach(dominion::createEntity);
    }

    @Override
    public void step() {
        steering.begin();
        int index = 0;
        for (PeerAgent agent : dominion.findCompositionsWith(PeerAgent.class)) {
            steering.gather(index++, agent);
        }
        steering.separate();
        index = 0;
        for (PeerAgent agent : dominion.findCompositionsWith(PeerAgent.class)) {
            steering.steer(index++, agent);
        }
    }

    @Override
    public float[] pose(int agent) {
        return agents.get(agent).pose();
    }

    @Override
    public void close() {
        dominion.close();
    }
}
