package org.ripplescope.ui.recommend;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.views.Recommendation;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.ui.explore.Exportable;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;

/** A ranked list, and beside it the parts of the chosen item's score. */
final class PicksPane extends HBox implements Exportable {
  private final ListView<Recommendation> list = new ListView<>();
  private final VBox explanation = new VBox();
  private final Consumer<String> openUser;
  private @Nullable Item reasons;

  PicksPane(String id, Consumer<String> openUser) {
    this.openUser = openUser;
    setId(id);
    getStyleClass().add("picks");
    list.setCellFactory(_ -> new Card());
    list.setPlaceholder(Controls.loading());
    list.getSelectionModel().selectedItemProperty().subscribe(this::explain);
    for (Region half : List.of(list, Controls.scrolling(explanation))) {
      half.setMinWidth(0);
      half.setPrefWidth(1);
      getChildren().add(Controls.grow(half));
    }
  }

  @Override
  public Optional<Item> shown() {
    return Optional.ofNullable(reasons);
  }

  /** {@code table} holds the same picks, for export. */
  void show(List<Recommendation> picks, Item table) {
    reasons = table;
    list.setAccessibleText(table.title().format());
    list.setPlaceholder(Controls.label(say("recommend.page.empty"), Styles.TEXT_MUTED));
    list.getItems().setAll(picks);
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
  }

  private void explain(@Nullable Recommendation pick) {
    explanation.getChildren().clear();
    if (pick == null) {
      return;
    }
    VBox breakdown = Controls.styled(new VBox(), "breakdown");
    breakdown.getChildren().add(Controls.paragraph(pick.item().label(), Styles.TEXT_BOLD));
    breakdown
        .getChildren()
        .add(line(Controls.label(say("recommend.page.score")), pick.score(), "total"));
    if (pick.parts().isEmpty()) {
      breakdown.getChildren().add(Controls.paragraph(pick.why().format(), Styles.TEXT_MUTED));
    }
    double largest = pick.parts().stream().mapToDouble(p -> Math.abs(p.amount())).max().orElse(1);
    pick.parts().forEach(part -> breakdown.getChildren().add(part(part, largest)));
    explanation.getChildren().add(FrameScheduler.fill(breakdown));
  }

  private Node part(Recommendation.Part part, double largest) {
    ProgressBar bar = new ProgressBar(Math.abs(part.amount()) / largest);
    bar.setMaxWidth(Double.MAX_VALUE);
    Controls.styled(bar, Styles.SMALL, part.amount() < 0 ? "against" : "for");
    VBox box =
        new VBox(line(Controls.label(part.cue().label().format()), part.amount(), "cue"), bar);
    for (Recommendation.Share share : part.shares()) {
      Labeled name = Controls.label(share.source().label());
      if (part.cue().source() == Cue.Source.USER) {
        Hyperlink link = new Hyperlink(share.source().label());
        link.setMnemonicParsing(false);
        link.setOnAction(_ -> openUser.accept(share.source().id()));
        name = link;
      }
      box.getChildren().add(line(name, share.amount(), "share"));
    }
    if (part.others() > 0) {
      Label others = Controls.label(say("recommend.others", part.others()), Styles.TEXT_MUTED);
      box.getChildren().add(line(others, part.rest(), "share"));
    }
    return Controls.styled(box, "part");
  }

  private static Node line(Labeled name, double amount, String style) {
    return Controls.styled(Controls.row(name, Controls.spacer(), number(amount)), style);
  }

  private static Label number(double amount) {
    Label number = Controls.label(Column.Numbers.readable(amount), "amount");
    number.setMinWidth(USE_PREF_SIZE);
    return Controls.explained(number, Column.Numbers.exact(amount));
  }

  /** One recommendation with its chief reasons. */
  private static final class Card extends ListCell<Recommendation> {
    private final Label title = Controls.label("", Styles.TEXT_BOLD);
    private final Label badge = Controls.label(say("recommend.page.new"), "unadopted");
    private final Label score = Controls.label("", "amount");
    private final Label why = Controls.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final VBox box = new VBox(2, Controls.row(title, badge, Controls.spacer(), score), why);

    Card() {
      // So that long texts are cut to the list's width.
      setPrefWidth(0);
      Controls.explained(badge, say("recommend.page.new.help")).setMinWidth(USE_PREF_SIZE);
      badge.managedProperty().bind(badge.visibleProperty());
      score.setMinWidth(USE_PREF_SIZE);
      score.setOnMouseEntered(
          _ -> score.setTooltip(Controls.tooltip(Column.Numbers.exact(getItem().score()))));
    }

    @Override
    protected void updateItem(@Nullable Recommendation pick, boolean empty) {
      super.updateItem(pick, empty);
      if (empty || pick == null) {
        setGraphic(null);
        return;
      }
      title.setText(say("recommend.network.post", getIndex() + 1, pick.item().label()));
      badge.setVisible(pick.unadopted());
      score.setText(Column.Numbers.readable(pick.score()));
      why.setText(
          pick.author()
              .map(a -> say("recommend.page.by", a.label(), pick.why()))
              .orElse(pick.why().format()));
      setGraphic(box);
      setAccessibleText(title.getText());
    }
  }
}
