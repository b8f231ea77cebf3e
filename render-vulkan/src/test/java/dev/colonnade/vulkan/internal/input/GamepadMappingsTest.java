package dev.colonnade.vulkan.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.vulkan.internal.CapturedLog;
import dev.colonnade.vulkan.internal.Requirements;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.glfw.GLFW;

class GamepadMappingsTest {
    private static final String GUID = "0300000012340000abcd000010010000";
    private static final String PAD = GUID + ",Manette à fil,a:b0,dpup:h0.1,lefty:a1~,lefttrigger:+a2,guide:,"
            + "paddle1:b9,hint:!SDL_LABELS:=1,platform:Mac OS X,";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsWindowsSavesItReadsLikeACleanOne(Charset charset) throws IOException {
        String text = "\uFEFF  " + PAD.replace(",", ", ") + "\r\n\r\n# Comment\r\nxinput,XInput Controller,a:b0,\r\n";
        assertThat(read(text.getBytes(charset)).text()).isEqualTo(PAD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0300,Pad,a:b0        | 3:1: expected a GUID of 32 hexadecimal digits, not '0300'
            GUID                 | 3:1: a mapping needs a GUID, a name and controls
            GUID,Pad,            | 3:1: a mapping needs a GUID, a name and controls
            GUID,Pad,a:b0,b=b1   | 3:43: expected 'control:source', such as 'a:b0', not 'b=b1'
            GUID,Pad,leftx:q0    | 3:38: 'leftx' needs a button (b0), an axis (a0) or a hat (h0.1), not 'q0'
            GUID,Pad,dpup:h0     | 3:38: 'dpup' needs a button
            GUID,LONG,a:b0       | 3:34: the name is longer than the limit of 127 bytes
            GUID,Pad,MANY        | 3:1: the line is longer than the limit of 1023 bytes
            """)
    void aBadLineNamesTheFileThePlaceAndTheCause(String line, String message) {
        String bad = line.replace("GUID", GUID).replace("LONG", "x".repeat(128)).replace("MANY", "a:b0,".repeat(200));
        assertThatThrownBy(() -> read("# Pads\n" + PAD + "\n" + bad))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("pads.txt:" + message);
    }

    @Test
    void glfwTakesWhatIsUsableAndTheRestIsWarnedOfOnce() throws IOException {
        Requirements.display();
        assertThat(GLFW.glfwInit()).isTrue();
        GLFW.glfwGetError(null);
        String halves = GUID + ",Halves,+leftx:h0.2,-leftx:h0.8,\n";
        try (CapturedLog log = new CapturedLog()) {
            read(PAD.replace("Mac OS X", "Linux") + "\n" + halves + halves).install();
            assertThat(log.messages()).singleElement().asString().contains("pads.txt", "2 mappings", "line 2");
        }
        assertThat(GLFW.glfwGetError(null)).isEqualTo(GLFW.GLFW_NO_ERROR);
    }

    private GamepadMappings read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private GamepadMappings read(byte[] bytes) throws IOException {
        Files.write(folder.resolve("pads.txt"), bytes);
        return new GamepadMappings(AssetRoots.folder(folder).asset("pads.txt"));
    }
}
