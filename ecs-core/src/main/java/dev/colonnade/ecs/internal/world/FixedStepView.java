package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.internal.world.World;

/** The step as one system sees it. */
final class SystemStep implements Step {
    private final World world;
    private final float dt;
    private final boolean simd;

    SystemStep(Environment environment, int interval) {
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
