package org.ripplescope.ui.alignment;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.alignment.views.Evidence;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;

/** Shows the {@link Evidence} for one pair. */
final class EvidencePane extends VBox {
  private static final int MOST_FRIENDS = 4;
  private static final int MOST_WORDS = 8;

  private final Label friends = Controls.styled(Controls.paragraph(""), "review-friends");
  private final Label words = Controls.styled(Controls.paragraph(""), "review-words");
  private final List<Card> cards = new ArrayList<>();

  EvidencePane(ObservableBooleanValue dark, Consumer<Item> export) {
    getStyleClass().add("review-evidence");
    for (String name : List.of("timelines", "neighbourhood-a", "neighbourhood-b")) {
      cards.add(new Card(name, dark, export));
    }
    HBox networks = Controls.styled(new HBox(cards.get(1), cards.get(2)), "review-evidence");
    networks.setMinSize(0, 0);
    networks.setPrefHeight(60);
    cards.getFirst().setPrefHeight(20);
    setMinSize(0, 0);
    getChildren()
        .addAll(
            friends,
            Controls.shownWhen(words, words.textProperty().isNotEmpty()),
            cards.getFirst(),
            Controls.grow(networks));
  }

  void show(Report evidence) {
    Table shared = (Table) evidence.item("friends").orElseThrow();
    long anchored =
        IntStream.range(0, shared.rows())
            .filter(row -> shared.column("link").text(row).equals("anchor"))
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
    cards.forEach(card -> card.show(evidence));
  }

  private static String first(Table table, int most, IntFunction<String> text) {
    String named =
        IntStream.range(0, Math.min(most, table.rows()))
            .mapToObj(text)
            .collect(Collectors.joining(", "));
    return table.rows() > most ? named + ", …" : named;
  }

  /** One figure under its title. Its users are its own, since an id of B may also be one of A. */
  private static final class Card extends VBox {
    private final String name;
    private final Label title = Controls.label("", Styles.TEXT_BOLD);
    private final FigureView view;

    Card(String name, ObservableBooleanValue dark, Consumer<Item> export) {
      this.name = name;
      view = new FigureView(dark, new SimpleObjectProperty<>());
      HBox header =
          Controls.row(
              title,
              Controls.spacer(),
              Controls.iconButton(
                  say("review.export"), Feather.SHARE, () -> export.accept(view.shown())));
      getChildren().addAll(Controls.styled(header, "review-header"), Controls.grow(view));
      view.setPrefHeight(0);
      setMinSize(0, 0);
      setPrefWidth(1);
      Controls.shownWhen(
          Controls.grow(Controls.styled(this, "review-card")), title.textProperty().isNotEmpty());
    }

    void show(Report evidence) {
      evidence
          .item(name)
          .ifPresent(
              item -> {
                title.setText(item.title().format());
                view.setFigure((Figure) item);
              });
    }
  }
}
