package example.swing;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Engine;
import dev.colonnade.observe.EntityState;
import dev.colonnade.observe.ObservedEvent;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** Lists the ships. It lives on Swing's thread, so it sees the game only through observers and changes it only by tasks. */
final class FleetPanel extends JPanel implements AutoCloseable {
    final JList<String> list = new JList<>();
    final JLabel news = new JLabel("No ship is lost");
    final JButton launch = new JButton("Launch");

    private final Subscription ships;
    private final Subscription losses;

    FleetPanel(Engine engine) {
        super(new BorderLayout());
        add(news, BorderLayout.NORTH);
        add(new JScrollPane(list));
        add(launch, BorderLayout.SOUTH);

        ships = engine.observers().tagged("ship").onChange(SwingUtilities::invokeLater, this::showShips);
        losses = engine.observers().events("fleet:lost", SwingUtilities::invokeLater, this::showLoss);
        launch.addActionListener(_ -> engine.execute(() -> engine.simulation().spawn(Fleet.Ship.class)));
    }

    @Override
    public void close() {
        ships.close();
        losses.close();
    }

    private void showShips(List<EntityState> all) {
        list.setListData(all.stream()
                .map(ship ->
                        ship.id() + " has fuel for " + ship.state().get("fuel").asLong())
                .toArray(String[]::new));
    }

    private void showLoss(ObservedEvent lost) {
        news.setText(lost.payload().get("ship").asString() + " is lost");
    }
}
