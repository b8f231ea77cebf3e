package dev.colonnade.gameplay.cinematic;

import org.joml.Vector3dc;

/**
 * Where a shot puts the camera, in absolute coordinates.
 *
 * @param look the point that it faces
 * @param fov the vertical field of view, in radians
 */
public record CameraPose(Vector3dc eye, Vector3dc look, float fov) {}
