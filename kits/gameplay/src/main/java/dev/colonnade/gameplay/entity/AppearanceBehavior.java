package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.gameplay.character.Appearance;
import dev.colonnade.gameplay.character.PhysiqueRef;
import dev.colonnade.gameplay.character.PhysiqueView;
import dev.colonnade.gameplay.character.StatureRef;
import dev.colonnade.gameplay.character.StatureView;
import dev.colonnade.gameplay.character.internal.entity.AppearanceSeedRef;
import dev.colonnade.render.TintRef;
import dev.colonnade.render.TintView;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.ScaleRef;

/** Reads and writes a character's {@link Appearance} as a whole. Its parts are plain state, and may be written directly too. */
@Behavior
public final class AppearanceBehavior {
    @OnCreate
    void sow(AppearanceSeedRef seed, PhysiqueRef shape, StatureRef stature, TintRef tint, ScaleRef scale) {
        String text = seed.appearanceSeed();
        if (!text.isEmpty()) {
            setAppearance(
                    shape,
                    stature,
                    tint,
                    scale,
                    appearance(shape, stature, tint).over(Appearance.fromSeed(text)));
            seed.appearanceSeed("");
        }
    }

    @Op
    Appearance appearance(PhysiqueView shape, StatureView stature, TintView tint) {
        return new Appearance(shape.get(), stature.height() > 0 ? stature.height() : 0, tint.get());
    }

    @Op
    void setAppearance(PhysiqueRef shape, StatureRef stature, TintRef tint, ScaleRef scale, Appearance appearance) {
        if (stature.height() > 0 && appearance.height() == 0) {
            scale.set(Scale.DEFAULTS);
        }
        shape.set(appearance.shape());
        stature.height(appearance.height());
        tint.set(appearance.tint());
    }
}
