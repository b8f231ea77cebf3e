package dev.colonnade.mesh;

/**
 * A texture, and how it lies on a surface. Coordinates are scaled, then turned, then offset, as in {@code
 * KHR_texture_transform}.
 *
 * @param uvSet which of a geometry's coordinates it follows: 0 or 1
 * @param rotation in radians. It turns the coordinates counter-clockwise, and so the image clockwise.
 */
public record TextureMap(
        Texture texture, int uvSet, float offsetU, float offsetV, float rotation, float scaleU, float scaleV) {
    public TextureMap {
        if (uvSet != 0 && uvSet != 1) {
            throw new IllegalArgumentException("A texture follows UV set 0 or 1, not " + uvSet);
        } else if (!Float.isFinite(offsetU + offsetV + rotation + scaleU + scaleV)) {
            throw new IllegalArgumentException("The transform of the texture " + texture.name() + " must be finite");
        }
    }

    /** On the first coordinates, as they are. */
    public static TextureMap of(Texture texture) {
        return new TextureMap(texture, 0, 0, 0, 0, 1, 1);
    }

    /** Repeated this many times along each coordinate. */
    public TextureMap tiled(float alongU, float alongV) {
        return new TextureMap(texture, uvSet, offsetU, offsetV, rotation, alongU, alongV);
    }
}
