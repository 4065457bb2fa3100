package org.ripplescope.ui.alignment;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.alignment.views.Evidence;
import org.ripplescope.project.Origin;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.ui.view.Backstage;
import org.ripplescope.ui.view.Views;
import org.ripplescope.workbench.Decisions;

/** Goes through the matches of a run with their evidence, to accept or reject them by keyboard. */
public final class ReviewPage extends HBox {
  private static final String STYLESHEET =
      Objects.requireNonNull(ReviewPage.class.getResource("/org/ripplescope/ui/alignment.css"))
          .toExternalForm();

  /** No estimate is shown as 100%. */
  private static final double SUREST = 0.99;

  private final PageContext context;
  private final Origin origin;
  private final Backstage loading = new Backstage();
  private final Backstage explaining = new Backstage();
  private final TextField search = new TextField();
  private final ComboBox<Review.Filter> filter =
      new ComboBox<>(FXCollections.observableArrayList(Review.Filter.values()));
  private final ListView<Integer> accounts = new ListView<>();
  private final Label tally = Controls.paragraph("", Styles.TEXT_MUTED);
  private final Label heading = Controls.label("", Styles.TITLE_4);
  private final HBox offerRow = Controls.styled(new HBox(), "review-offers");
  private final EvidencePane evidencePane;

  /** Decisions are stored one after the other, in the order of the keys. */
  private final List<Runnable> unsaved = new ArrayList<>();

  private @Nullable Review review;
  private @Nullable Evidence evidence;
  private Review.@Nullable Offer chosen;

  public ReviewPage(PageContext context) {
    this.context = context;
    origin = context.fitted().run().origin();
    evidencePane = new EvidencePane(context.session().dark(), context.export());
    getStylesheets().addAll(Views.STYLESHEET, STYLESHEET);
    getStyleClass().add("review");
    getChildren().addAll(list(), detail());
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);

