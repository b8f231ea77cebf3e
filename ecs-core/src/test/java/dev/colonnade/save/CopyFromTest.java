package dev.colonnade.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CopyFromTest {
    @Component
    record Friends(List<Friend> friends, String motto) {}

    record Friend(@EntityRef long who, int trust) {}

    @Resource
    record Hero(@EntityRef long entity, int gold) {}

    @Test
    void aFamilyComesOverWithItsIdsTagsComponentsAndReferences() {
        try (Simulation town = build("town");
                Simulation cave = build("cave")) {
            long stranger = town.spawn(Mover.class);
            long pet = town.spawn(Mover.class, new Position(1, 2, 3));
            long hero = town.spawn(Soldier.class, new Health(7));
            town.setParent(pet, hero);
            town.setParent(hero, stranger);
            town.addTag(pet, "loyal");
            town.add(hero, new Friends(List.of(new Friend(pet, 9), new Friend(stranger, 1)), "Onward"));
            town.setResource(new Hero(hero, 30));

            long copy = cave.copyFrom(town, new long[] {hero}, List.of(Hero.class))[0];

            long petCopy = cave.find("town-2");
            assertThat(cave.entityCount()).isEqualTo(2);
            assertThat(cave.id(copy)).isEqualTo("town-3");
            assertThat(cave.parentOf(copy)).isEqualTo(Entities.NONE);
            assertThat(cave.state(petCopy)).isEqualTo(town.state(pet));
            assertThat(cave.get(copy, Health.class)).isEqualTo(new Health(7));
            assertThat(cave.get(copy, Friends.class))
                    .isEqualTo(new Friends(List.of(new Friend(petCopy, 9), new Friend(Entities.NONE, 1)), "Onward"));
            assertThat(cave.resource(Hero.class)).isEqualTo(new Hero(copy, 30));
        }
    }

    @Test
    void anIdThatIsTakenOrRetiredGivesWayToAMintedOne() {
        try (Simulation town = build("town");
                Simulation twin = build("town")) {
            long[] soldiers = Fixtures.soldiers(town, 2);
            twin.despawn(Fixtures.soldiers(twin, 2)[0]);

            assertThat(LongStream.of(twin.copyFrom(town, soldiers, List.of())).mapToObj(twin::id))
                    .containsExactly("town-3", "town-4");
        }
    }

    @Test
    void aFailureHalfWayLeavesTheStateAsItWas() {
        try (Simulation town = build("town");
                Simulation cave =
                        Simulation.builder("cave").entityClasses(Mover.class).build()) {
            long[] roots = {town.spawn(Mover.class), town.spawn(Soldier.class)};
            long hash = cave.stateHash();

            Fixtures.assertRefused(
                    () -> cave.copyFrom(town, roots, List.of()), "Soldier is not among the entity classes");
            assertThat(cave.stateHash()).isEqualTo(hash);
        }
    }

    private static Simulation build(String name) {
        return Simulation.builder(name)
                .entityClasses(Mover.class, Soldier.class)
                .resource(new Hero(Entities.NONE, 0))
                .build();
    }
}
