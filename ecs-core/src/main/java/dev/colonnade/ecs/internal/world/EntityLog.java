package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.storage.internal.Image;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;

/** The entities that got a component, or those that lost it, since a system last ran. */
public final class EntityLog implements Selection, Backlog {
    private final World world;
    private final StoredComponent component;
    private final boolean added;
    private final Matcher matcher;
    private final String name;
    private final LongHashSet logged = new LongHashSet();
    private final LongArrayList pending = new LongArrayList();
    private final LongArrayList current = new LongArrayList();

    /** {@code filter} narrows the list of those that got the component. */
    public EntityLog(World world, Class<?> componentClass, boolean added, Filter filter) {
        this.world = world;
        this.added = added;
        component = world.records().of(componentClass).asComponent();
        matcher = new Matcher(world, filter);
        name = (added ? "added:" : "removed:") + component.type().name();
        world.watch(component, this, added);
    }

    void add(long entity) {
        if (logged.add(entity)) {
            pending.addLong(entity);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void startRun() {
        current.clear();
        for (int i = 0; i < pending.size(); i++) {
            long entity = pending.getLong(i);
            int location = world.locateIfAlive(entity);
            if (!added
                    || (location >= 0
                            && component.isAt(location)
                            && matcher.matches(location, Matcher.Since.MARK, -1))) {
                current.addLong(entity);
            }
        }
        clear();
    }

    @Override
    public void clear() {
        // One by one, because emptying the set takes as long as it was ever large.
        while (!pending.isEmpty()) {
            logged.remove(pending.popLong());
        }
    }

    @Override
    public boolean isEmpty() {
        return pending.isEmpty();
    }

    @Override
    public void save(Image image) {
        image.writeLong(pending.size());
        for (int i = 0; i < pending.size(); i++) {
            image.writeLong(pending.getLong(i));
        }
    }

    @Override
    public void restore(Image.Reader image) {
        clear();
        for (int left = image.readInt(); left > 0; left--) {
            add(image.readLong());
        }
    }

    @Override
    public void hash(Hasher hasher) {
        pending.forEachOrderedLong(hasher::add);
    }

    @Override
    public int collect(Matcher.Since since, long stamp) {
        return current.size();
    }

    @Override
    public int copyTo(long[] handles) {
        for (int i = 0; i < current.size(); i++) {
            handles[i] = current.getLong(i);
        }
        return current.size();
    }

    @Override
    public boolean listsTheDead() {
        return !added;
    }
}
