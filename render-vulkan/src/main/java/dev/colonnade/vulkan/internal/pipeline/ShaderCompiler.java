package dev.colonnade.vulkan.internal.pipeline;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.shaderc.Shaderc.*;

import dev.colonnade.vulkan.internal.device.Scope;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles GLSL to SPIR-V. The build runs it on the engine's shaders, so only a game with its own loads shaderc. */
public final class ShaderCompiler {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
    private static final Map<String, Integer> KINDS_BY_EXTENSION =
            Map.of("vert", shaderc_vertex_shader, "frag", shaderc_fragment_shader, "comp", shaderc_compute_shader);

    private final long compiler;

    /** Keep it: shaderc parses all of GLSL's built-ins again whenever it has had no compiler, and that takes longer than a shader. */
    ShaderCompiler(Scope scope) {
        compiler = shaderc_compiler_initialize();
        scope.onClose(() -> shaderc_compiler_release(compiler));
    }

    /** Compiles each shader in the folder {@code args[0]} to {@code NAME.spv} in {@code args[1]}, and copies the sources there. */
    public static void main(String[] args) throws IOException {
        Path target = Files.createDirectories(Path.of(args[1]));
        Map<String, String> sources = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        try (Scope scope = new Scope()) {
            ShaderCompiler shaders = new ShaderCompiler(scope);
            for (String name : sources.keySet()) {
                Files.writeString(target.resolve(name), sources.get(name));
                if (KINDS_BY_EXTENSION.containsKey(extensionOf(name))) {
                    byte[] spirv = shaders.compile(name, file -> requireNonNull(sources.get(file), file));
                    Files.write(target.resolve(name + ".spv"), spirv);
                }
            }
        }
    }

    /**
     * Compiles the file of a name, given the text of each file by its name.
     *
     * @throws IllegalArgumentException with the compiler's messages
     */
    byte[] compile(String name, UnaryOperator<String> files) {
        return compile(
                name, expand(name, files, new HashSet<>()), requireNonNull(KINDS_BY_EXTENSION.get(extensionOf(name))));
    }

    private static String extensionOf(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Pastes in each included file once, with line directives so that errors still name the right file and line. */
    private static String expand(String name, UnaryOperator<String> files, Set<String> included) {
        StringBuilder source = new StringBuilder();
        List<String> lines = files.apply(name).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (!include.matches()) {
                source.append(lines.get(i));
            } else if (included.add(include.group(1))) {
                source.append("#line 1 \"" + include.group(1) + "\"\n")
                        .append(expand(include.group(1), files, included))
                        .append("#line " + (i + 2) + " \"" + name + "\"");
            }
            source.append('\n');
        }
        return source.toString();
    }

    private byte[] compile(String name, String source, int kind) {
        try (Scope scope = new Scope()) {
            long options = shaderc_compile_options_initialize();
            scope.onClose(() -> shaderc_compile_options_release(options));
            // For 1.3 the compiler would emit instructions that need optional features.
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
            shaderc_compile_options_set_warnings_as_errors(options);

            long result = shaderc_compile_into_spv(compiler, source, kind, name, "main", options);
            scope.onClose(() -> shaderc_result_release(result));
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalArgumentException(shaderc_result_get_error_message(result));
            }
            return MemorySegment.ofBuffer(requireNonNull(shaderc_result_get_bytes(result)))
                    .toArray(JAVA_BYTE);
        }
    }
}
