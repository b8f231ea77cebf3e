package dev.colonnade.world.internal.sky.model;

import dev.colonnade.world.internal.Curves;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Turns places among the stars into directions in the world, for one moment and one latitude. Equatorial axes have X towards the
 * sun's place at the start of spring and Z towards the north pole. The clock is a sundial: the sun is highest at 0.5.
 */
public final class Firmament {
    private double sunLongitude;
    private double sinTilt;
    private double cosTilt = 1;
    private double sinLatitude;
    private double cosLatitude = 1;
    private double sinSidereal;
    private double cosSidereal = 1;

    public Firmament() {}

    public static Vector3f fromBearing(double azimuth, double elevation, Vector3f result) {
        double level = Curves.cos(elevation);
        return result.set(level * Curves.sin(azimuth), Curves.sin(elevation), -level * Curves.cos(azimuth));
    }

    /** The unit vector of a place among the stars, in equatorial axes. */
    public static Vector3f equatorial(double rightAscension, double declination, Vector3f result) {
        double level = Curves.cos(declination);
        return result.set(
                level * Curves.cos(rightAscension), level * Curves.sin(rightAscension), Curves.sin(declination));
    }

    public void turnTo(double yearProgress, double time, float latitude, float axialTilt) {
        sunLongitude = Math.TAU * yearProgress;
        sinTilt = Curves.sin(axialTilt);
        cosTilt = Curves.cos(axialTilt);
        sinLatitude = Curves.sin(latitude);
        cosLatitude = Curves.cos(latitude);
        // The sidereal angle is the sun's right ascension plus its hour angle.
        double x = Curves.cos(sunLongitude);
        double y = Curves.sin(sunLongitude) * cosTilt;
        double length = Math.sqrt(x * x + y * y);
        double sinHour = Curves.sin(Math.TAU * (time - 0.5));
        double cosHour = Curves.cos(Math.TAU * (time - 0.5));
        sinSidereal = (y * cosHour + x * sinHour) / length;
        cosSidereal = (x * cosHour - y * sinHour) / length;
    }

    public Vector3f fromEquatorial(double x, double y, double z, Vector3f result) {
        double meridian = x * cosSidereal + y * sinSidereal;
        double east = y * cosSidereal - x * sinSidereal;
        return result.set(east, meridian * cosLatitude + z * sinLatitude, meridian * sinLatitude - z * cosLatitude);
    }

    public Vector3f fromEquatorial(Vector3fc place, Vector3f result) {
        return fromEquatorial(place.x(), place.y(), place.z(), result);
    }

    /** The direction of a body that has gone a share of its inclined circle further east than the sun. */
    public Vector3f fromOrbit(double phase, double inclination, double node, Vector3f result) {
        double pastNode = sunLongitude + Math.TAU * phase - node;
        double along = Curves.cos(pastNode);
        double across = Curves.sin(pastNode) * Curves.cos(inclination);
        double north = Curves.sin(pastNode) * Curves.sin(inclination);
        double x = along * Curves.cos(node) - across * Curves.sin(node);
        double y = along * Curves.sin(node) + across * Curves.cos(node);
        return fromEquatorial(x, y * cosTilt - north * sinTilt, y * sinTilt + north * cosTilt, result);
    }
}
