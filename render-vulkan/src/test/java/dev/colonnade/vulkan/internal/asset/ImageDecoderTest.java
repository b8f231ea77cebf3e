package dev.colonnade.vulkan.internal.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_BC7_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_SRGB;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.CapturedLog;
import dev.colonnade.vulkan.internal.device.Limits;
import dev.colonnade.vulkan.internal.device.Scope;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ImageDecoderTest {
    private static final Limits WITHOUT_BLOCKS = new Limits(1, 1, 4096, 1, 1, false);

    @ParameterizedTest
    @EnumSource
    void aKtxFileBecomesBlocksWhereTheDeviceHasThemAndBytesElsewhere(Ktx2Files.Codec codec) {
        Texture texture = texture(Ktx2Files.write(codec, 12, 4, (level, _) -> level == 1 ? 0xFF0000FF : 0x0000FFFF));
        try (Scope scope = new Scope()) {
            ImageDecoder.Decoded blocks =
                    ImageDecoder.decode(scope, texture, GpuTexture.Use.DATA, new Limits(1, 1, 4096, 1, 1, true));
            ImageDecoder.Decoded bytes = ImageDecoder.decode(scope, texture, GpuTexture.Use.COLOR, WITHOUT_BLOCKS);

            assertThat(blocks.format()).isEqualTo(VK_FORMAT_BC7_UNORM_BLOCK);
            assertThat(blocks.levels()).map(level -> level.rgba().remaining()).containsExactly(144, 64, 16, 16);
            assertThat(bytes.format()).isEqualTo(VK_FORMAT_R8G8B8A8_SRGB);
            assertThat(bytes.levels()).map(level -> level.rgba().remaining()).containsExactly(576, 144, 36, 4);
            assertThat(bytes.levels())
                    .map(level -> Byte.toUnsignedInt(level.rgba().get(0)) > 240)
                    .containsExactly(false, true, false, false);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ETC1S, 20, 70000, '70000x16 pixels, and the limit is 4096'",
        "ETC1S, 36, 6, 'a cube, an array or a volume'",
        "ETC1S, 40, 9, 9 mip levels",
        "ETC1S, 72, 8, its codebook is cut short",
        "UASTC, 12, 43, neither ETC1S nor UASTC",
        "UASTC, 88, 2000000000, its level 0 is cut short",
        "UASTC_ZSTD, 96, 2000000000, the length of its level 0",
        "UASTC_ZSTD, 88, 5, could not be transcoded"
    })
    void aWrongNumberInTheHeaderIsNamed(Ktx2Files.Codec codec, int offset, int value, String reason) {
        byte[] file = Ktx2Files.write(codec, 16, 5, (_, i) -> i * 0x01030500 | 0xFF);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);
        try (CapturedLog log = new CapturedLog()) {
            assertThat(decodedWidth(file)).isOne();
            assertThat(log.messages()).singleElement().asString().contains("WARNING", "wall.ktx2", reason);
        }
    }

    @ParameterizedTest
    @EnumSource
    void damageAtAnyByteGivesAnImageOrAWarning(Ktx2Files.Codec codec) {
        byte[] whole = Ktx2Files.write(codec, 16, 5, (_, i) -> i * 0x01030507);
        for (int at = 0; at < whole.length; at++) {
            for (int flipped : new int[] {1, 0x10, 0x80, 0xFF}) {
                byte[] file = whole.clone();
                file[at] ^= (byte) flipped;
                try (CapturedLog log = new CapturedLog()) {
                    int width = decodedWidth(file);
                    assertThat(log.messages()).as("byte %d", at).hasSize(width == 1 ? 1 : 0);
                    assertThat(decodedWidth(Arrays.copyOf(whole, at)))
                            .as("cut at %d", at)
                            .isOne();
                }
            }
        }
    }

    private static int decodedWidth(byte[] file) {
        try (Scope scope = new Scope()) {
            return ImageDecoder.decode(scope, texture(file), GpuTexture.Use.COLOR, WITHOUT_BLOCKS)
                    .levels()
                    .getFirst()
                    .width();
        }
    }

    private static Texture texture(byte[] file) {
        return new Texture("wall.ktx2", ByteBuffer.wrap(file), Texture.Sampling.DEFAULTS);
    }
}
