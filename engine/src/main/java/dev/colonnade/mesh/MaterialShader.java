package dev.colonnade.mesh;

import dev.colonnade.ecs.Component;
import org.jspecify.annotations.Nullable;

/**
 * A game's own GLSL, which changes a {@link Material}'s vertices and surface before they are lit, in shadows and outlines
 * too. It is compiled when it is first drawn. If that fails, the error is logged and the surface is magenta.
 *
 * {@snippet :
 * MaterialShader.named("embers").withInstances(Heat.class).withSurface("""
 *         void surface(inout Fragment f) {
 *             f.emissive = vec3(4.0, 1.0, 0.2) * instance.level;
 *         }""");
 * }
 *
 * @param name what messages call it
 * @param vertex defines {@code void vertex(inout Vertex v)}, or is empty
 * @param surface defines {@code void surface(inout Fragment f)}, or is empty
 * @param instances the component that its code sees as "instance", or null. An instance without it has its defaults.
 * @param margin how far it may move a vertex, in the mesh's own units, so that culling can allow for that
 */
public record MaterialShader(
        String name,
        String vertex,
        String surface,
        @Nullable ShaderStruct instances,
        Uniforms uniforms,
        float margin) {
    public MaterialShader {
        if (!(margin >= 0 && Float.isFinite(margin))) {
            throw new IllegalArgumentException("A shader's margin must be finite and not negative: " + margin);
        }
    }

    /** One that changes nothing yet. Each method that takes a value returns a changed copy. */
    public static MaterialShader named(String name) {
        return new MaterialShader(name, "", "", null, Uniforms.NONE, 0);
    }

    public MaterialShader withVertex(String glsl, float reach) {
        return new MaterialShader(name, glsl, surface, instances, uniforms, reach);
    }

    public MaterialShader withSurface(String glsl) {
        return new MaterialShader(name, vertex, glsl, instances, uniforms, margin);
    }

    /**
     * Feeds it a component's columns, which go to the device in bulk when they change.
     *
     * @throws IllegalArgumentException unless it is a component whose fields a {@link ShaderStruct} can have
     */
    public MaterialShader withInstances(Class<? extends Record> component) {
        if (!component.isAnnotationPresent(Component.class)) {
            throw new IllegalArgumentException(component.getSimpleName() + " is not marked @Component");
        }
        return new MaterialShader(name, vertex, surface, ShaderStruct.of(component), uniforms, margin);
    }

    public MaterialShader withUniforms(Uniforms values) {
        return new MaterialShader(name, vertex, surface, instances, values, margin);
    }
}
