package example.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Engine;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class FleetPanelTest {
    @Test
    void thePanelLaunchesShipsAndShowsTheirFuelAndTheirLossUntilItIsClosed() throws Exception {
        try (Engine engine = Fleet.open()) {
            FleetPanel panel = onSwing(() -> new FleetPanel(engine));
            launch(panel);
            run(engine, 5);
            launch(panel);
            run(engine, 1);
            assertThat(shown(panel))
                    .containsExactly("No ship is lost", "fleet-1 has fuel for 14", "fleet-2 has fuel for 19");

            run(engine, 14);
            assertThat(shown(panel)).containsExactly("fleet-1 is lost", "fleet-2 has fuel for 5");

            SwingUtilities.invokeAndWait(panel::close);
            run(engine, 10);
            assertThat(shown(panel)).containsExactly("fleet-1 is lost", "fleet-2 has fuel for 5");
        }
    }

    private static void launch(FleetPanel panel) throws Exception {
        SwingUtilities.invokeAndWait(() -> panel.launch.doClick(0));
    }

    private static void run(Engine engine, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            engine.fixedFrame();
        }
    }

    private static List<String> shown(FleetPanel panel) throws Exception {
        return onSwing(() -> Stream.concat(
                        Stream.of(panel.news.getText()),
                        IntStream.range(0, panel.list.getModel().getSize())
                                .mapToObj(panel.list.getModel()::getElementAt))
                .toList());
    }

    /** Runs after all that the observers have handed to Swing. */
    private static <T> T onSwing(Callable<T> task) throws Exception {
        FutureTask<T> result = new FutureTask<>(task);
        SwingUtilities.invokeLater(result);
        return result.get();
    }
}
