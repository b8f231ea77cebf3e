package dev.colonnade.asset.cache;

import dev.colonnade.ecs.event.Event;

/**
 * What the bus's subscribers are told about assets. Entities never hear these, since when they come depends on the disk.
 */
public final class AssetEvents {
    /** One more of a preload's paths is done with, whether it loaded or failed. */
    @Event("asset:progress")
    public record AssetProgress(String path, int done, int total) {}

    /** A path could not be loaded. Its progress follows. */
    @Event("asset:error")
    public record AssetError(String path, String message) {}

    /** A preload has tried all of its paths. */
    @Event("asset:complete")
    public record AssetComplete(int loaded, int failed) {}

    /** An engine that watches its files has found that one has changed, come or gone. A new scope reads it afresh. */
    @Event("asset:changed")
    public record AssetChanged(String path) {}

    private AssetEvents() {}
}
