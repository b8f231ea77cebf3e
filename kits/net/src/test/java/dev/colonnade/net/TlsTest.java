package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.client.NetClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
    private static final String PASSWORD = "only-for-this-test";

    /** It has a new key for "localhost", and trusts only that. */
    private static SSLContext context;

    @AutoClose
    private final Party party = new Party(server -> server.tls(context));

    @BeforeAll
    static void makeAKey(@TempDir Path folder) throws IOException, InterruptedException, GeneralSecurityException {
        Path file = folder.resolve("key.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-J-XX:TieredStopAtLevel=1",
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "SAN=dns:localhost",
                        "-keystore",
                        file.toString(),
                        "-storepass",
                        PASSWORD)
                .start();
        try {
            assertThat(keytool.waitFor(Duration.ofMinutes(1))).isTrue();
        } finally {
            keytool.destroyForcibly();
        }
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    }

    @Test
    void aClientThatTrustsTheKeyPlaysAndIsToldWhyItEnds() throws IOException {
        NetClient ada = connect("localhost", context);
        party.until(() -> ada.state() == NetClient.State.PLAYING);
        party.assertPlays(ada);

        party.server.kick("ada", "it is bedtime");
        assertThat(party.endingOf(ada)).isEqualTo("it is bedtime");
    }

    @Test
    void aKeyThatIsNotTrustedIsRefused() throws IOException, GeneralSecurityException {
        assertThat(party.endingOf(connect("localhost", SSLContext.getDefault())))
                .contains("certification path");
        assertThat(party.server.members()).isEmpty();
    }

    @Test
    void aKeyForAnotherHostIsRefused() throws IOException {
        assertThat(party.endingOf(connect("elsewhere.test", context))).contains("elsewhere.test");
        assertThat(party.server.members()).isEmpty();
    }

    @Test
    void aPlainClientIsNotLetIn() {
        NetClient ada = party.connect(party.client("ada", Meadow.protocol()), party.server.address());

        assertThat(party.endingOf(ada)).isNotEmpty();
        assertThat(party.server.members()).isEmpty();
    }

    /** The host is only a name for the server's own address, and is never looked up. */
    private NetClient connect(String host, SSLContext trust) throws IOException {
        InetSocketAddress server = party.server.address();
        InetAddress named = InetAddress.getByAddress(host, server.getAddress().getAddress());
        return party.connect(
                party.client("ada", Meadow.protocol()).tls(trust), new InetSocketAddress(named, server.getPort()));
    }
}
