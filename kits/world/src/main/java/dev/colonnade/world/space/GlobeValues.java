package dev.colonnade.world.space;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;

/** What a {@link Globe} holds. Programs cannot name it, so it may gain components. */
record GlobeValues(Style style, long seed, float radius, int resolution, float clouds, Color atmosphere, float rings)
        implements Globe {
    GlobeValues {
        SpaceLimits.RADIUS.check("radius", radius);
        SpaceLimits.RESOLUTION.check("resolution", resolution);
        Limit.SHARE.check("clouds", clouds);
        if (rings != 0) {
            SpaceLimits.RINGS.check("rings", rings);
        }
    }

    @Override
    public Globe withResolution(int width) {
        return new GlobeValues(style, seed, radius, width, clouds, atmosphere, rings);
    }

    @Override
    public Globe withClouds(float share) {
        return new GlobeValues(style, seed, radius, resolution, share, atmosphere, rings);
    }

    @Override
    public Globe withAtmosphere(Color color) {
        return new GlobeValues(style, seed, radius, resolution, clouds, color, rings);
    }

    @Override
    public Globe withRings(float radii) {
        return new GlobeValues(style, seed, radius, resolution, clouds, atmosphere, radii);
    }

    @Override
    public Texture bakeTexture() {
        return new Bake(this).colors();
    }

    @Override
    public Mesh bakeMesh() {
        return GlobeMesh.of(this);
    }
}
