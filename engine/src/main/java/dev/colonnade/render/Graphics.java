package dev.colonnade.render;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a scene is drawn. Change it at any time, on the thread that draws; it is no part of the game's state. */
public final class Graphics {
    private Environment environment = Environment.NONE;
    private Shadows shadows = Shadows.OFF;
    private Optional<Fog> fog = Optional.empty();
    private Optional<Fog.Glow> fogGlow = Optional.empty();
    private Optional<Clustering> clustering = Optional.empty();
    private PostProcessing postProcessing = PostProcessing.NONE;
    private CharacterDetail characterDetail = CharacterDetail.DEFAULTS;
    private boolean generatesDetail = true;
    private int samples = 4;
    private int layers = Layers.ALL;
    private Quality quality = Quality.FULL;

    public Quality quality() {
        return quality;
    }

    /** Limits what is drawn, as a player's settings do. The other values stay as they were set. */
    public void setQuality(Quality value) {
        quality = Objects.requireNonNull(value);
    }

    public Environment environment() {
        return environment;
    }

    public void setEnvironment(Environment value) {
        environment = Objects.requireNonNull(value);
    }

    public Shadows shadows() {
        return shadows;
    }

    public void setShadows(Shadows value) {
        shadows = Objects.requireNonNull(value);
    }

    public Optional<Fog> fog() {
        return fog;
    }

    /** Null, the default, is clear air. */
    public void setFog(@Nullable Fog value) {
        fog = Optional.ofNullable(value);
    }

    public Optional<Fog.Glow> fogGlow() {
        return fogGlow;
    }

    /** With null, the default, fog has one colour in all directions. */
    public void setFogGlow(Fog.@Nullable Glow value) {
        fogGlow = Optional.ofNullable(value);
    }

    public Optional<Clustering> clustering() {
        return clustering;
    }

    /** With null, the default, every light is considered at every pixel. */
    public void setClustering(@Nullable Clustering value) {
        clustering = Optional.ofNullable(value);
    }

    public PostProcessing postProcessing() {
        return postProcessing;
    }

    public void setPostProcessing(PostProcessing value) {
        postProcessing = Objects.requireNonNull(value);
    }

    public CharacterDetail characterDetail() {
        return characterDetail;
    }

    public void setCharacterDetail(CharacterDetail value) {
        characterDetail = Objects.requireNonNull(value);
    }

    public boolean generatesDetail() {
        return generatesDetail;
    }

    /** Sets whether a mesh with no rig and no details of its own is simplified where that cannot be seen. At first it is. */
    public void setGeneratesDetail(boolean value) {
        generatesDetail = value;
    }

    public int samples() {
        return samples;
    }

    /** Sets the samples in each pixel, which smooth edges: 1, 2, 4 or 8, and 4 at first. A device uses the most it has up to that. */
    public void setSamples(int count) {
        if (count < 1 || count > 8 || Integer.bitCount(count) != 1) {
            throw new IllegalArgumentException("A pixel has 1, 2, 4 or 8 samples, not " + count);
        }
        samples = count;
    }

    public int layers() {
        return layers;
    }

    /** Sets which {@link Layers} the scene's own camera sees. At first it sees all. */
    public void setLayers(int mask) {
        layers = mask;
    }
}
