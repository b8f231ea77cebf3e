package dev.colonnade.net.server;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Keeps a save to one server. The save itself is replaced with each writing, so the locks are on two empty files beside it. The
 * operating system frees them however the process ends.
 */
final class SaveLock implements AutoCloseable {
    private final FileChannel withinProcess;
    private final FileChannel amongProcesses;

    /** @throws IOException if another server has the file, or its folder cannot be written */
    SaveLock(Path save) throws IOException {
        Path file = Files.exists(save) ? save.toRealPath() : save.toAbsolutePath();
        Files.createDirectories(file.resolveSibling(""));
        // Closing any channel of a file frees all the process's locks on it. So a second server of this process is
        // turned away at another file than the one that keeps other processes out.
        withinProcess = lock(file.resolveSibling(file.getFileName() + ".gate"));
        try {
            amongProcesses = lock(file.resolveSibling(file.getFileName() + ".lock"));
        } catch (IOException e) {
            withinProcess.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try (withinProcess) {
            amongProcesses.close();
        }
    }

    private static FileChannel lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean isLocked = false;
        try {
            isLocked = channel.tryLock() != null;
        } catch (OverlappingFileLockException _) {
            // The other server is in this process.
        } finally {
            if (!isLocked) {
                channel.close();
            }
        }
        if (!isLocked) {
            throw new IOException("another server is using it. Stop that one, or give each a file of its own.");
        }
        return channel;
    }
}
