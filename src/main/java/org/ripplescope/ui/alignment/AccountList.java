package org.ripplescope.ui.alignment;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/**
 * The accounts under review, each with its leading candidate, below a search field and a filter.
 */
final class AccountList extends VBox {
  /** No estimate is shown as 100%. */
  private static final double SUREST = 0.99;

  private final TextField search = new TextField();
  private final ComboBox<Review.Filter> filter =
      Choices.of(
          List.of(Review.Filter.values()),
          Review.Filter.ALL,
          shown -> say("review.filter." + Names.of(shown)));
  private final ComboBox<Review.Order> order =
      Choices.of(
          List.of(Review.Order.values()),
          Review.Order.CONFIDENT,
          first -> say("review.order." + Names.of(first)));
  private final ListView<Integer> accounts = Controls.named("review-accounts", new ListView<>());
  private final Label tally =
      Controls.named("review-tally", Controls.paragraph("", Styles.TEXT_MUTED));
  private final LatestTaskRunner listing = new LatestTaskRunner();
  private final LatestTaskRunner seeking = new LatestTaskRunner();
  private @Nullable Review review;

  AccountList() {
    getStyleClass().add("review-list");
    filter.setId("review-filter");
    filter.setAccessibleText(say("review.filter"));
    filter.setMaxWidth(Double.MAX_VALUE);
    filter.valueProperty().subscribe(this::refill);
    order.setId("review-order");
    order.setAccessibleText(say("review.order"));
    order.setMaxWidth(Double.MAX_VALUE);
    order.valueProperty().subscribe(this::refill);
    search.textProperty().subscribe(this::refill);
    search.setOnAction(_ -> accounts.requestFocus());
    accounts.setAccessibleText(say("review.title"));
    accounts.setCellFactory(_ -> new AccountCell());
    accounts.setPlaceholder(Controls.loading());
    getChildren()
        .addAll(
            Views.search(search, "review-find", say("review.find")),
            filter,
            order,
            Controls.grow(accounts),
            tally);
  }

  /** The row of the chosen account; null while there is none. */
  ReadOnlyObjectProperty<Integer> chosen() {
    return accounts.getSelectionModel().selectedItemProperty();
  }

  /** Later decisions change how the accounts read, but not which are listed. */
  void show(Review latest) {
    boolean first = review == null;
    review = latest;
    tally.setText(say("review.tally", latest.accepted(), latest.rejected()));
    if (first) {
      refill();
    } else {
      accounts.refresh();
    }
  }

  /** Chooses the account with this id, if it is listed. */
  void find(@Nullable String id) {
    Review shown = review;
    List<Integer> listed = accounts.getItems();
    if (shown != null && id != null) {
      seeking.submit(
          _ -> listed.stream().filter(a -> shown.usersA().id().get(a).equals(id)).findFirst(),
          found ->
              found.ifPresent(
                  a -> {
                    accounts.getSelectionModel().select(a);
                    accounts.scrollTo(a);
                  }));
    }
  }

  void next() {
    accounts.getSelectionModel().selectNext();
    accounts.scrollTo(Math.max(0, accounts.getSelectionModel().getSelectedIndex() - 3));
  }

  /** A title over an offer's confidence and where it stands. */
  static Node describe(Review review, String title, Review.Offer offer) {
    String status = Names.of(review.status(offer));
    String verdict = say("review.status." + status);
    String line =
        Double.isNaN(offer.confidence())
            ? verdict
            : say("review.confidence", Math.min(SUREST, offer.confidence()), verdict);
    VBox lines = new VBox(Controls.label(title), Controls.label(line, "review-status", status));
    lines.setMinWidth(0);
    return lines;
  }

  private void refill() {
    Review shown = review;
    Review.Filter kept = filter.getValue();
    Review.Order first = order.getValue();
    String sought = search.getText();
    if (shown != null) {
      listing.submit(
          _ -> shown.accounts(kept, first, sought),
          listed -> {
            accounts.setPlaceholder(Controls.label(say("review.nobody"), Styles.TEXT_MUTED));
            accounts.setItems(FXCollections.observableList(listed));
            accounts.getSelectionModel().selectFirst();
          });
    }
  }

  private final class AccountCell extends ListCell<Integer> {
    AccountCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Integer account, boolean empty) {
      super.updateItem(account, empty);
      Review shown = review;
      setGraphic(null);
      if (!empty && account != null && shown != null) {
        String name = shown.usersA().label(account);
        setGraphic(
            shown
                .leading(account)
                .map(
                    offer ->
                        describe(
                            shown,
                            say("review.pair", name, shown.usersB().label(offer.b())),
                            offer))
                .orElseGet(() -> Controls.label(say("review.no-candidate", name))));
      }
    }
  }
}
