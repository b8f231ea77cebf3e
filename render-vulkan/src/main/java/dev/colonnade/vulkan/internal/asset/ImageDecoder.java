package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.stb.STBImageResize.*;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Turns a texture into pixels, with their mip levels if it is sampled with those. */
final class ImageDecoder {
    private static final Logger LOG = System.getLogger(ImageDecoder.class.getName());

    

    private ImageDecoder() {}

    /** The texture's levels, valid until {@code scope} closes; or magenta and a warning, if it cannot be used. */
    static List<Pixels> decode(Scope scope, Texture texture, GpuTexture.Use use, int deviceMaxSize) {
        Pixels image = texture.source() == Texture.Source.FILE ? read(scope, texture, deviceMaxSize) : ImageFiles.painted(scope, texture);
        List<Pixels> levels = new ArrayList<>(List.of(image));
        boolean hasLevels = texture.sampling().mipmaps() != Texture.Mipmaps.NONE;
        while (hasLevels && (levels.getLast().width() > 1 || levels.getLast().height() > 1)) {
            levels.add(halve(scope, levels.getLast(), use));
        }
        return levels;
    }

    private static Pixels read(Scope scope, Texture texture, int deviceMaxSize) {
        try {
            return ImageFiles.read(scope, texture.encoded(), deviceMaxSize);
        } catch (UnusableImageException e) {
            LOG.log(Level.WARNING, "The texture " + texture.name() + " is drawn in magenta, because " + e.getMessage() + ".");
            return ImageFiles.placeholder();
        }
    }

    private static Pixels halve(Scope scope, Pixels source, GpuTexture.Use use) {
        int width = Math.max(1, source.width() / 2);
        int height = Math.max(1, source.height() / 2);
        ByteBuffer rgba = ImageFiles.allocate(scope, width * height * ImageFiles.CHANNELS);
        // Calling the colours premultiplied keeps alpha from weighting them.
        int layout = use == GpuTexture.Use.COLOR_AND_ALPHA ? STBIR_RGBA : STBIR_RGBA_PM;
        ByteBuffer result = use == GpuTexture.Use.DATA
                ? stbir_resize_uint8_linear(source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, layout)
                : stbir_resize_uint8_srgb(source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, layout);
        if (result == null) {
            throw new RenderException("Could not make a texture's mip levels: the computer is out of memory.");
        }
        return new Pixels(width, height, rgba);
    }

    
}
