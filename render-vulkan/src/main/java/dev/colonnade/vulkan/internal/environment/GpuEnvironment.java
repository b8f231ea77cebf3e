package dev.colonnade.vulkan.internal.environment;

import static dev.colonnade.vulkan.internal.memory.StructWriter.UNIFORM_GAP_BYTES;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Environment;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.asset.ImageFiles;
import dev.colonnade.vulkan.internal.asset.UnusableImageException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Features;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the device's copy of the frame's {@link Environment}, which all views share. */
public final class GpuEnvironment {
    private static final Logger LOG = System.getLogger(GpuEnvironment.class.getName());
    private static final int UNIFORM_BYTES = UNIFORM_GAP_BYTES + 32;

    /** An image as it was when it was loaded. */
    private record Loaded(@Nullable Texture texture, long revision) {
        static final Loaded NEVER = new Loaded(null, -1);

        Loaded(@Nullable Texture texture) {
            this(texture, texture == null ? 0 : texture.revision());
        }

        boolean is(@Nullable Texture other) {
            return Objects.equals(texture, other) && revision == (other == null ? 0 : other.revision());
        }
    }

    private final RenderContext context;
    private final LightMaps light;
    private final SkyImage sky;
    private final StreamBuffer uniform;
    private final StructWriter writer = new StructWriter();
    private Environment settings = Environment.NONE;
    private Loaded loadedLight = Loaded.NEVER;
    private Loaded loadedSky = Loaded.NEVER;

    public GpuEnvironment(Scope scope, RenderContext context) {
        this.context = context;
        light = new LightMaps(scope, context);
        sky = new SkyImage(scope, context);
        uniform = new StreamBuffer(scope, context.gpu(), GpuBuffer.Kind.UNIFORM);
    }

    /** For {@code environment_light.glsl}, from its {@code ENVIRONMENT_BINDING} on. */
    public List<Binding> bindings() {
        return Stream.concat(Stream.of(uniform()), light.bindings()).toList();
    }

    /** The bits of {@link Features} that such a shader needs in this frame. */
    public int features() {
        return light.isLit() ? Features.ENVIRONMENT : 0;
    }

    /** Comes before the frame's views. It loads only the images that have changed. */
    public void update(Environment wanted) {
        Texture lightImage = wanted.light().orElse(null);
        Texture skyImage = wanted.sky().orElse(null);
        boolean newLight = !loadedLight.is(lightImage) || wanted.resolution() != settings.resolution();
        boolean newSky = !loadedSky.is(skyImage);
        settings = wanted;
        if (newLight && newSky && Objects.equals(lightImage, skyImage)) {
            load(lightImage, true, true);
        } else {
            if (newLight) {
                load(lightImage, true, false);
            }
            if (newSky) {
                load(skyImage, false, true);
            }
        }
        writer.start(uniform.rewrite(UNIFORM_BYTES)).skip(UNIFORM_GAP_BYTES);
        writer.putFloat((float) Math.cos(wanted.rotation())).putFloat((float) Math.sin(wanted.rotation()));
        writer.putFloat(wanted.skySize() / 2).putFloat(sky.scale());
        light.describe(writer, wanted.strength());
        context.barriers().run(uniform);
    }

    Binding uniform() {
        return Binding.of(uniform.buffer(), Access.GRAPHICS_UNIFORM);
    }

    SkyImage sky() {
        return sky;
    }

    private void load(@Nullable Texture texture, boolean asLight, boolean asSky) {
        boolean loaded = texture != null && tryToLoad(texture, asLight, asSky);
        if (asLight) {
            if (!loaded) {
                light.clear();
            }
            loadedLight = new Loaded(texture);
        }
        if (asSky) {
            if (texture == null) {
                sky.clear();
            } else if (!loaded) {
                sky.load(Surroundings.Panorama.ofColors(ImageFiles.placeholder()));
            }
            loadedSky = new Loaded(texture);
        }
    }

    private boolean tryToLoad(Texture texture, boolean asLight, boolean asSky) {
        try (Scope pixels = new Scope()) {
            Surroundings surroundings =
                    Surroundings.decode(pixels, texture, context.gpu().limits().imageSize());
            if (asLight) {
                light.load(surroundings, settings.resolution());
            }
            if (asSky) {
                sky.load(surroundings);
            }
            return true;
        } catch (UnusableImageException | RenderException e) {
            // The device may have no room for it. One that is lost fails again at the next command.
            String result = asSky ? "is drawn in magenta" + (asLight ? " and gives no light" : "") : "gives no light";
            String reason =
                    e instanceof RenderException ? "the device refused it. " + e.getMessage() : e.getMessage() + ".";
            LOG.log(Level.WARNING, "The environment " + texture.name() + " " + result + ", because " + reason);
            return false;
        }
    }
}
