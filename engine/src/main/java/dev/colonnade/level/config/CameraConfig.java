package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.yaml.Spelling;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a level's {@code cameras}. It overrides the scene's camera of its name, or creates a camera if there is none.
 * What it leaves out keeps the scene's value, or takes the default of its rig in {@link dev.colonnade.camera}.
 *
 * {@snippet :
 * CameraConfig.of(Type.ARC_ROTATE).with(Setting.RADIUS, 25).with(Vector.TARGET, 0, 2, 0).withActive(true);
 * }
 */
public final class CameraConfig {
    /** The rigs that a level can create. */
    public enum Type {
        FREE,
        ARC_ROTATE,
        UNIVERSAL,
        GEOSPATIAL
    }

    /** The keys that take a number. Each means what the rig's property of that name does. */
    public enum Setting {
        FOV(Range.OPENING),
        ORTHO_HEIGHT(Range.NOT_NEGATIVE),
        MIN_Z(Range.POSITIVE),
        MAX_Z(Range.NOT_NEGATIVE),
        SPEED(Range.NOT_NEGATIVE),
        ALPHA(Range.ANY),
        BETA(Range.HALF_TURN),
        RADIUS(Range.POSITIVE),
        LOWER_RADIUS_LIMIT(Range.NOT_NEGATIVE),
        UPPER_RADIUS_LIMIT(Range.POSITIVE),
        LOWER_BETA_LIMIT(Range.HALF_TURN),
        UPPER_BETA_LIMIT(Range.HALF_TURN),
        WHEEL_PRECISION(Range.POSITIVE),
        PLANET_RADIUS(Range.POSITIVE),
        YAW(Range.ANY),
        PITCH(Range.HALF_TURN),
        RADIUS_MIN(Range.NOT_NEGATIVE),
        RADIUS_MAX(Range.POSITIVE),
        PITCH_MIN(Range.HALF_TURN),
        PITCH_MAX(Range.HALF_TURN),
        YAW_MIN(Range.ANY),
        YAW_MAX(Range.ANY);

        @SuppressWarnings("ImmutableEnumChecker") // It is a record of numbers and text.
        final Range range;

        Setting(Range range) {
            this.range = range;
        }
    }

    /** The keys that take {@code { x, y, z }}. */
    public enum Vector {
        POSITION,
        TARGET,
        ROTATION,
        CENTER
    }

    private final SourcePosition source;
    private final @Nullable Type type;
    private final boolean active;
    private final boolean attachControl;
    private final boolean checkCollisions;
    private final Map<Setting, Double> settings;
    private final Map<Vector, Vector3dc> vectors;

    CameraConfig(
            SourcePosition source,
            @Nullable Type type,
            boolean active,
            boolean attachControl,
            boolean checkCollisions,
            Map<Setting, Double> settings,
            Map<Vector, Vector3dc> vectors) {
        settings.forEach((setting, number) -> setting.range.check(Spelling.of(setting), number));
        Map<Vector, Vector3dc> copies = new EnumMap<>(Vector.class);
        vectors.forEach((key, vector) -> {
            DoubleStream.of(vector.x(), vector.y(), vector.z())
                    .forEach(number -> Range.ANY.check(Spelling.of(key), number));
            copies.put(key, new Vector3d(vector));
        });
        this.source = source;
        this.type = type;
        this.active = active;
        this.attachControl = attachControl;
        this.checkCollisions = checkCollisions;
        this.settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        this.vectors = Collections.unmodifiableMap(copies);
    }

    /** A new camera with its rig's defaults. */
    public static CameraConfig of(Type type) {
        return new CameraConfig(SourcePosition.CODE, type, false, true, false, Map.of(), Map.of());
    }

    /** An override that changes nothing yet. */
    public static CameraConfig override() {
        return new CameraConfig(SourcePosition.CODE, null, false, true, false, Map.of(), Map.of());
    }

    public CameraConfig with(Setting setting, double number) {
        Map<Setting, Double> changed = new HashMap<>(settings);
        changed.put(setting, number);
        return new CameraConfig(source, type, active, attachControl, checkCollisions, changed, vectors);
    }

    public CameraConfig with(Vector key, double x, double y, double z) {
        Map<Vector, Vector3dc> changed = new HashMap<>(vectors);
        changed.put(key, new Vector3d(x, y, z));
        return new CameraConfig(source, type, active, attachControl, checkCollisions, settings, changed);
    }

    public CameraConfig withActive(boolean active) {
        return new CameraConfig(source, type, active, attachControl, checkCollisions, settings, vectors);
    }

    public CameraConfig withAttachControl(boolean attachControl) {
        return new CameraConfig(source, type, active, attachControl, checkCollisions, settings, vectors);
    }

    public CameraConfig withCheckCollisions(boolean checkCollisions) {
        return new CameraConfig(source, type, active, attachControl, checkCollisions, settings, vectors);
    }

    /** Where the level gives it, for warnings. */
    public SourcePosition source() {
        return source;
    }

    /** Empty in an override. */
    public Optional<Type> type() {
        return Optional.ofNullable(type);
    }

    /** Whether it asks to be the level's first view. The last that asks gets it. */
    public boolean active() {
        return active;
    }

    /** Whether the player's devices steer it while it is the view. */
    public boolean attachControl() {
        return attachControl;
    }

    /** Whether a geospatial camera stays above the ground. */
    public boolean checkCollisions() {
        return checkCollisions;
    }

    /** The numbers that it gives. */
    public Map<Setting, Double> settings() {
        return settings;
    }

    /** The vectors that it gives. */
    public Map<Vector, Vector3dc> vectors() {
        return vectors;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CameraConfig that
                && source.equals(that.source)
                && type == that.type
                && active == that.active
                && attachControl == that.attachControl
                && checkCollisions == that.checkCollisions
                && settings.equals(that.settings)
                && vectors.equals(that.vectors);
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, type, active, attachControl, checkCollisions, settings, vectors);
    }

    @Override
    public String toString() {
        return "CameraConfig" + Arrays.asList(source, type, active, attachControl, checkCollisions, settings, vectors);
    }
}
