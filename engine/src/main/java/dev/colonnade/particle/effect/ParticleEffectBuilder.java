package dev.colonnade.particle.effect;

import dev.colonnade.area.Area;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Layers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link ParticleEffect}, in metres, seconds and radians. Of two bounds, each particle draws a value between them.
 * Several values are a curve, evenly spaced over a particle's life. Only those methods that say so also
 * change the companions.
 */
public final class ParticleEffectBuilder {
    private final List<ParticleEffect> companions = new ArrayList<>();
    private float rate;
    private int burst;
    private float burstInterval;
    private float duration;
    private boolean prewarm;
    private Span lifetime = new Span(1, 1);
    private Span size = new Span(0.2f, 0.2f);
    private Area area = Area.POINT;
    private Vector3fc direction = new Vector3f(0, 1, 0);
    private float spread;
    private Span speed = new Span(1, 1);
    private Vector3fc gravity = new Vector3f();
    private float drag;
    private float spin;
    private ParticleLook.Blend blend = ParticleLook.Blend.ALPHA;
    private ParticleLook.Shape shape = ParticleLook.Shape.GLOW;
    private @Nullable Texture texture;
    private int columns = 1;
    private int rows = 1;
    private List<Color> colors = List.of(Color.WHITE);
    private float brightness = 1;
    private List<Float> alphas = List.of(1f);
    private List<Float> growth = List.of(1f);
    private float stretch;
    private int layers = Layers.DEFAULTS.mask();

    ParticleEffectBuilder() {}

    ParticleEffectBuilder(ParticleEffect effect) {
        companions.addAll(effect.companions());
        rate = effect.timing().rate();
        burst = effect.timing().burst();
        burstInterval = effect.timing().burstInterval();
        duration = effect.timing().duration();
        prewarm = effect.timing().prewarm();
        ParticleFlight flight = effect.flight();
        lifetime = flight.lifetime();
        size = flight.size();
        area = flight.area();
        direction = flight.direction();
        spread = flight.spread();
        speed = flight.speed();
        gravity = flight.gravity();
        drag = flight.drag();
        spin = flight.spin();
        ParticleLook look = effect.look();
        blend = look.blend();
        shape = look.shape();
        texture = look.texture().orElse(null);
        columns = look.columns();
        rows = look.rows();
        colors = look.colors();
        brightness = look.brightness();
        alphas = look.alphas();
        growth = look.growth();
        stretch = look.stretch();
        layers = look.layers();
    }

    public ParticleEffectBuilder rate(float perSecond) {
        rate = perSecond;
        return this;
    }

    /** Emits so many at once, at the start. */
    public ParticleEffectBuilder burst(int count) {
        burst = count;
        return this;
    }

    /** Repeats the burst, unless this is zero. */
    public ParticleEffectBuilder burstInterval(float seconds) {
        burstInterval = seconds;
        return this;
    }

    /** Ends the emission after this time, unless it is zero. */
    public ParticleEffectBuilder duration(float seconds) {
        duration = seconds;
        return this;
    }

    /** Sets whether it starts as if its rate had always run, the companions' too. */
    public ParticleEffectBuilder prewarm(boolean full) {
        prewarm = full;
        companions.replaceAll(other -> other.toBuilder().prewarm(full).build());
        return this;
    }

    public ParticleEffectBuilder lifetime(float min, float max) {
        lifetime = new Span(min, max);
        return this;
    }

    /** Sets a particle's width. */
    public ParticleEffectBuilder size(float min, float max) {
        size = new Span(min, max);
        return this;
    }

    /** Sets where particles are born, around the emitter and turned with it. */
    public ParticleEffectBuilder area(Area where) {
        area = where;
        return this;
    }

    /** Sets the way that they start, which turns with the emitter. Its length does not count. */
    public ParticleEffectBuilder direction(float x, float y, float z) {
        direction = new Vector3f(x, y, z);
        return this;
    }

