package dev.colonnade.identity;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnDestroy;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FamilyTest {
    /** What happens when a relative is despawned. */
    static final class Wake {
        final List<String> mourned = new ArrayList<>();
        BiConsumer<Self, MournedOps> rite = (_, _) -> {};
    }

    @Behavior
    static final class Mourned {
        @OnDestroy
        void mourn(Self self, MournedOps relatives, @Writes Wake wake) {
            wake.rite.accept(self, relatives);
            wake.mourned.add(self.id());
        }

        @Op
        void leave(Self self) {
            self.setParent(Entities.NONE);
        }
    }

    @EntityClass(behaviors = Mourned.class)
    interface Relative {}

    static final class Births {
        @EachEntity
        static void bear(long soldier, HealthView health, Commands commands) {
            long child = commands.spawn(Mover.class);
            commands.setParent(child, soldier);
            commands.addTag(child, "of " + health.points());
            commands.removeTag(soldier, "childless");
        }
    }

    private final Wake wake = new Wake();

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Births.class)
            .entityClasses(Relative.class)
            .service(Wake.class, wake)
            .build();

    private final long root = spawn("root", Entities.NONE);

    @Test
    void childrenAreDespawnedFirstAndOldestFirst() {
        long adopted = spawn("adopted", Entities.NONE);
        long born = spawn("born", root);
        long departed = spawn("departed", root);
        spawn("grandchild", born);
        simulation.setParent(adopted, root);
        simulation.setParent(departed, Entities.NONE);
        assertThat(simulation.childrenOf(root)).containsExactly(adopted, born);

        simulation.despawn(root);

        assertThat(wake.mourned).containsExactly("adopted", "grandchild", "born", "root");
    }

    @Test
    void aCycleOrADeadParentIsRefused() {
        long grandchild = spawn("grandchild", spawn("child", root));
        long dead = spawn("dead", root);
        simulation.despawn(dead);

        assertRefused(() -> simulation.setParent(root, grandchild), "root cannot have the parentID grandchild");
        assertRefused(() -> simulation.setParent(grandchild, grandchild), "its own ancestor");
        assertRefused(() -> simulation.setParent(root, dead), "is not alive");
        assertRefused(() -> spawn("orphan", dead), "is not alive");
        assertThat(simulation.parentOf(root)).isEqualTo(Entities.NONE);
    }

    @Test
    void aChainTenThousandDeepIsDespawnedFromItsEnd() {
        long last = root;
        for (int i = 0; i < 10_000; i++) {
            last = simulation.spawn(new RelativeSpawn().withParent(last));
        }

        simulation.despawn(root);

        assertThat(wake.mourned).hasSize(10_001).startsWith("test-10001").endsWith("test-2", "root");
    }

    @Test
    void aParentThatIsBeingDespawnedTakesNoNewChild() {
        spawn("child", root);
        wake.rite = (_, _) -> assertRefused(() -> spawn("replacement", root), "root is being despawned");

        simulation.despawn(root);

        assertThat(wake.mourned).containsExactly("child", "root");
    }

    @Test
    void aChildThatDespawnsItsGoingParentStillGoesFirst() {
        spawn("child", root);
        wake.rite = (self, _) -> simulation.despawn(self.parent());

        simulation.despawn(root);

        assertThat(wake.mourned).containsExactly("child", "root");
    }

    @Test
    void aChildThatAHookTakesOutOfTheFamilySurvives() {
        spawn("elder", root);
        long younger = spawn("younger", root);
        wake.rite = (_, relatives) -> relatives.leave(younger);

        simulation.despawn(root);

        assertThat(wake.mourned).containsExactly("elder", "root");
    }

    @Test
    void anEntityInAReusedSlotInheritsNoFamily() {
        simulation.despawn(spawn("child", root));

        long stranger = simulation.spawn(Soldier.class);

        assertThat(simulation.parentOf(stranger)).isEqualTo(Entities.NONE);
        assertThat(simulation.childrenOf(root)).isEmpty();
    }

    @Test
    void commandsSetParentsAndTags() {
        long soldier = simulation.spawn(Soldier.class);
        simulation.addTag(soldier, "childless");

        simulation.step();

        assertThat(simulation.hasTag(soldier, "childless")).isFalse();
        assertThat(simulation.childrenOf(soldier))
                .hasSize(1)
                .isEqualTo(simulation.query(Filter.with().tagged("of 100")).toArray());
    }

    private long spawn(String id, long parent) {
        return simulation.spawn(new RelativeSpawn().withId(id).withParent(parent));
    }
}
