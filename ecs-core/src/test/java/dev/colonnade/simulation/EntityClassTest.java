package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Velocity;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EntityClassTest {
    @EntityClass(components = Shield.class)
    interface Guard extends Soldier {
        Health HEALTH = new Health(30);
        Shield SHIELD = new Shield(5);
    }

    @EntityClass
    interface Patrol extends Soldier, Mover {}

    @EntityClass(name = "Boss")
    interface Captain extends Guard, Patrol {
        Shield BETTER_SHIELD = new Shield(50);
    }

    @EntityClass(name = "Soldier")
    interface Impostor {}

    @Component("health")
    record Vigour(int points) {}

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder().entityClasses(Guard.class, Captain.class).build();

    @Test
    void componentsStartWithTheirDefaultsOrZero() {
        assertThat(simulation.get(simulation.spawn(Soldier.class), Health.class))
                .isEqualTo(Health.DEFAULTS);
        assertThat(simulation.get(simulation.spawn(Mover.class), Position.class))
                .isEqualTo(new Position(0, 0, 0));
    }

    @Test
    void aClassInheritsComponentsAndTheNearestStartingValues() {
        long captain = simulation.spawn(Captain.class);

        assertThat(simulation.get(captain, Health.class)).isEqualTo(Guard.HEALTH);
        assertThat(simulation.get(captain, Shield.class)).isEqualTo(Captain.BETTER_SHIELD);
        assertThat(simulation.has(captain, Velocity.class)).isTrue();
        assertThat(simulation.classOf(captain)).isEqualTo(Captain.class);
    }

    @Test
    void valuesGivenAtSpawnApplyToThatEntityAlone() {
        long special = simulation.spawn(Guard.class, new Health(1), new Frozen());
        long plain = simulation.spawn(Guard.class);

        assertThat(simulation.get(special, Health.class)).isEqualTo(new Health(1));
        assertThat(simulation.get(special, Shield.class)).isEqualTo(Guard.SHIELD);
        assertThat(simulation.get(plain, Health.class)).isEqualTo(Guard.HEALTH);
        assertThat(simulation.has(plain, Frozen.class)).isFalse();
    }

    @Test
    void aFilterByClassMatchesItsDescendants() {
        long guard = simulation.spawn(Guard.class);
        long captain = simulation.spawn(Captain.class);
        long soldier = simulation.spawn(Soldier.class);

        assertThat(simulation.query(Filter.with(Guard.class)).toArray()).containsExactlyInAnyOrder(guard, captain);
        assertThat(simulation
                        .query(Filter.with(Soldier.class).without(Patrol.class))
                        .toArray())
                .containsExactlyInAnyOrder(guard, soldier);
    }

    @Test
    void theRegistryListsClassesByTheirDeclaredNames() {
        assertThat(simulation.entityClasses().keySet()).containsExactly("Boss", "Guard", "Mover", "Soldier");
        assertThat(simulation.entityClasses()).containsEntry("Boss", Captain.class);
    }

    @Test
    void namesakesAreRefused() {
        assertRefused(
                Fixtures.builder().entityClasses(Impostor.class)::build,
                "Impostor are both named 'Soldier'. Rename one");
        assertRefused(
                () -> simulation.spawn(Mover.class, new Vigour(1)),
                "Vigour are both named 'health'. Rename one: @Component(");
    }
}
