package dev.colonnade.render;

import dev.colonnade.render.View.Target;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Out of sight, so that {@link View} can gain values. */
record ViewValues(Camera camera, Target target, int layers, Optional<PostProcessing> postProcessing) implements View {
    @Override
    public View withCamera(Camera other) {
        return new ViewValues(other, target, layers, postProcessing);
    }

    @Override
    public View withLayers(int mask) {
        return new ViewValues(camera, target, mask, postProcessing);
    }

    @Override
    public View withPostProcessing(@Nullable PostProcessing own) {
        return new ViewValues(camera, target, layers, Optional.ofNullable(own));
    }
}
