package dev.colonnade.level.config;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.camera.ControlledCamera;
import dev.colonnade.camera.FreeCamera;
import dev.colonnade.camera.GeospatialCamera;
import dev.colonnade.level.config.CameraConfig.Setting;
import dev.colonnade.level.config.CameraConfig.Vector;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** Applies one camera entry to a rig, and notes which of its keys that rig had no use for. */
final class RigSetup {
    private final CameraConfig config;
    private final Set<Enum<?>> used = new HashSet<>();

    private RigSetup(CameraConfig config) {
        this.config = config;
    }

    /**
     * Returns the keys that were of no use.
     *
     * @throws IllegalArgumentException if the entry and the rig's other values are at odds
     */
    static List<String> apply(CameraConfig config, ControlledCamera camera) {
        return new RigSetup(config).run(camera);
    }

    private List<String> run(ControlledCamera camera) {
        camera.setControlAttached(config.attachControl());
        double minZ = number(Setting.MIN_Z, camera.minZ());
        double maxZ = number(Setting.MAX_Z, camera.maxZ());
        // Either kind of view takes a finite range, so the kind can change in between.
        camera.setClipping(minZ, Float.MAX_VALUE);
        set(Setting.ORTHO_HEIGHT, camera::setOrthoHeight);
        camera.setClipping(minZ, maxZ);
        if (camera.orthoHeight() == 0) {
            set(Setting.FOV, camera::setFov);
        }
        switch (camera) {
            case FreeCamera free -> fly(free);
            case ArcRotateCamera arc -> orbit(arc);
            case GeospatialCamera globe -> survey(globe);
        }
        List<String> unused = Stream.<Enum<?>>concat(
                        config.settings().keySet().stream(), config.vectors().keySet().stream())
                .filter(key -> !used.contains(key))
                .map(Spelling::of)
                .sorted()
                .collect(Collectors.toCollection(ArrayList::new));
        if (config.checkCollisions() && !(camera instanceof GeospatialCamera)) {
            unused.add("checkCollisions");
        }
        return unused;
    }

    private void fly(FreeCamera camera) {
        set(Setting.SPEED, camera::setSpeed);
        set(Vector.POSITION, at -> camera.setPosition(at.x(), at.y(), at.z()));
        if (config.vectors().containsKey(Vector.ROTATION)) {
            set(Vector.ROTATION, turn -> camera.setRotation(turn.x(), turn.y(), turn.z()));
        } else {
            set(Vector.TARGET, at -> camera.lookAt(at.x(), at.y(), at.z()));
        }
    }

    private void orbit(ArcRotateCamera camera) {
        limit(
                Setting.LOWER_RADIUS_LIMIT,
                camera.lowerRadiusLimit(),
                Setting.UPPER_RADIUS_LIMIT,
                camera.upperRadiusLimit(),
                camera::setRadiusLimits);
        limit(
                Setting.LOWER_BETA_LIMIT,
                camera.lowerBetaLimit(),
                Setting.UPPER_BETA_LIMIT,
                camera.upperBetaLimit(),
                camera::setBetaLimits);
        set(Vector.TARGET, at -> camera.setTarget(at.x(), at.y(), at.z()));
        set(Vector.POSITION, at -> camera.setPosition(at.x(), at.y(), at.z()));
        set(Setting.ALPHA, camera::setAlpha);
        set(Setting.BETA, camera::setBeta);
        set(Setting.RADIUS, camera::setRadius);
        set(Setting.WHEEL_PRECISION, camera::setWheelPrecision);
    }

    private void survey(GeospatialCamera camera) {
        used.add(Setting.PLANET_RADIUS);
        camera.setChecksCollisions(config.checkCollisions());
        limit(Setting.RADIUS_MIN, camera.radiusMin(), Setting.RADIUS_MAX, camera.radiusMax(), camera::setRadiusLimits);
        limit(Setting.PITCH_MIN, camera.pitchMin(), Setting.PITCH_MAX, camera.pitchMax(), camera::setPitchLimits);
        limit(Setting.YAW_MIN, camera.yawMin(), Setting.YAW_MAX, camera.yawMax(), camera::setYawLimits);
        set(Vector.CENTER, at -> camera.setCenter(at.x(), at.y(), at.z()));
        set(Setting.YAW, camera::setYaw);
        set(Setting.PITCH, camera::setPitch);
        set(Setting.RADIUS, camera::setRadius);
    }

    /** A limit that is left out gives way to the one that is given. */
    private void limit(
            Setting lower, double lowerNow, Setting upper, double upperNow, BiConsumer<Double, Double> setter) {
        setter.accept(
                number(lower, Math.min(lowerNow, number(upper, lowerNow))),
                number(upper, Math.max(upperNow, number(lower, upperNow))));
    }

    private double number(Setting setting, double otherwise) {
        used.add(setting);
        return config.settings().getOrDefault(setting, otherwise);
    }

    private void set(Setting setting, DoubleConsumer setter) {
        if (config.settings().containsKey(setting)) {
            setter.accept(number(setting, 0));
        }
    }

    private void set(Vector key, Consumer<Vector3dc> setter) {
        Vector3dc vector = config.vectors().get(key);
        if (vector != null) {
            used.add(key);
            setter.accept(vector);
        }
    }
}
