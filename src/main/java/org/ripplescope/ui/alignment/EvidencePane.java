package org.ripplescope.ui.alignment;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ripplescope.analysis.alignment.views.MatchEvidence;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.explore.ItemCard;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Controls;

/** Shows the {@link MatchEvidence} for one pair. */
final class EvidencePane extends VBox {
  private static final int MOST_FRIENDS = 4;
  private static final int MOST_WORDS = 8;

  private final Label friends = Controls.styled(Controls.paragraph(""), "review-friends");
  private final Label words = Controls.styled(Controls.paragraph(""), "review-words");
  private final SequencedMap<String, ItemCard> cards = new LinkedHashMap<>();
  private Report latest = Report.EMPTY;

  EvidencePane(ViewContext views) {
    getStyleClass().add("cards");
    for (String name : List.of("timelines", "friend-pairs", "neighbourhood-a", "neighbourhood-b")) {
      // An id of B may also be one of A.
      ItemCard card = new ItemCard(views.withOwnSelection());
      card.managedProperty().bind(card.visibleProperty());
      cards.put(name, card);
    }
    ItemCard timelines = cards.firstEntry().getValue();
    HBox networks =
        Controls.styled(new HBox(cards.values().stream().skip(1).toArray(Node[]::new)), "cards");
    Controls.styled(timelines, "review-timelines");
    Controls.styled(networks, "review-networks");
    getChildren()
        .addAll(
            friends,
            Controls.shownWhen(words, words.textProperty().isNotEmpty()),
            Controls.grow(networks),
            timelines);
  }

  void show(Report evidence) {
    Table shared = (Table) evidence.item("friends").orElseThrow();
    long anchored =
        IntStream.range(0, shared.rows())
            .filter(row -> !shared.column("link").text(row).equals("match"))
            .count();
    friends.setText(
        shared.rows() == 0
            ? say("review.no-friends")
            : say(
                "review.friends",
                shared.rows(),
                anchored,
                first(
                    shared,
                    MOST_FRIENDS,
                    row ->
                        say(
                            "review.friend",
                            shared.column("a").text(row),
                            shared.column("b").text(row)))));
    Table said = (Table) evidence.item("words").orElseThrow();
    words.setText(
        said.rows() == 0
            ? ""
            : say("review.words", first(said, MOST_WORDS, said.column("word")::text)));
    latest = evidence;
    showCards(evidence, cards.keySet().iterator());
  }

  /** One in each turn of the FX thread, unless later evidence has come. */
  private void showCards(Report evidence, Iterator<String> names) {
    if (names.hasNext() && evidence.equals(latest)) {
      String name = names.next();
      ItemCard card = Objects.requireNonNull(cards.get(name));
      // The two neighbourhoods stand in where no friends line up.
      boolean wanted = !name.startsWith("neighbourhood") || evidence.item("friend-pairs").isEmpty();
      Optional<Item> item = evidence.item(name).filter(_ -> wanted);
      card.setVisible(item.isPresent());
      item.ifPresent(card::show);
      Workers.later(() -> showCards(evidence, names));
    }
  }

  private static String first(Table table, int most, IntFunction<String> text) {
    String named =
        IntStream.range(0, Math.min(most, table.rows()))
            .mapToObj(text)
            .collect(Collectors.joining(", "));
    return table.rows() > most ? named + ", …" : named;
  }
}
