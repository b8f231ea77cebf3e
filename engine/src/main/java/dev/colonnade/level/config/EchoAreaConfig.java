package dev.colonnade.level.config;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One of a level's {@code echoAreas}: a box around a place, in which the listener hears a room. */
public final class EchoAreaConfig {
    private final Room room;
    private final Place place;
    private final Vector3fc size;

    private EchoAreaConfig(Room room, Place place, Vector3fc size) {
        this.room = room;
        this.place = place;
        this.size = size;
    }

    /**
     * A box with these whole sides, in metres.
     *
     * @throws IllegalArgumentException unless they are positive
     */
    public static EchoAreaConfig of(Room room, Place place, float width, float height, float depth) {
        Range.POSITIVE.check("width", width);
        Range.POSITIVE.check("height", height);
        Range.POSITIVE.check("depth", depth);
        return new EchoAreaConfig(room, place, new Vector3f(width, height, depth));
    }

    public Room room() {
        return room;
    }

    /** Of its middle. */
    public Place place() {
        return place;
    }

    /** Its whole sides, in metres. */
    public Vector3fc size() {
        return size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EchoAreaConfig that
                && room == that.room
                && place.equals(that.place)
                && size.equals(that.size);
    }

    @Override
    public int hashCode() {
        return Objects.hash(room, place, size);
    }

    @Override
    public String toString() {
        return "EchoAreaConfig" + Arrays.asList(room, place, size);
    }

    static EchoAreaConfig read(YamlMap keys, Values values) {
        YamlValue size = keys.get("size");
        if (!size.isPresent()) {
            size.error("is required, such as { x: 10, y: 4, z: 10 }");
        }
        return of(
                keys.get("room").choice(Room.class),
                Place.read(keys, values),
                side(size, "x"),
                side(size, "y"),
                side(size, "z"));
    }

    private static float side(YamlValue size, String axis) {
        return size.isPresent() ? (float) Range.POSITIVE.read(size.map().get(axis)) : 1;
    }
}
