package dev.colonnade.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.behavior.Play.Actor;
import dev.colonnade.behavior.Play.Cue;
import dev.colonnade.behavior.Play.Dancer;
import dev.colonnade.behavior.Play.Part;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Shield;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hooks spawn, despawn, adopt and reshape at random in mid-pass, and a plain model does the same. */
class RandomBehaviorsTest {
    private static final class Model {
        String line = "";
        long parent;
        boolean shielded;
    }

    private final Random random = new Random(0);
    private final Map<Long, Model> models = new LinkedHashMap<>();
    private final List<Long> spawned = new ArrayList<>();
    private final List<Long> due = new ArrayList<>();
    private final Play play = new Play();

    @AutoClose
    private final Simulation simulation = play.build();

    @ParameterizedTest(name = "seed {0}, {1} entities")
    @CsvSource({"1, 5", "2, 40", "3, 300", "4, 2500"})
    void theSimulationAgreesWithAPlainModel(long seed, int population) {
        random.setSeed(seed);
        play.on("update", cue -> {
            while (!models.containsKey(due.getLast())) {
                due.removeLast();
            }
            assertThat(cue.self().entity()).isEqualTo(due.removeLast());
            act(cue);
        });
        for (int step = 0; step < 10_000 / population; step++) {
            while (models.size() < population) {
                spawn(Entities.NONE);
            }
            due.addAll(List.copyOf(models.keySet()).reversed());

            simulation.step();

            assertThat(due).noneMatch(models::containsKey);
            due.clear();
            assertAgrees();
        }
    }

    private void act(Cue cue) {
        long self = cue.self().entity();
        Model model = models.get(self);
        long other = spawned.get(spawned.size() - 1 - random.nextInt(Math.min(spawned.size(), 2 * models.size())));
        switch (random.nextInt(8)) {
            case 0 -> spawn(random.nextBoolean() ? self : Entities.NONE);
            case 1 -> despawn(self);
            case 2 -> despawn(other);
            case 3, 4 -> {
                cue.self().add(new Shield(1));
                model.shielded = true;
            }
            case 5 -> {
                assertThat(cue.self().remove(Shield.class)).isEqualTo(model.shielded);
                model.shielded = false;
            }
            default -> {
                if (models.containsKey(other)) {
                    cue.leads().perform(other, this::act);
                }
            }
        }
        assertThat(cue.part().line()).isEqualTo(model.line);
        model.line = Long.toString(random.nextLong() >> random.nextInt(64));
        cue.part().line(model.line);
    }

    private void spawn(long parent) {
        Model model = new Model();
        model.parent = parent;
        long entity = parent == Entities.NONE
                ? simulation.spawn(random.nextBoolean() ? Actor.class : Dancer.class)
                : simulation.spawn(new ActorSpawn().withParent(parent));
        models.put(entity, model);
        spawned.add(entity);
    }

    private void despawn(long entity) {
        assertThat(simulation.despawn(entity)).isEqualTo(models.containsKey(entity));
        forget(entity);
    }

    private void forget(long entity) {
        if (models.remove(entity) != null) {
            models.keySet().stream()
                    .filter(child -> models.get(child).parent == entity)
                    .toList()
                    .forEach(this::forget);
        }
    }

    private void assertAgrees() {
        assertThat(LongStream.of(simulation
                                .query(Filter.with())
                                .sortBySpawnOrder()
                                .toArray())
                        .boxed()
                        .toList())
                .isEqualTo(List.copyOf(models.keySet()));
        models.forEach((entity, model) -> {
            assertThat(simulation.get(entity, Part.class).line()).isEqualTo(model.line);
            assertThat(simulation.has(entity, Shield.class)).isEqualTo(model.shielded);
            assertThat(simulation.parentOf(entity)).isEqualTo(model.parent);
        });
    }
}