    /** Sets the greatest angle from the direction. With pi they fly every way. */
    public ParticleEffectBuilder spread(float radians) {
        spread = radians;
        return this;
    }

    public ParticleEffectBuilder speed(float min, float max) {
        speed = new Span(min, max);
        return this;
    }

    /** Sets their acceleration along the world's axes, which also serves as wind or buoyancy. */
    public ParticleEffectBuilder gravity(float x, float y, float z) {
        gravity = new Vector3f(x, y, z);
        return this;
    }

    /** Sets how they slow: a second leaves {@code exp(-drag)} of their speed. */
    public ParticleEffectBuilder drag(float perSecond) {
        drag = perSecond;
        return this;
    }

    /** Sets the fastest that they turn, either way. Those that spin also start at any angle. */
    public ParticleEffectBuilder spin(float radiansPerSecond) {
        spin = radiansPerSecond;
        return this;
    }

    public ParticleEffectBuilder blend(ParticleLook.Blend mode) {
        blend = mode;
        return this;
    }

    /** Draws a built-in sprite, in place of any texture. */
    public ParticleEffectBuilder shape(ParticleLook.Shape sprite) {
        shape = sprite;
        texture = null;
        return this;
    }

    /** Draws an image, times the colour, in place of the shape. */
    public ParticleEffectBuilder texture(Texture image) {
        texture = image;
        return this;
    }

    /** Cuts the texture into frames, which are shown once over a life, row by row from the top. */
    public ParticleEffectBuilder sheet(int sheetColumns, int sheetRows) {
        columns = sheetColumns;
        rows = sheetRows;
        return this;
    }

    public ParticleEffectBuilder color(Color... overLife) {
        colors = List.of(overLife);
        return this;
    }

    /** Multiplies the colours. Over 1, they can bloom. */
    public ParticleEffectBuilder brightness(float factor) {
        brightness = factor;
        return this;
    }

    public ParticleEffectBuilder alpha(float... overLife) {
        alphas = boxed(overLife);
        return this;
    }

    /** Multiplies the size. */
    public ParticleEffectBuilder growth(float... overLife) {
        growth = boxed(overLife);
        return this;
    }

    /** Draws each as a streak along its way, longer by what it travels in this time. */
    public ParticleEffectBuilder stretch(float seconds) {
        stretch = seconds;
        return this;
    }

    /** Sets the {@link Layers} that they are on, the companions' too. */
    public ParticleEffectBuilder layers(int mask) {
        layers = mask;
        companions.replaceAll(other -> other.toBuilder().layers(mask).build());
        return this;
    }

    /** Adds an effect that starts and stops with this one. */
    public ParticleEffectBuilder plus(ParticleEffect companion) {
        companions.add(companion);
        return this;
    }

    /** Multiplies every length that has been set so far, the companions' too. */
    public ParticleEffectBuilder scale(float factor) {
        size = size.scaled(factor);
        speed = speed.scaled(factor);
        area = area.scaled(factor);
        gravity = gravity.mul(factor, new Vector3f());
        companions.replaceAll(other -> other.toBuilder().scale(factor).build());
        return this;
    }

    /**
     * The effect as described so far.
     *
     * @throws IllegalArgumentException naming a value that is out of range
     */
    public ParticleEffect build() {
        return new EffectValues(
                new TimingValues(rate, burst, burstInterval, duration, prewarm),
                new FlightValues(lifetime, size, area, direction, spread, speed, gravity, drag, spin),
                new LookValues(
                        blend,
                        shape,
                        Optional.ofNullable(texture),
                        columns,
                        rows,
                        colors,
                        brightness,
                        alphas,
                        growth,
                        stretch,
                        layers),
                companions);
    }

    private static List<Float> boxed(float[] values) {
        return IntStream.range(0, values.length).mapToObj(i -> values[i]).toList();
    }
}
