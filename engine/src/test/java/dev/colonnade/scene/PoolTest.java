package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PoolTest {
    @Component
    record Calibre(int size) {}

    @Pooled(size = 3000)
    @EntityClass(components = Tint.class)
    interface Bullet extends SceneEntity {}

    @EntityClass(components = Calibre.class)
    interface Shell extends Bullet {}

    @EntityClass
    interface Rock extends SceneEntity {}

    private final AtomicInteger loads = new AtomicInteger();
    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))));

    @AutoClose
    private final Simulation simulation = SceneSetup.addTo(
                    Simulation.builder("range").entityClasses(Bullet.class, Shell.class, Rock.class), scene)
            .build();

    private final SceneFrames frames = new SceneFrames(simulation);
    private final Pool pool = simulation.service(EntityMeshes.class).pool();

    PoolTest() {
        MeshSource counted = _ -> Mesh.of(Shapes.sphere(loads.incrementAndGet()), Material.of(Color.WHITE));
        scene.draw(SceneEntity.class, counted);
        scene.draw(Shell.class, Calibre.class, _ -> counted);
    }

    @Test
    void aPooledMeshOutlivesItsEntitiesAndAnotherDoesNot() {
        for (int round = 0; round < 3; round++) {
            spawnDrawAndDespawn(Bullet.class, 1);
        }
        assertThat(loads).hasValue(1);

        for (int round = 0; round < 3; round++) {
            spawnDrawAndDespawn(Rock.class, 1);
        }
        assertThat(loads).hasValue(4);
        assertThat(loadedMeshes()).isOne();
    }

    @Test
    void despawnsFillThePoolUpToItsCapAndSpawnsTakeFromIt() {
        spawnDrawAndDespawn(Bullet.class, 5000);
        assertThat(pool.size(Bullet.class)).isEqualTo(3000);

        simulation.spawnMany(Bullet.class, 100);
        assertThat(pool.size(Bullet.class)).isEqualTo(2900);
        assertThat(pool.size(Rock.class)).isZero();
    }

    @Test
    void prewarmingLoadsTheMeshAndTakesTheMemoryAheadAndLeavesTheStateAlone() {
        long hash = simulation.stateHash();
        pool.prewarm(Bullet.class, 2000);
        pool.prewarm(Bullet.class, Integer.MAX_VALUE);
        frames.awaitMeshes();
        long bytes = simulation.memoryBytes();
        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertThat(pool.size(Bullet.class)).isEqualTo(3000);

        simulation.spawnMany(Bullet.class, 3000);

        assertThat(Drawn.in(frames.frame(0))).hasSize(3000);
        assertThat(loads).hasValue(1);
        assertThat(simulation.memoryBytes()).isEqualTo(bytes);
    }

    @Test
    void aSetIsPrewarmedForOneState() {
        pool.prewarm(Shell.class, 5, new Calibre(9));
        frames.awaitMeshes();

        simulation.spawn(Shell.class, new Calibre(9));
        simulation.spawn(Shell.class, new Calibre(10));
        frames.awaitMeshes();

        assertThat(loads).hasValue(2);
        assertThat(pool.size(Shell.class)).isEqualTo(4);
    }

    @Test
    void clearingFreesOneClassOrAllAndSparesTheLiving() {
        spawnDrawAndDespawn(Shell.class, 10);
        simulation.spawn(Shell.class);
        spawnDrawAndDespawn(Bullet.class, 3000);
        long bytes = simulation.offHeapBytes();

        pool.clear(Bullet.class);
        assertThat(List.of(pool.size(Bullet.class), pool.size(Shell.class))).containsExactly(0, 9);
        assertThat(loadedMeshes()).isOne();
        assertThat(simulation.offHeapBytes()).isLessThan(bytes);

        pool.clearAll();
        assertThat(pool.size(Shell.class)).isZero();
        assertThat(Drawn.in(frames.frame(0))).hasSize(1);
    }

    @Test
    void aReusedSetCarriesNothingOverFromItsLastOwner() {
        long parent = simulation.spawn(Rock.class, new Position(50, 0, 0), new Visibility(false));
        long last = simulation.spawn(Bullet.class, new Position(9, 9, 9), new Scale(3, 3, 3), new Tint(1, 0, 0));
        simulation.setParent(last, parent);
        simulation.addTag(last, "old");
        simulation.step();
        frames.awaitMeshes();
        int slot = simulation.slotOf(last);
        simulation.despawn(last);
        assertThat(pool.size(Bullet.class)).isOne();

        long next = simulation.spawn(Bullet.class);

        assertThat(simulation.slotOf(next)).isEqualTo(slot);
        assertThat(simulation.tags(next)).isEmpty();
        Drawn drawn = Drawn.in(frames.frame(0)).getFirst();
        assertThat(drawn).isEqualTo(new Drawn(drawn.mesh(), new Matrix4f(), new Matrix4f(), Color.WHITE));
    }

    @Test
    void aPrewarmThatCouldNotWorkIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.prewarm(Rock.class, 1))
                .withMessageContaining("@Pooled");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.prewarm(Shell.class, 1))
                .withMessageContaining("Calibre");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.prewarm(Bullet.class, 1, new Calibre(1)))
                .withMessageContaining("does not depend");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.prewarm(Bullet.class, -1))
                .withMessageContaining("-1");
    }

    private void spawnDrawAndDespawn(Class<?> entityClass, int count) {
        long[] entities = new long[count];
        simulation.spawnMany(entityClass, entities);
        frames.awaitMeshes();
        simulation.despawnMany(entities, count);
        frames.frame(0);
    }

    private long loadedMeshes() {
        return frames.frame(0).meshes().stream()
                .filter(mesh -> !mesh.parts().isEmpty())
                .count();
    }
}
