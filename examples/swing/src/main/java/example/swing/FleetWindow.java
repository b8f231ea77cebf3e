package example.swing;

import dev.colonnade.engine.Engine;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Runs the game on the main thread, and its panel on Swing's. */
public final class FleetWindow {
    private FleetWindow() {}

    static void main() {
        try (Engine engine = Fleet.open()) {
            SwingUtilities.invokeLater(() -> show(engine));
            engine.run();
        }
    }

    private static void show(Engine engine) {
        JFrame frame = new JFrame("Colonnade in Swing");
        frame.setContentPane(new FleetPanel(engine));
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                engine.quit();
            }
        });
        frame.setSize(320, 240);
        frame.setVisible(true);
    }
}
