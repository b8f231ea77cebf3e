package dev.colonnade.samples.arena.online;

import dev.colonnade.files.UserFiles;
import dev.colonnade.net.Credentials;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;

/** Keeps a random secret in the user's folder, so that a name is the same player in each run. */
final class GuestSecret {
    private GuestSecret() {}

    /** Each host gets another secret that is made from the kept one, so no server learns how to be this player on another. */
    static Credentials credentials(Path userFolder, String name, InetSocketAddress server) {
        boolean isHere = !server.isUnresolved() && server.getAddress().isLoopbackAddress();
        String host = isHere ? "localhost" : server.getHostString().toLowerCase(Locale.ROOT);
        try {
            byte[] text = (host + " " + kept(userFolder.resolve("guest-secret"))).getBytes(StandardCharsets.UTF_8);
            return new Credentials(
                    name,
                    HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(text)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static String kept(Path file) {
        try {
            String secret = Files.exists(file) ? Files.readString(file).strip() : "";
            if (secret.isEmpty()) {
                secret = UUID.randomUUID().toString();
                UserFiles.write(file, secret + "\n");
                if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
                }
            }
            return secret;
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": the guest's secret cannot be kept there: " + e, e);
        }
    }
}
