package dev.colonnade.net.client;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Stops all logic among the replicas but what only shows things. */
final class Presentation {
    /** The engine's, by the names of their classes. A simulation need not have them. */
    private static final Set<String> ENGINES =
            Set.of("SceneTransforms", "AnimationSystems", "Animator", "EmitterClocks", "Emitting", "SoundBehavior");

    private Presentation() {}

    /** Returns what is wrong, if one of the game's names is of no system or behavior. */
    static Optional<String> keepOnly(Set<String> games, Simulation replicas) {
        Set<String> known = new TreeSet<>(replicas.systems().names());
        replicas.enableBehaviors(behavior -> {
            known.add(behavior.getSimpleName());
            return ENGINES.contains(behavior.getSimpleName()) || games.contains(behavior.getSimpleName());
        });
        for (String system : replicas.systems().names()) {
            String owner = system.substring(0, system.lastIndexOf('.'));
            known.add(owner);
            replicas.systems()
                    .setEnabled(system, ENGINES.contains(owner) || games.contains(owner) || games.contains(system));
        }
        return games.stream()
                .filter(name -> !known.contains(name))
                .sorted()
                .findFirst()
                .map(name -> "keepRunning names '%s', which is no system or behavior of '%s'. %s"
                        .formatted(name, replicas.name(), Spelling.advice(name, known)));
    }
}
