package dev.colonnade.mesh;

import java.util.Optional;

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
 */
public sealed interface MaterialShader permits MaterialShaderValues {
    /** One that changes nothing yet. Each method that takes a value returns a changed copy. */
    static MaterialShader named(String name) {
        return new MaterialShaderValues(name, "", "", Optional.empty(), Uniforms.NONE, 0);
    }

    /** What messages call it. */
    String name();

    /** Defines {@code void vertex(inout Vertex v)}, or is empty. */
    String vertex();

    /** Defines {@code void surface(inout Fragment f)}, or is empty. */
    String surface();

    /** The component that its code sees as "instance". An instance without it has its defaults. */
    Optional<Class<? extends Record>> instances();

    Uniforms uniforms();

    /** How far it may move a vertex, in the mesh's own units, so that culling can allow for that. */
    float margin();

    MaterialShader withVertex(String glsl, float reach);

    MaterialShader withSurface(String glsl);

    /**
     * Feeds it a component's columns, which go to the device in bulk when they change.
     *
     * @throws IllegalArgumentException unless it is a component whose fields {@link Uniforms#of} would take
     */
    MaterialShader withInstances(Class<? extends Record> component);

    MaterialShader withUniforms(Uniforms values);
}
