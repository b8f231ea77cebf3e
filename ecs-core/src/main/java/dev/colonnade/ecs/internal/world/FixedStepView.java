package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Step;

/** The step as one system, or the behaviors, see it. */
public final class FixedStepView implements Step {
    private final World world;
    private final float dt;
    private final boolean simd;

    public FixedStepView(Environment environment, int interval) {
        world = environment.world();
        dt = (float) (environment.stepSeconds() * interval);
        simd = environment.simd();
    }

    @Override
    public float dt() {
        return dt;
    }

    @Override
    public long tick() {
        return world.tick();
    }

    @Override
    public boolean simd() {
        return simd;
    }
}
