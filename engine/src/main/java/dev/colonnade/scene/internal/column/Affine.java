package dev.colonnade.scene.internal.column;

/** A transform in the order of an {@link dev.colonnade.render.internal.frame.InstanceBlock}'s columns: three axes, then the origin. */
public record Affine(
        float xx,
        float xy,
        float xz,
        float yx,
        float yy,
        float yz,
        float zx,
        float zy,
        float zz,
        float tx,
        float ty,
        float tz) {

    static final Affine DEFAULTS = new Affine(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
}
