package dev.colonnade.world.internal.view;

/** Shows one subject of the outdoors through the scene. It reads the state, and never writes it. */
@FunctionalInterface
public interface SubjectView {
    void draw(Picture picture);
}
