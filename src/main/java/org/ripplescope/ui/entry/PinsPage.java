package org.ripplescope.ui.entry;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Pin;
import org.ripplescope.ui.controller.PinController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The pins of a report, to be ordered and written about. */
final class PinsPage extends VBox {
  private final PinController pins;
  private final VBox list = Controls.styled(new VBox(), "stack");
  private final Map<String, PinCard> cards = new HashMap<>();

  PinsPage(ProjectContext context, Supplier<Entry> report) {
    pins = new PinController(context);
    Controls.styled(this, "overview", "inner");
    getChildren()
        .addAll(
            Controls.paragraph(say("pins.intro"), Styles.TEXT_MUTED),
            list,
            Controls.named(
                "add-text",
                Controls.button(
                    say("pins.add-text"), Feather.PLUS, () -> pins.addText(report.get()))));
    Views.follow(
        this,
        context.workspace().manifest(),
        () -> context.manifest().withId(report.get().id()).ifPresent(this::show));
  }

  /** A card stays the same node, so that neither typing nor moving it loses the focus. */
  private void show(Entry report) {
    List<Pin> all = report.as(Content.StoredPins.class).pins();
    cards.keySet().retainAll(all.stream().map(Pin::id).toList());
    List<Node> shown = new ArrayList<>();
    for (Pin pin : all) {
      PinCard card = cards.computeIfAbsent(pin.id(), _ -> new PinCard(pins, report, pin));
      shown.add(card);
      card.show(report, pin, shown.size(), all.size());
    }
    if (!shown.equals(list.getChildren())) {
      list.getChildren().setAll(shown);
    }
  }
}
