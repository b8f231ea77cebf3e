package dev.colonnade.scene;

import dev.colonnade.ecs.Resource;

/**
 * Where in the world the point lies from which entities' positions are measured, in metres. It is zero unless a large
 * world shifts it.
 */
@Resource
public record WorldOrigin(double x, double y, double z) {}
