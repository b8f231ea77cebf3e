package dev.colonnade.vulkan.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.glfw.GLFW.glfwUpdateGamepadMappings;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryUtil;

/**
 * Reads a file of SDL gamepad mappings. GLFW passes over a bad line without a word, so each is checked here first:
 *
 * <pre>
 * 030000005e0400008e02000010010000,Xbox 360 Controller,a:b0,dpup:h0.1,leftx:a0,lefttrigger:+a2,platform:Linux,
 * </pre>
 */
public final class GamepadMappings {
    private static final System.Logger LOG = System.getLogger(GamepadMappings.class.getName());
    private static final int MAX_FILE_BYTES = 16 << 20;
    private static final int MAX_LINE_BYTES = 1023;
    private static final int MAX_NAME_BYTES = 127;

    /** The words are SDL's names for its own fallbacks, which its list includes and GLFW has no use for. */
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{32}|xinput|default|hidapi");

    /** Fields with other names, such as paddles and hints, mean nothing to GLFW, and SDL keeps adding them. */
    private static final Pattern CONTROL = Pattern.compile(
            "[+-]?([abxy]|back|start|guide|dp(up|down|left|right)|(left|right)(shoulder|stick|trigger|x|y))");

    private static final Pattern SOURCE = Pattern.compile("([+-]?a\\d{1,3}~?|b\\d{1,3}|h\\d{1,2}\\.\\d{1,2})?");

    private final String file;
    private final List<String> usable = new ArrayList<>();
    private final List<Integer> unusableLines = new ArrayList<>();

    /**
     * Reads and checks the whole file.
     *
     * @throws AssetException at the first bad line
     */
    public GamepadMappings(Asset asset) {
        file = asset.name();
        int number = 0;
        for (String line : decode(asset.read(MAX_FILE_BYTES)).lines().toList()) {
            number++;
            String text = line.strip();
            if (!text.isEmpty() && !text.startsWith("#")) {
                add(line, number);
            }
        }
    }

    /** Hands the mappings to GLFW, which must be initialised. It keeps those for this platform. */
    public void install() {
        ByteBuffer text = MemoryUtil.memUTF8(text());
        glfwUpdateGamepadMappings(text);
        MemoryUtil.memFree(text);
        if (!unusableLines.isEmpty()) {
            LOG.log(
                    Level.WARNING,
                    file + ": left out " + unusableLines.size() + " mappings, the first on line "
                            + unusableLines.getFirst() + ", that bind half an axis such as '+leftx'; GLFW cannot.");
        }
    }

    /** The usable lines, without the spaces that GLFW would stumble over. */
    String text() {
        return String.join("\n", usable);
    }

    private void add(String line, int number) {
        List<String> fields = new ArrayList<>();
        int column = 1;
        for (String field : line.split(",", -1)) {
            fields.add(field.strip());
            check(fields.size() - 1, fields.getLast(), new SourcePosition(file, number, column));
            column += field.length() + 1;
        }
        SourcePosition start = new SourcePosition(file, number, 1);
        List<String> bindings = fields.stream().skip(2).toList();
        if (bindings.stream().allMatch(String::isEmpty)) {
            throw new AssetException(start, "a mapping needs a GUID, a name and controls, such as 'a:b0'");
        }
        String mapping = String.join(",", fields);
        checkLength("line", mapping, MAX_LINE_BYTES, start);
        if (bindings.stream().anyMatch(binding -> binding.startsWith("+") || binding.startsWith("-"))) {
            unusableLines.add(number);
        } else if (fields.getFirst().length() == 32) {
            usable.add(mapping);
        }
    }

    private static void check(int index, String field, SourcePosition position) {
        checkLength(index == 1 ? "name" : "line", field, index == 1 ? MAX_NAME_BYTES : MAX_LINE_BYTES, position);
        if (field.indexOf(0) >= 0) {
            throw new AssetException(position, "this is not text: it has a zero byte");
        }
        if (index == 0 && !GUID.matcher(field).matches()) {
            throw new AssetException(position, "expected a GUID of 32 hexadecimal digits, not '" + field + "'");
        }
        if (index < 2 || field.isEmpty()) {
            return;
        }
        String[] parts = field.split(":", 2);
        if (parts.length < 2 || !parts[0].equals(parts[0].strip())) {
            throw new AssetException(position, "expected 'control:source', such as 'a:b0', not '" + field + "'");
        }
        if (CONTROL.matcher(parts[0]).matches() && !SOURCE.matcher(parts[1]).matches()) {
            throw new AssetException(
                    position,
                    "'" + parts[0] + "' needs a button (b0), an axis (a0) or a hat (h0.1), not '" + parts[1] + "'");
        }
    }

    private static void checkLength(String what, String text, int limitBytes, SourcePosition position) {
        if (text.getBytes(UTF_8).length > limitBytes) {
            throw new AssetException(position, "the " + what + " is longer than the limit of " + limitBytes + " bytes");
        }
    }

    /** Reads UTF-8 with or without a byte order mark, and UTF-16 with one. */
    private static String decode(byte[] bytes) {
        boolean wide = bytes.length >= 2 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
