package dev.colonnade.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedReferencesTest {
    @Component
    record Foe(@EntityRef long entity) {}

    @EntityClass(components = Foe.class)
    interface Duellist {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCycleResolvesAndAReferenceToTheDeadStaysDeadThoughItsSlotIsTaken(boolean json) {
        SimulationBuilder game = Simulation.builder("duel").entityClasses(Duellist.class);
        try (Simulation saved = game.build();
                Simulation loaded = game.build()) {
            long first = saved.spawn(Duellist.class);
            saved.set(first, new Foe(saved.spawn(Duellist.class, new Foe(first))));
            long fallen = saved.spawn(Duellist.class);
            saved.spawn(Duellist.class, new Foe(fallen));
            saved.despawn(fallen);
            assertThat(saved.slotOf(saved.spawn(Duellist.class))).isEqualTo(2);
            SaveGame save = Saves.of(saved);

            loaded.load((json ? Saves.readJson(Saves.json(save)) : Saves.read(Saves.bytes(save))).running());

            assertThat(foeOf(loaded, "duel-1")).isEqualTo(loaded.find("duel-2"));
            assertThat(foeOf(loaded, "duel-2")).isEqualTo(loaded.find("duel-1"));
            assertThat(loaded.isAlive(foeOf(loaded, "duel-4"))).isFalse();
        }
    }

    private static long foeOf(Simulation simulation, String id) {
        return simulation.get(simulation.find(id), Foe.class).entity();
    }
}
