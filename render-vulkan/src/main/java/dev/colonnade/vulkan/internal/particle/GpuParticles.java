package dev.colonnade.vulkan.internal.particle;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.mesh.Color;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * A frame's particles, as {@code particle.vert} reads them: the looks of all batches, and then each column of all particles.
 *
 * <pre>
 * look:  shape, columns, rows, stretch | the colours', alphas' and growth's counts, 0 | 8 * rgb | 8 alphas | 8 growths
 * </pre>
 */
public final class GpuParticles {
    /** The shape of a look that has a texture. */
    private static final int TEXTURED = -1;

    private static final int LOOK_FLOATS = 8 + 5 * ParticleLook.MAX_KEYS;

    private final RenderContext context;
    private final StreamBuffer stream;
    private final Sprites sprites;
    private final int[] firsts = new int[ParticleBatch.MAX_BATCHES];
    private List<? extends ParticleBatch> batches = List.of();
    private int total;

    public GpuParticles(Scope scope, RenderContext context, Assets assets) {
        this.context = context;
        stream = new StreamBuffer(scope, context.gpu(), GpuBuffer.Kind.STORAGE);
        sprites = new Sprites(scope, context, assets);
    }

    /** Takes the frame's batches, which must stay as they are until it has been recorded. */
    public void update(List<? extends ParticleBatch> newBatches) {
        batches = List.of();
        long count = 0;
        for (int i = 0; i < newBatches.size(); i++) {
            count += newBatches.get(i).count();
        }
        if (count > ParticleBatch.MAX_PARTICLES || newBatches.size() > ParticleBatch.MAX_BATCHES) {
            throw new RenderException("The frame has %d particles in %d batches, and the limits are %d and %d."
                    .formatted(count, newBatches.size(), ParticleBatch.MAX_PARTICLES, ParticleBatch.MAX_BATCHES));
        }
        sprites.keepFor(newBatches);
        batches = newBatches;
        total = (int) count;
        if (!batches.isEmpty()) {
            write(stream.rewrite((firstColumn() + (long) ParticleBatch.COLUMNS * total) * Float.BYTES));
        }
    }

    /** Copies them to the device. */
    public void run() {
        if (!batches.isEmpty()) {
            context.barriers().run(stream);
        }
    }

    GpuBuffer buffer() {
        return stream.buffer();
    }

    Sprites sprites() {
        return sprites;
    }

    List<? extends ParticleBatch> batches() {
        return batches;
    }

    /** The number of a batch's first particle among all. */
    int first(int batch) {
        return firsts[batch];
    }

    int total() {
        return total;
    }

    /** In floats from the start. */
    int firstColumn() {
        return batches.size() * LOOK_FLOATS;
    }

    private void write(MemorySegment target) {
        for (int number = 0, first = 0; number < batches.size(); number++) {
            ParticleBatch batch = batches.get(number);
            writeLook(batch.look(), target, number * LOOK_FLOATS);
            for (int column = 0; column < ParticleBatch.COLUMNS; column++) {
                long at = firstColumn() + (long) column * total + first;
                MemorySegment.copy(
                        batch.column(column), 0, target, at * Float.BYTES, (long) batch.count() * Float.BYTES);
            }
            firsts[number] = first;
            first += batch.count();
        }
    }

    private static void writeLook(ParticleLook look, MemorySegment target, int start) {
        int at = put(
                target,
                start,
                look.texture().isEmpty() ? numberOf(look.shape()) : TEXTURED,
                look.columns(),
                look.rows());
        target.setAtIndex(JAVA_FLOAT, at++, look.stretch());
        at = put(
                        target,
                        at,
                        look.colors().size(),
                        look.alphas().size(),
                        look.growth().size())
                + 1;
        for (int key = 0; key < look.colors().size(); key++) {
            Color color = look.colors().get(key);
            float factor = look.brightness();
            put(target, at + 3 * key, color.r() * factor, color.g() * factor, color.b() * factor);
        }
        put(target, at + 3 * ParticleLook.MAX_KEYS, look.alphas());
        put(target, at + 4 * ParticleLook.MAX_KEYS, look.growth());
    }

    private static int numberOf(ParticleLook.Shape shape) {
        return switch (shape) {
            case GLOW -> 0;
            case PUFF -> 1;
            case DISC -> 2;
            case RING -> 3;
            case SQUARE -> 4;
        };
    }

    private static int put(MemorySegment target, int at, float first, float second, float third) {
        target.setAtIndex(JAVA_FLOAT, at, first);
        target.setAtIndex(JAVA_FLOAT, at + 1L, second);
        target.setAtIndex(JAVA_FLOAT, at + 2L, third);
        return at + 3;
    }

    private static void put(MemorySegment target, long at, List<Float> curve) {
        for (int key = 0; key < curve.size(); key++) {
            target.setAtIndex(JAVA_FLOAT, at + key, curve.get(key));
        }
    }
}