    AlignmentModel model = context.fitted().model(AlignmentModel.class);
    Inputs inputs = context.fitted().inputs();
    loading.submit(
        progress ->
            Map.entry(
                Review.of(model, inputs, AnchorTable.of(inputs, context.fitted().run().options())),
                new Evidence(model, inputs, progress)),
        loaded -> {
          review = loaded.getKey();
          evidence = loaded.getValue();
          refill();
          reload();
          accounts.requestFocus();
        });
    Views.follow(this, context.workspace().manifest(), this::reload);
    Views.follow(this, context.selectedUser(), this::followUser);
  }

  private Node list() {
    filter.setId("review-filter");
    filter.setAccessibleText(say("review.filter"));
    filter.setMaxWidth(Double.MAX_VALUE);
    filter.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(Review.@Nullable Filter shown) {
            return shown == null ? "" : say("review.filter." + Names.of(shown));
          }

          @Override
          public Review.Filter fromString(String text) {
            return filter.getValue();
          }
        });
    filter.setValue(Review.Filter.ALL);
    filter.valueProperty().subscribe(this::refill);
    search.textProperty().subscribe(this::refill);
    search.setOnAction(_ -> accounts.requestFocus());
    accounts.setId("review-accounts");
    accounts.setCellFactory(_ -> new AccountCell());
    accounts.setPlaceholder(Controls.label(say("review.nobody"), Styles.TEXT_MUTED));
    accounts.getSelectionModel().selectedItemProperty().subscribe((_, account) -> open(account));
    tally.setId("review-tally");
    return Controls.styled(
        new VBox(
            Views.search(search, "review-find", say("review.find")),
            filter,
            Controls.grow(accounts),
            tally),
        "review-list");
  }

  private Node detail() {
    heading.setId("review-heading");
    HBox actions =
        Controls.row(
            heading,
            Controls.spacer(),
            action("accept", Feather.CHECK, Decision.ACCEPTED),
            action("reject", Feather.X, Decision.REJECTED),
            action("clear", Feather.ROTATE_CCW, null));
    VBox detail =
        Controls.styled(
            new VBox(actions, offerRow, Controls.grow(evidencePane)), "review-evidence");
    detail.setMinWidth(0);
    detail.visibleProperty().bind(accounts.getSelectionModel().selectedItemProperty().isNotNull());
    return Controls.grow(detail);
  }

  private Button action(String name, Feather icon, @Nullable Decision decision) {
    Button button =
        Controls.button(say("review." + name), icon, () -> decide(decision), Styles.SMALL);
    button.setId("review-" + name);
    button.setFocusTraversable(false);
    return Controls.explained(button, say("review." + name + ".help"));
  }

  private void pressed(KeyEvent key) {
    if (key.getTarget() instanceof TextField || key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    switch (key.getCode()) {
      case A -> decide(Decision.ACCEPTED);
      case R -> decide(Decision.REJECTED);
      case U -> decide(null);
      case LEFT -> step(-1);
      case RIGHT -> step(1);
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void refill() {
    if (review != null) {
      accounts.getItems().setAll(review.accounts(filter.getValue(), search.getText()));
      accounts.getSelectionModel().selectFirst();
    }
  }

  /** Shows the table as it is stored, so that Undo and other programs' changes show too. */
  private void reload() {
    Review before = review;
    if (before != null
        && context
            .workspace()
            .manifest()
            .get()
            .withId(origin.references().getFirst().id())
            .isPresent()) {
      loading.submit(
          _ -> before.with(Decisions.current(context.workspace().project(), origin)),
          now -> {
            review = now;
            tally.setText(say("review.tally", now.accepted(), now.rejected()));
            accounts.refresh();
            showOffers();
          });
    }
  }

  private void followUser() {
    Review shown = review;
    String id = context.selectedUser().get();
    if (shown != null && id != null) {
      accounts.getItems().stream()
          .filter(a -> shown.usersA().id().get(a).equals(id))
          .findFirst()
          .ifPresent(
              a -> {
                accounts.getSelectionModel().select(a);
                accounts.scrollTo(a);
              });
    }
  }

  private void open(@Nullable Integer account) {
    if (review != null && account != null) {
      String name = review.usersA().label(account);
      Optional<Review.Offer> leading = review.leading(account);
      heading.setText(leading.isPresent() ? name : say("review.no-candidate", name));
      choose(leading.orElse(null));
    } else {
      choose(null);
    }
  }

  private void choose(Review.@Nullable Offer offer) {
    chosen = offer;
    showOffers();
    evidencePane.setVisible(offer != null);
    Evidence source = evidence;
    if (offer != null && source != null) {
      explaining.submit(progress -> source.of(offer.a(), offer.b(), progress), evidencePane::show);
    }
  }

  private void showOffers() {
    offerRow.getChildren().clear();
    if (review != null && chosen != null) {
      for (Review.Offer offer : review.offers(chosen.a())) {
        Button button =
            Controls.styled(
                new Button("", describe(review, review.usersB().label(offer.b()), offer)),
                "review-offer");
        button.setAccessibleText(review.usersB().label(offer.b()));
        button.setFocusTraversable(false);
        button.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), offer.equals(chosen));
        button.setOnAction(_ -> choose(offer));
        button.setMinWidth(0);
        button.setPrefWidth(1);
        offerRow.getChildren().add(Controls.grow(button));
      }
    }
  }

  private boolean step(int by) {
    if (review == null || chosen == null) {
      return false;
    }
    List<Review.Offer> offers = review.offers(chosen.a());
    int place = offers.indexOf(chosen) + by;
    boolean inside = place >= 0 && place < offers.size();
    if (inside) {
      choose(offers.get(place));
    }
    return inside;
  }

  /** After a decision the next account opens. */
  private void decide(@Nullable Decision decision) {
    if (review == null || chosen == null) {
      return;
    }
    String a = review.usersA().id().get(chosen.a());
    String b = review.usersB().id().get(chosen.b());
    Workspace workspace = context.workspace();
    Function<Progress, AnchorTable> work =
        workspace.changing(_ -> Decisions.decide(workspace.project(), origin, a, b, decision));
    unsaved.add(
        () ->
            context
                .session()
                .jobs()
                .load(
                    () -> work.apply(Progress.NONE),
                    _ -> saveNext(),
                    cause -> {
                      context.session().tell(Notice.Level.ERROR, cause);
                      saveNext();
                    }));
    if (unsaved.size() == 1) {
      unsaved.getFirst().run();
    }
    if (decision != null) {
      accounts.getSelectionModel().selectNext();
      accounts.scrollTo(Math.max(0, accounts.getSelectionModel().getSelectedIndex() - 3));
    }
    accounts.requestFocus();
  }

  private void saveNext() {
    unsaved.removeFirst();
    if (!unsaved.isEmpty()) {
      unsaved.getFirst().run();
    }
  }

  private static Node describe(Review review, String title, Review.Offer offer) {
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
