package dev.colonnade.input;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@linkplain InputRouter#capture capture} waits for. */
public final class CaptureOptions {
    /** Takes any key, button, stick or turn of the wheel, but no mouse movement. Escape cancels. */
    public static final CaptureOptions DEFAULTS =
            new CaptureOptions(Set.of(DeviceType.values()), Set.of(Key.ESCAPE), 0.5f, Float.POSITIVE_INFINITY);

    private final Set<DeviceType> deviceTypes;
    private final Set<Source> cancelledBy;
    private final float threshold;
    private final float movementThreshold;

    private CaptureOptions(
            Set<DeviceType> deviceTypes, Set<Source> cancelledBy, float threshold, float movementThreshold) {
        Checks.require(!deviceTypes.isEmpty(), "A capture needs at least one type of device");
        Checks.require(cancelledBy.stream().allMatch(Slots::isButton), "Only keys and buttons can cancel a capture");
        Checks.require(
                threshold > 0 && threshold <= 1, "The threshold must be above 0 and at most 1, not " + threshold);
        Checks.require(movementThreshold > 0, "The movement threshold must be above 0, not " + movementThreshold);
        this.deviceTypes = Set.copyOf(deviceTypes);
        this.cancelledBy = Set.copyOf(cancelledBy);
        this.threshold = threshold;
        this.movementThreshold = movementThreshold;
    }

    public CaptureOptions withDeviceTypes(DeviceType... types) {
        return new CaptureOptions(Set.copyOf(List.of(types)), cancelledBy, threshold, movementThreshold);
    }

    /** Sets all that cancels it. With nothing, Escape can be captured too. */
    public CaptureOptions withCancelledBy(Source... sources) {
        return new CaptureOptions(deviceTypes, Set.copyOf(List.of(sources)), threshold, movementThreshold);
    }

    public CaptureOptions withThreshold(float threshold) {
        return new CaptureOptions(deviceTypes, cancelledBy, threshold, movementThreshold);
    }

    public CaptureOptions withMovementThreshold(float distance) {
        return new CaptureOptions(deviceTypes, cancelledBy, threshold, distance);
    }

    /** The types of device that it takes. */
    public Set<DeviceType> deviceTypes() {
        return deviceTypes;
    }

    /** The keys and buttons that cancel it, whatever their device. */
    public Set<Source> cancelledBy() {
        return cancelledBy;
    }

    /** How far a stick or an analog button must go, above 0 and at most 1. */
    public float threshold() {
        return threshold;
    }

    /** How far the mouse must move along an axis within a frame; infinity leaves movement out. */
    public float movementThreshold() {
        return movementThreshold;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CaptureOptions that
                && deviceTypes.equals(that.deviceTypes)
                && cancelledBy.equals(that.cancelledBy)
                && threshold == that.threshold
                && movementThreshold == that.movementThreshold;
    }

    @Override
    public int hashCode() {
        return Objects.hash(deviceTypes, cancelledBy, threshold, movementThreshold);
    }

    @Override
    public String toString() {
        return "CaptureOptions[deviceTypes=%s, cancelledBy=%s, threshold=%s, movementThreshold=%s]"
                .formatted(deviceTypes, cancelledBy, threshold, movementThreshold);
    }
}
