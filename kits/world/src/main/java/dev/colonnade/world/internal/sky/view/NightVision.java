package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.view.Picture;

/** Turns dim surfaces blue at night, as the eye does, since blue light alone leaves green grass green. Lamplit ones keep their colours. */
final class NightVision {
    record NightVisionParameters(float share) {}

    private static final String SOURCE = """
            vec3 shade(Pixel pixel) {
                float brightness = dot(pixel.color, vec3(0.25, 0.6, 0.15));
                float share = pixel.isBackground ? 0.0 : parameters.share * (1.0 - smoothstep(0.04, 0.3, brightness));
                return mix(pixel.color, brightness * vec3(0.5, 0.95, 2.3), share);
            }""";

    private final ScreenPass pass = ScreenPass.of("night vision", ScreenPass.Stage.LIGHT, SOURCE)
            .withUniforms(Uniforms.of(new NightVisionParameters(0)));
    private float shown;

    void show(Picture picture, Daylight sky, float strength) {
        float share = strength * Curves.smooth(0.3f, 1, sky.night) * (1 - sky.spectacle.blood);
        if (share != shown) {
            shown = share;
            pass.uniforms().set(new NightVisionParameters(share));
        }
        if (share > 0) {
            picture.show(pass);
        }
    }
}
