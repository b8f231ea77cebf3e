package dev.colonnade.vulkan.internal.environment;

import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.MipLevels;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.util.List;
import java.util.stream.Stream;

/** The images that {@code environment_light.glsl} reads, and the way to them from an image of the surroundings. */
final class LightMaps {
    private static final int USAGE = VK_IMAGE_USAGE_SAMPLED_BIT
            | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
            | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
            | VK_IMAGE_USAGE_TRANSFER_DST_BIT;

    /** Keeps each level's lobe a few of its texels wide. */
    private static final float LEVELS_PER_OCTAVE = 0.75f;

    private static final int ROUGHEST_SIZE = 8;
    private static final int MIN_LEVELS = 4;
    private static final int IRRADIANCE_SIZE = 16;
    private static final int MIN_SOURCE_SIZE = 64;

    /** A quarter of the widest panorama, and the largest cube that every device has. */
    private static final int MAX_SIZE = 4096;

    private static final int MIN_SAMPLES = 32;
    private static final int MAX_SAMPLES = 2048;

    /** Plain colours hold no sun that more samples would have to find, and so small a cube of them may be a moving sky's. */
    private static final int COARSE_SIZE = 32;

    private static final int COARSE_SAMPLES = 128;

    private final RenderContext context;
    private final GpuImage reflections;
    private final GpuImage irradiance;
    private final GpuImage reflectance;
    private float scale;
    private float levelsPerOctave;
    private float roughestLevel;

    LightMaps(Scope scope, RenderContext context) {
        this.context = context;
        reflections = scope.own(newImage(GpuImage.Kind.CUBE));
        irradiance = scope.own(newImage(GpuImage.Kind.CUBE));
        reflectance = scope.own(newImage(GpuImage.Kind.FLAT));
    }

    Stream<Binding> bindings() {
        return Stream.of(reflections, irradiance, reflectance)
                .map(image -> new Binding.Sampled(image, context.samplers().filtered()));
    }

    boolean isLit() {
        return scale > 0;
    }

    /** Writes the last three fields of the shader's uniform. */
    void describe(StructWriter writer, float strength) {
        writer.putFloat(Math.min(strength * scale, Float.MAX_VALUE))
                .putFloat(levelsPerOctave)
                .putFloat(roughestLevel);
    }

    void clear() {
        scale = 0;
        Surroundings.blank(context.uploader(), reflections, GpuImage.CUBE_FACES);
        Surroundings.blank(context.uploader(), irradiance, GpuImage.CUBE_FACES);
        Surroundings.blank(context.uploader(), reflectance, 1);
    }

    void load(Surroundings surroundings, int resolution) {
        if (reflectance.width() <= 1) {
            context.uploader().upload(reflectance, List.of(ReflectanceTable.compute()));
        }
        irradiance.resize(IRRADIANCE_SIZE, IRRADIANCE_SIZE, 1, GpuImage.CUBE_FACES, 1);
        switch (surroundings) {
            case Surroundings.Panorama panorama -> blur(panorama, resolution);
            case Surroundings.Cube cube -> adopt(cube);
        }
    }

    private void adopt(Surroundings.Cube cube) {
        context.uploader().upload(reflections, cube.levels());
        try (CubeFilter filter = CubeFilter.ofCube(context, reflections)) {
            // Its levels overlap by themselves, and they keep a sun that RGBD has clipped in the first.
            filter.fill(irradiance, 0, new CubeFilter.Lobe(1, MAX_SAMPLES, 0));
        }
        scale = 1;
        levelsPerOctave = cube.levelsPerOctave();
        roughestLevel = levelsPerOctave * (reflections.levels() - 1);
    }

    private void blur(Surroundings.Panorama panorama, int resolution) {
        // A side of half the panorama's width has twice its detail already.
        int size = Math.min(resolution, Math.clamp(panorama.image().width() / 2, MIN_SOURCE_SIZE, MAX_SIZE));
        int levels = Math.clamp(
                MipLevels.countFor(size / ROUGHEST_SIZE),
                Math.min(MIN_LEVELS, MipLevels.countFor(size)),
                MipLevels.countFor(size));
        int mostSamples =
                size <= COARSE_SIZE && panorama.format() != Surroundings.HALF_FLOATS ? COARSE_SAMPLES : MAX_SAMPLES;
        reflections.resize(size, size, levels, GpuImage.CUBE_FACES, 1);
        try (GpuImage source = newImage(GpuImage.Kind.CUBE)) {
            capture(panorama, source, Math.max(MIN_SOURCE_SIZE, Integer.highestOneBit(2 * size - 1)));
            try (CubeFilter filter = CubeFilter.ofCube(context, source)) {
                filter.fill(reflections, 0, CubeFilter.Lobe.MIRROR);
                for (int level = 1; level < levels; level++) {
                    filter.fill(reflections, level, lobe(levels - 1 - level, mostSamples));
                }
                filter.fill(irradiance, 0, lobe(0, mostSamples));
            }
        }
        scale = panorama.scale();
        levelsPerOctave = LEVELS_PER_OCTAVE;
        roughestLevel = levels - 1;
    }

    /** The size is a power of two, so that halving loses no light. */
    private void capture(Surroundings.Panorama panorama, GpuImage cube, int size) {
        cube.resize(size, size, MipLevels.countFor(size), GpuImage.CUBE_FACES, 1);
        try (GpuImage flat = new GpuImage(context.gpu(), panorama.format(), USAGE);
                CubeFilter filter = CubeFilter.ofPanorama(context, flat)) {
            panorama.upload(context.uploader(), flat);
            filter.fill(cube, 0, CubeFilter.Lobe.MIRROR);
        }
        MipLevels.fill(context.gpu(), context.barriers(), cube);
    }

    /** A finer level has four times the texels and a narrower lobe, so it takes fewer samples. */
    private static CubeFilter.Lobe lobe(int levelsBeforeRoughest, int mostSamples) {
        int samples = (int) Math.max(MIN_SAMPLES, mostSamples / Math.pow(3, levelsBeforeRoughest));
        return new CubeFilter.Lobe((float) Math.pow(2, -levelsBeforeRoughest / LEVELS_PER_OCTAVE), samples, 1);
    }

    private GpuImage newImage(GpuImage.Kind kind) {
        return new GpuImage(context.gpu(), kind, Surroundings.HALF_FLOATS, USAGE);
    }
}
