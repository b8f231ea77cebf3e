package dev.colonnade.vulkan.internal.particle;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.Texture;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.KeySort;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.agrona.collections.IntArrayList;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One view's alpha-blended particles, from far to near. Those that share a texture, or have none, are sorted together into a run
 * that is one draw, and the runs go by their mean depths. An entry is a batch's number above a particle's.
 */
final class ParticleOrder {
    private static final int PARTICLE_BITS = Integer.numberOfTrailingZeros(ParticleBatch.MAX_PARTICLES);

    private final GpuParticles particles;
    private final ViewUniform view;
    private final StreamBuffer stream;
    private final KeySort byDepth = new KeySort();
    private final KeySort runOrder = new KeySort();
    private final IntArrayList entries = new IntArrayList();
    private final BitSet taken = new BitSet();
    private final Vector3f back = new Vector3f();

    // For each run: one of its batches, and the end of its entries.
    private final IntArrayList runBatches = new IntArrayList();
    private final IntArrayList runEnds = new IntArrayList();

    ParticleOrder(Scope scope, Gpu gpu, GpuParticles particles, ViewUniform view) {
        this.particles = particles;
        this.view = view;
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    StreamBuffer stream() {
        return stream;
    }

    /** Comes after the view's and the particles' own updates. */
    void prepare() {
        List<? extends ParticleBatch> batches = particles.batches();
        runBatches.clear();
        runEnds.clear();
        runOrder.clear();
        taken.clear();
        long count = 0;
        for (int i = 0; i < batches.size(); i++) {
            count += isSorted(batches.get(i)) ? batches.get(i).count() : 0;
        }
        MemorySegment target = stream.rewrite(Math.max(1, count) * Integer.BYTES);
        view.camera().rotation().transform(back.set(0, 0, 1));
        for (int i = 0, end = 0; i < batches.size(); i++) {
            if (isSorted(batches.get(i)) && !taken.get(i)) {
                end = addRun(i, target, end);
            }
        }
        runOrder.sort(runs());
    }

    int runs() {
        return runEnds.size();
    }

    /** Here and below, {@code place} counts the runs from the farthest. */
    ParticleLook look(int place) {
        return particles.batches().get(runBatches.getInt(runOrder.item(place))).look();
    }

    int start(int place) {
        int run = runOrder.item(place);
        return run == 0 ? 0 : runEnds.getInt(run - 1);
    }

    int end(int place) {
        return runEnds.getInt(runOrder.item(place));
    }

    static int entry(int batch, int particle) {
        return (batch << PARTICLE_BITS) | particle;
    }

    private boolean isSorted(ParticleBatch batch) {
        return batch.look().blend() == ParticleLook.Blend.ALPHA && (batch.look().layers() & view.layers()) != 0;
    }

    private int addRun(int firstBatch, MemorySegment target, int start) {
        List<? extends ParticleBatch> batches = particles.batches();
        Texture texture = batches.get(firstBatch).look().texture().orElse(null);
        byDepth.clear();
        entries.clear();
        double depths = 0;
        for (int i = firstBatch; i < batches.size(); i++) {
            if (isSorted(batches.get(i))
                    && Objects.equals(batches.get(i).look().texture().orElse(null), texture)) {
                taken.set(i);
                depths += add(i);
            }
        }
        byDepth.sort(entries.size());
        for (int place = 0; place < entries.size(); place++) {
            target.setAtIndex(JAVA_INT, (long) start + place, entries.getInt(byDepth.item(place)));
        }
        runBatches.addInt(firstBatch);
        runEnds.addInt(start + entries.size());
        runOrder.add(farthestFirst((float) (depths / entries.size())));
        return start + entries.size();
    }

    /** Returns the sum of their depths. */
    private double add(int number) {
        ParticleBatch batch = particles.batches().get(number);
        MemorySegment xs = batch.column(ParticleBatch.POSITION);
        MemorySegment ys = batch.column(ParticleBatch.POSITION + 1);
        MemorySegment zs = batch.column(ParticleBatch.POSITION + 2);
        Vector3fc eye = view.camera().position();
        int first = entry(number, particles.first(number));
        double depths = 0;
        for (int row = 0; row < batch.count(); row++) {
            float depth = back.x * (eye.x() - xs.getAtIndex(JAVA_FLOAT, row))
                    + back.y * (eye.y() - ys.getAtIndex(JAVA_FLOAT, row))
                    + back.z * (eye.z() - zs.getAtIndex(JAVA_FLOAT, row));
            byDepth.add(farthestFirst(depth));
            entries.addInt(first + row);
            depths += depth;
        }
        return depths;
    }

    /** The bits of floats that are not negative rise as the floats do. */
    private static int farthestFirst(float depth) {
        return ~Float.floatToRawIntBits(Math.max(depth, 0f));
    }
}
