package dev.colonnade.samples.crowd;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.Gait;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.render.Tint;
import dev.colonnade.samples.mannequin.Mannequin;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Separation;

/** One of the crowd. It roams, keeps its distance from the others, and stands, walks or runs by how fast that takes it. */
@EntityClass(components = {Agent.class, Roam.class, Separation.class, Gait.class, Tint.class})
interface Walker extends Animated {
    AnimatedModel MESH = AnimatedModel.of(new Mannequin()).withBakedClips("idle", "walk", "run");
    Agent AGENT = Agent.of(Mannequin.RUN_SPEED);
    Gait GAIT = Gait.of(Mannequin.WALK_SPEED, Mannequin.RUN_SPEED);
}
