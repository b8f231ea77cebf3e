package dev.colonnade.vulkan.internal.asset;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;

/** Turns a KTX2 file's ETC1S or UASTC into something that a device can sample. */
final class Ktx2Transcoder {
    private Ktx2Transcoder() {}

    /** The file's levels as BC7 blocks, or else as four bytes a pixel. They are valid until {@code scope} closes. */
    static List<Pixels> transcode(Scope scope, ByteBuffer file, Ktx2Header header, boolean toBlocks)
            throws UnusableImageException {
        try (MemoryStack stack = stackPush()) {
            int flags = KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT | KTX.KTX_TEXTURE_CREATE_SKIP_KVDATA_BIT;
            PointerBuffer out = stack.mallocPointer(1);
            check(KTX.ktxTexture2_CreateFromMemory(ImageFiles.copy(scope, file), flags, out));
            ktxTexture2 texture = ktxTexture2.create(out.get(0));
            scope.onClose(() -> KTX.ktxTexture2_Destroy(texture));
            check(KTX.ktxTexture2_TranscodeBasis(texture, toBlocks ? KTX.KTX_TTF_BC7_RGBA : KTX.KTX_TTF_RGBA32, 0));

            List<Pixels> levels = new ArrayList<>();
            for (int level = 0; level < header.levels(); level++) {
                int width = header.widthAt(level);
                int height = header.heightAt(level);
                int sizeBytes = toBlocks ? header.blockBytes(level) : ImageFiles.CHANNELS * width * height;
                check(KTX.ktxTexture2_GetImageOffset(texture, level, 0, 0, out));
                levels.add(new Pixels(width, height, texture.pData().slice((int) out.get(0), sizeBytes)));
            }
            return levels;
        }
    }

    private static void check(int result) throws UnusableImageException {
        if (result != KTX.KTX_SUCCESS) {
            throw new UnusableImageException("it could not be transcoded (" + KTX.ktxErrorString(result) + ")");
        }
    }
}
