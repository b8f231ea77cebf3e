package dev.colonnade.samples;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaConnectOptionsTest {
    /** It keeps a port at which nothing listens. */
    @AutoClose
    private final Socket deaf = new Socket();

    @BeforeEach
    void keepAPort() throws IOException {
        deaf.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0));
    }

    @Test
    void anIpv6AddressStandsInBrackets() {
        Outcome.of("arena --no-render --autoplay --connect [::ffff:127.0.0.1]:" + deaf.getLocalPort())
                .assertRefused(2, "cannot go with --autoplay");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost",
                "localhost:",
                ":7460",
                "localhost:0",
                "localhost:65536",
                "::1:7460",
                "[::1]",
                "me@localhost:1",
                "localhost:1/x"
            })
    void aBadAddressIsAWrongOption(String address) {
        Outcome.of("arena --no-render --connect", address).assertRefused(2, "is not a host and a port");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--autoplay",
                "--load a",
                "--save a",
                "--record a",
                "--replay a",
                "--rollback 2",
                "--seed 1",
                "--watch"
            })
    void whatWouldDecideTheGameHereIsRefused(String option) {
        Outcome.of("arena --no-render --connect 127.0.0.1:" + deaf.getLocalPort() + " " + option)
                .assertRefused(2, "--connect cannot go with " + option.replaceAll(" .*", ""));
    }

    @Test
    void aNameNeedsAServerAndMustBeOne() {
        Outcome.of("arena --no-render --name Ada").assertRefused(2, "--name needs --connect");
        Outcome.of("arena --no-render --connect 127.0.0.1:" + deaf.getLocalPort() + " --name", " ")
                .assertRefused(2, "--name: A name must");
    }
}
