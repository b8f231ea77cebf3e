package dev.colonnade.render;

import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.ScreenPass.Stage;

/** Out of sight, so that {@link ScreenPass} can gain values. */
record ScreenPassValues(String name, Stage stage, String source, Uniforms uniforms) implements ScreenPass {
    @Override
    public ScreenPass withUniforms(Uniforms values) {
        return new ScreenPassValues(name, stage, source, values);
    }
}
