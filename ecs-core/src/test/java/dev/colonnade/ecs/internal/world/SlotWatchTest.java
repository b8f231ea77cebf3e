package dev.colonnade.ecs.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.fixture.Soldier;
import org.agrona.collections.IntArrayList;
import org.junit.jupiter.api.Test;

class SlotWatchTest {
    @Test
    void aFewChangesAllOverALargeWorldListOnlyTheirSlotsAndThoseOfTheRowsThatMoved() {
        try (World world = new World("wide", 0, 1L << 30)) {
            world.archetypes().register(Soldier.class);
            long[] soldiers = new long[50_000];
            world.spawner().spawnMany(Soldier.class, new Record[0], soldiers.length, soldiers);
            SlotWatch watch = new SlotWatch();
            world.identity().watch(watch);
            watch.drainTo(new IntArrayList());

            world.despawner().despawn(soldiers[7]);
            world.despawner().despawn(soldiers[30_000]);
            IntArrayList listed = new IntArrayList();
            watch.drainTo(listed);

            assertThat(listed).containsExactlyInAnyOrder(7, 30_000, 49_999, 49_998);
        }
    }
}
