package dev.colonnade.replay;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.simulation.SaveGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** A journal that has been checked and indexed, with a place in it. What follows its last whole entry is left out. */
final class Journal implements AutoCloseable {
    private static final Entry END = new Entry(Entry.Kind.END, new byte[0]);

    private final Path file;
    private final JournalReader reader;

    /** By the number of steps before it, where the last such save lies. */
    private final NavigableMap<Long, Long> saves = new TreeMap<>();

    private long steps;
    private long end;
    private boolean complete;

    /** Throws {@link SaveException} if it is unreadable, or does not start with a save. */
    Journal(Path file) {
        this.file = file;
        reader = reading(() -> new JournalReader(file));
        try {
            reading(this::index);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    long steps() {
        return steps;
    }

    int saveCount() {
        return saves.size();
    }

    boolean isComplete() {
        return complete;
    }

    /** Moves to the last save at or before a step, and returns the number of steps before that. */
    long seek(long step) {
        Map.Entry<Long, Long> save = Objects.requireNonNull(saves.floorEntry(step));
        return reading(() -> {
            reader.seek(save.getValue());
            return save.getKey();
        });
    }

    Entry next() {
        return reading(() -> {
            Entry entry = reader.position() < end ? reader.next() : END;
            if (entry == null) {
                throw new SaveException("has changed since it was opened");
            }
            return entry;
        });
    }

    SaveGame saveIn(Entry entry) {
        return reading(() -> SaveGame.read(new ByteArrayInputStream(entry.content())));
    }

    @Override
    public void close() {
        reading(() -> {
            reader.close();
            return this;
        });
    }

    private Journal index() throws IOException {
        reader.start();
        end = reader.position();
        for (Entry entry; !complete && (entry = reader.next()) != null; end = reader.position()) {
            switch (entry.kind()) {
                case JUMP, KEYFRAME -> saves.put(steps, end);
                case STEP -> steps++;
                case END -> complete = true;
                case HASH -> {}
            }
        }
        if (!saves.containsKey(0L)) {
            throw new SaveException("is damaged or cut short before the end of its starting save");
        }
        return this;
    }

    private interface Reading<T> {
        T get() throws IOException;
    }

    private <T> T reading(Reading<T> work) {
        try {
            return work.get();
        } catch (NoSuchFileException e) {
            throw new SaveException(file + ": no such file", e);
        } catch (IOException e) {
            throw new SaveException(file + ": cannot be read: " + e, e);
        } catch (SaveException e) {
            throw e.in(file);
        }
    }
}
