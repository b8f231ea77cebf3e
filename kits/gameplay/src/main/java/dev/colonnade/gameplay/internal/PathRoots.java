package dev.colonnade.gameplay.internal;

import java.util.List;

/** The first steps of the HUD's paths that need no definition. */
public final class PathRoots {
    public static final String PLAYER = "player";
    public static final String ENTITY = "entity";
    public static final String RESOURCE = "resource";
    public static final String WIDGET = "widget";
    public static final String ITEM = "item";
    public static final List<String> ALL = List.of(PLAYER, ENTITY, RESOURCE, WIDGET, ITEM);

    private PathRoots() {}
}
