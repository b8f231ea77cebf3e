package dev.colonnade.mesh;

import dev.colonnade.ecs.Component;
import dev.colonnade.mesh.internal.ShaderStruct;
import java.util.Optional;

/** Out of sight, so that {@link MaterialShader} can gain values. */
record MaterialShaderValues(
        String name,
        String vertex,
        String surface,
        Optional<Class<? extends Record>> instances,
        Uniforms uniforms,
        float margin)
        implements MaterialShader {
    MaterialShaderValues {
        if (!(margin >= 0 && Float.isFinite(margin))) {
            throw new IllegalArgumentException("A shader's margin must be finite and not negative: " + margin);
        }
    }

    @Override
    public MaterialShader withVertex(String glsl, float reach) {
        return new MaterialShaderValues(name, glsl, surface, instances, uniforms, reach);
    }

    @Override
    public MaterialShader withSurface(String glsl) {
        return new MaterialShaderValues(name, vertex, glsl, instances, uniforms, margin);
    }

    @Override
    public MaterialShader withInstances(Class<? extends Record> component) {
        if (!component.isAnnotationPresent(Component.class)) {
            throw new IllegalArgumentException(component.getSimpleName() + " is not marked @Component");
        }
        var _ = ShaderStruct.of(component);
        return new MaterialShaderValues(name, vertex, surface, Optional.of(component), uniforms, margin);
    }

    @Override
    public MaterialShader withUniforms(Uniforms values) {
        return new MaterialShaderValues(name, vertex, surface, instances, values, margin);
    }
}
