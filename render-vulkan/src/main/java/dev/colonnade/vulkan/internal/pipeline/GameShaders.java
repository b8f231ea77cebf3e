package dev.colonnade.vulkan.internal.pipeline;

import dev.colonnade.mesh.Uniforms;
import dev.colonnade.mesh.internal.ShaderStruct;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Scope;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the engine's shaders with a game's code in place of one of the files that they include. Each result is kept, so
 * that making the same shader again costs nothing.
 */
public final class GameShaders {
    private record Key(String file, String hook, String code) {}

    private final Map<Key, Shader> compiled = new HashMap<>();
    private final Set<Key> reported = new HashSet<>();
    private final Scope scope;
    private @Nullable ShaderCompiler compiler;

    /** The compiler is loaded for the first shader, and lives in {@code scope}. */
    GameShaders(Scope scope) {
        this.scope = scope;
    }

    /**
     * The engine's {@code file}, with {@code code} for the file {@code hook}.
     *
     * @throws IllegalArgumentException with the compiler's messages
     */
    public Shader compile(String file, String hook, String code) {
        return compiled.computeIfAbsent(new Key(file, hook, code), _ -> {
            if (compiler == null) {
                compiler = new ShaderCompiler(scope);
            }
            byte[] spirv = compiler.compile(
                    file, name -> name.equals(hook) ? code : new String(Shader.resource(name), StandardCharsets.UTF_8));
            return new Shader(file, ByteBuffer.wrap(spirv));
        });
    }

    /** Like {@link #compile}, but code that fails gives nothing, and only its first failure is given to {@code report}. */
    public Optional<Shader> compileOrReport(String file, String hook, String code, Consumer<RuntimeException> report) {
        Key key = new Key(file, hook, code);
        try {
            return reported.contains(key) ? Optional.empty() : Optional.of(compile(file, hook, code));
        } catch (IllegalArgumentException | RenderException e) {
            reported.add(key);
            report.accept(e);
            return Optional.empty();
        }
    }

    /** A game's text, whose errors are to be counted from its own first line. */
    public static String named(String name, String source) {
        return "#line 1 \"" + name.replaceAll("[^\\w .-]", "_") + "\"\n" + source + "\n";
    }

    /** Declares {@code parameters} and the samplers, as one descriptor set binds them, and {@code void loadParameters()}. */
    public static String declare(Uniforms uniforms, int set) {
        StringBuilder glsl = new StringBuilder();
        int vectors = Math.max(1, Math.ceilDiv(uniforms.wordCount(), 4));
        glsl.append("layout(set = " + set
                + ", binding = 0, std140) uniform Words { uvec4 parameterGap; uvec4 parameterWords[" + vectors
                + "]; };\n");
        for (int i = 0; i < uniforms.samplers().size(); i++) {
            String name = uniforms.samplers().get(i).name();
            glsl.append("layout(set = " + set + ", binding = " + (i + 1) + ") uniform sampler2D " + name + ";\n");
        }
        return glsl
                + declare(
                        uniforms.type().map(ShaderStruct::of).orElse(null),
                        "parameters",
                        "loadParameters()",
                        word -> "parameterWords[" + word / 4 + "][" + word % 4 + "]");
    }

    /**
     * Declares a global struct, and a function that fills it.
     *
     * @param struct null for no variable, and a function that does nothing
     * @param words gives the expression for each word
     */
    public static String declare(
            @Nullable ShaderStruct struct, String variable, String function, IntFunction<String> words) {
        if (struct == null) {
            return "void " + function + " {}\n";
        }
        StringBuilder fields = new StringBuilder();
        StringBuilder loads = new StringBuilder();
        int first = 0;
        for (ShaderStruct.Field field : struct.fields()) {
            String type = field.isInt() ? "int" : field.words() == 1 ? "float" : "vec" + field.words();
            String values = IntStream.range(first, first + field.words())
                    .mapToObj(word -> field.isInt() ? words.apply(word) : "uintBitsToFloat(" + words.apply(word) + ")")
                    .collect(Collectors.joining(", "));
            fields.append(type + " " + field.name() + "; ");
            loads.append(variable + "." + field.name() + " = " + type + "(" + values + "); ");
            first += field.words();
        }
        return named(
                struct.type().getSimpleName(),
                "struct %1$sStruct { %2$s} %1$s; void %3$s { %4$s}".formatted(variable, fields, function, loads));
    }
}
