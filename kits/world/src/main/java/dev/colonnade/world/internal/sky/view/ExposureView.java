package dev.colonnade.world.internal.sky.view;

import dev.colonnade.render.Graphics;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.sky.Sky;

/** Multiplies the exposure, whoever sets it, by the lighting's brightness. */
public final class ExposureView implements SubjectView {
    private final Sky sky;
    private float base = 1;
    private float written = Float.NaN;

    public ExposureView(Picture picture) {
        sky = picture.simulation().service(Sky.class);
    }

    @Override
    public void draw(Picture picture) {
        Graphics graphics = picture.scene().graphics();
        float present = graphics.postProcessing().exposure();
        if (present != written) {
            base = present;
        }
        written = base * sky.lighting().brightness();
        if (written != present) {
            graphics.setPostProcessing(graphics.postProcessing().withExposure(written));
        }
    }
}
