package dev.colonnade.mesh;

import dev.colonnade.mesh.internal.RecordWords;
import dev.colonnade.mesh.internal.ShaderStruct;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game's shader reads that is the same for all it draws: a record, which its code sees as {@code parameters}, and
 * textures by name. The record's values may be changed at any time, on the thread that draws.
 */
public final class Uniforms {
    /** With those of a material and its lighting, that makes the 16 that every device can give one shader. */
    public static final int MAX_TEXTURES = 7;

    /** No parameters and no textures. */
    public static final Uniforms NONE = new Uniforms(null, new int[0], List.of());

    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z]\\w*");

    /**
     * A {@code sampler2D}.
     *
     * @param isColor whether its values are sRGB, and so are made linear as they are read
     */
    public record Sampler(String name, Texture texture, boolean isColor) {}

    private final @Nullable ShaderStruct struct;
    private final List<Sampler> samplers;
    private final int[] words;

    private Uniforms(@Nullable ShaderStruct struct, int[] words, List<Sampler> samplers) {
        this.struct = struct;
        this.words = words;
        this.samplers = samplers;
    }

    /**
     * Parameters of this record's class, with these values to begin with. Its fields are floats, ints, or records of two to
     * four floats, which become vectors.
     *
     * @throws IllegalArgumentException if it has no fields, or one of another type
     */
    public static Uniforms of(Record parameters) {
        ShaderStruct struct = ShaderStruct.of(parameters.getClass());
        return new Uniforms(struct, struct.encode(parameters), List.of());
    }

    /** A copy that also has a texture of colours. */
    public Uniforms withColors(String name, Texture texture) {
        return with(new Sampler(name, texture, true));
    }

    /** A copy that also has a texture whose values are read as they are, such as heights. */
    public Uniforms withData(String name, Texture texture) {
        return with(new Sampler(name, texture, false));
    }

    /**
     * Replaces the values, from the next frame on.
     *
     * @throws IllegalArgumentException if they are of another class than the first
     */
    public void set(Record parameters) {
        if (struct == null || !struct.type().isInstance(parameters)) {
            throw new IllegalArgumentException("The shader takes %s, not a %s"
                    .formatted(
                            struct == null
                                    ? "no parameters"
                                    : "a " + struct.type().getSimpleName(),
                            parameters.getClass().getSimpleName()));
        }
        RecordWords.read(parameters, words);
    }

    /** The class of the parameters. */
    public Optional<Class<? extends Record>> type() {
        return Optional.ofNullable(struct).map(ShaderStruct::type);
    }

    public List<Sampler> samplers() {
        return samplers;
    }

    /** The numbers in the parameters. */
    public int wordCount() {
        return words.length;
    }

    /** The bits of one of those, in the order of declaration. */
    public int word(int index) {
        return words[index];
    }

    private Uniforms with(Sampler sampler) {
        if (!IDENTIFIER.matcher(sampler.name()).matches()
                || samplers.stream().anyMatch(other -> other.name().equals(sampler.name()))) {
            throw new IllegalArgumentException(
                    "'" + sampler.name() + "' is no name for a shader's texture, or is taken");
        } else if (samplers.size() == MAX_TEXTURES) {
            throw new IllegalArgumentException("A shader has at most " + MAX_TEXTURES + " textures");
        }
        return new Uniforms(
                struct,
                words.clone(),
                Stream.concat(samplers.stream(), Stream.of(sampler)).toList());
    }
}
