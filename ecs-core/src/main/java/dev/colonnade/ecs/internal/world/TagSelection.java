package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Filter;
import org.agrona.collections.IntArrayList;

/** The entities that have a tag and match a filter, in spawn order. The time follows how many have the tag. */
final class TagSelection implements Selection {
    private final World world;
    private final Matcher matcher;
    private final String tag;
    private final IntArrayList slots = new IntArrayList();
    private final SpawnOrder found;

    TagSelection(World world, Filter filter, String tag) {
        this.world = world;
        this.tag = tag;
        matcher = new Matcher(world, filter);
        found = new SpawnOrder(world.identity());
    }

    @Override
    public int collect(Matcher.Since since, long stamp) {
        slots.clear();
        found.clear();
        world.relations().collectTagged(tag, slots);
        for (int i = 0; i < slots.size(); i++) {
            if (matcher.matches(world.locate(world.entityInSlot(slots.getInt(i))), since, stamp)) {
                found.add(slots.getInt(i));
            }
        }
        return found.size();
    }

    @Override
    public int copyTo(long[] handles) {
        found.sort();
        for (int i = 0; i < found.size(); i++) {
            handles[i] = found.get(i);
        }
        return found.size();
    }
}
