package dev.colonnade.samples.arena.online;

import static java.util.Objects.requireNonNull;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.net.Credentials;
import dev.colonnade.samples.server.realm.Realm;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that make the arena a client. */
@SuppressWarnings("FieldCanBeFinal") // picocli sets them.
public final class OnlineOptions {
    /** Each would decide, keep or undo what is the server's. */
    private static final List<String> REFUSED =
            List.of("--autoplay", "--load", "--save", "--record", "--replay", "--rollback", "--seed", "--watch");

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            converter = AddressConverter.class,
            description = "Join a server, such as localhost:7460 or [::1]:7460.")
    private @Nullable InetSocketAddress server;

    @Option(names = "--name", paramLabel = "NAME", description = "Who to be on that server. The default is guest.")
    private @Nullable String name;

    @Spec
    private @Nullable CommandSpec spec;

    public OnlineOptions() {}

    /**
     * The client that they ask for, if any.
     *
     * @throws ParameterException if they cannot go with the command's other options
     */
    public Optional<OnlineArena> client(AssetRoots assets) {
        if (server == null && name == null) {
            return Optional.empty();
        }
        // An option belongs to the command that it was last mixed into, which is the launcher's.
        CommandLine line =
                requireNonNull(spec).findOption("--connect").command().commandLine();
        if (server == null) {
            throw new ParameterException(line, "--name needs --connect");
        }
        for (String option : REFUSED) {
            if (line.getParseResult().hasMatchedOption(option)) {
                throw new ParameterException(
                        line, "The server decides the game, so --connect cannot go with " + option);
            }
        }
        try {
            var _ = Credentials.guest(Objects.requireNonNullElse(name, "guest"));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(line, "--name: " + e.getMessage(), e);
        }
        return Optional.of(new OnlineArena(
                Realm.read(assets),
                server,
                Objects.requireNonNullElse(name, "guest"),
                line.getParseResult().hasMatchedOption("--frames")));
    }

    /** It looks no name up. */
    static final class AddressConverter implements ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String text) {
            try {
                URI uri = new URI("//" + text).parseServerAuthority();
                if (text.equals(uri.getHost() + ":" + uri.getPort()) && uri.getPort() >= 1 && uri.getPort() <= 65_535) {
                    return InetSocketAddress.createUnresolved(uri.getHost(), uri.getPort());
                }
            } catch (URISyntaxException _) {
                // The message below says more to a player.
            }
            throw new TypeConversionException(
                    "'" + text + "' is not a host and a port from 1 to 65535, such as localhost:7460 or [::1]:7460");
        }
    }
}
