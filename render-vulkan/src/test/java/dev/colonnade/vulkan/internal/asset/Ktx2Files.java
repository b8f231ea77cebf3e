package dev.colonnade.vulkan.internal.asset;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_SRGB;

import dev.colonnade.vulkan.internal.device.Scope;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntBinaryOperator;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.libc.LibCStdlib;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** Writes KTX2 files with libktx's encoder. */
public final class Ktx2Files {
    /** What a file holds. */
    public enum Codec {
        ETC1S,
        UASTC,
        UASTC_ZSTD
    }

    private Ktx2Files() {}

    /** A square. {@code rgba} gives {@code 0xRRGGBBAA} for a level and the number of a pixel in it. */
    public static byte[] write(Codec codec, int size, int levels, IntBinaryOperator rgba) {
        try (Scope scope = new Scope();
                MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            ktxTextureCreateInfo info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(VK_FORMAT_R8G8B8A8_SRGB)
                    .baseWidth(size)
                    .baseHeight(size)
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(levels)
                    .numLayers(1)
                    .numFaces(1);
            check(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, out));
            ktxTexture2 texture = ktxTexture2.create(out.get(0));
            scope.onClose(() -> KTX.ktxTexture2_Destroy(texture));
            for (int level = 0; level < levels; level++) {
                int count = (size >> level) * (size >> level);
                ByteBuffer pixels = ImageFiles.allocate(scope, 4 * count).order(ByteOrder.BIG_ENDIAN);
                for (int i = 0; i < count; i++) {
                    pixels.putInt(4 * i, rgba.applyAsInt(level, i));
                }
                check(KTX.ktxTexture_SetImageFromMemory(ktxTexture.create(texture.address()), level, 0, 0, pixels));
            }
            ktxBasisParams params = ktxBasisParams
                    .calloc(stack)
                    .structSize(ktxBasisParams.SIZEOF)
                    .threadCount(1)
                    .qualityLevel(255)
                    .codec(codec == Codec.ETC1S ? KTX.KTX_BASIS_CODEC_ETC1S : KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4);
            check(KTX.ktxTexture2_CompressBasisEx(texture, params));
            if (codec == Codec.UASTC_ZSTD) {
                check(KTX.ktxTexture2_DeflateZstd(texture, 3));
            }
            PointerBuffer length = stack.mallocPointer(1);
            check(KTX.ktxTexture2_WriteToMemory(texture, out, length));
            byte[] file = new byte[(int) length.get(0)];
            out.getByteBuffer(0, file.length).get(file);
            LibCStdlib.nfree(out.get(0));
            return file;
        }
    }

    private static void check(int result) {
        assertThat(result).as(KTX.ktxErrorString(result)).isZero();
    }
}
