package org.ripplescope.ui.alignment;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.analysis.alignment.views.MatchEvidence;
import org.ripplescope.project.Origin;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.kit.Views;

/** Goes through the matches of a run with their evidence, to accept or reject them by keyboard. */
public final class ReviewPage extends HBox {

  private final ProjectContext project;
  private final Origin origin;
  private final LatestTaskRunner loading = new LatestTaskRunner();
  private final LatestTaskRunner explaining = new LatestTaskRunner();
  private final AccountList accounts = new AccountList();
  private final Label heading = Controls.label("", Styles.TITLE_4);
  private final HBox offerRow = Controls.styled(new HBox(), "review-offers");
  private final EvidencePane evidencePane;

  private final MatchEvidence evidence;
  private Review review;
  private Review.@Nullable Offer chosen;

  public static Node of(PageContext context) {
    AlignmentModel model = context.fitted().model(AlignmentModel.class);
    Inputs inputs = context.fitted().inputs();
    return Views.loaded(
        progress -> {
          ReviewedMatches verdicts = ReviewedMatches.of(model, inputs);
          return Map.entry(
              Review.of(verdicts, inputs), MatchEvidence.read(verdicts, inputs, progress));
        },
        loaded -> new ReviewPage(context, loaded.getKey(), loaded.getValue()));
  }

  private ReviewPage(PageContext context, Review first, MatchEvidence evidence) {
    this.evidence = evidence;
    project = context.project();
    review = first;
    origin = context.fitted().run().origin();
    evidencePane = new EvidencePane(context.views());
    accounts.chosen().subscribe((_, account) -> open(account));
    Controls.styled(this, "explore", "review");
    getChildren().addAll(accounts, detail());
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);

    accounts.show(first);
    Views.follow(this, project.workspace().manifest(), this::reload);
    ObservableValue<@Nullable String> user = context.views().selectedUser();
    Views.follow(this, user, () -> accounts.find(user.getValue()));
  }

  private Node detail() {
    heading.setId("review-heading");
    // It wraps below the heading where the page is narrow.
    FlowPane actions =
        new FlowPane(
            8,
            4,
            heading,
            action("accept", Feather.CHECK, Decision.ACCEPTED),
            action("reject", Feather.X, Decision.REJECTED),
            action("clear", Feather.ROTATE_CCW, null));
    ScrollPane figures = Controls.scrolling(evidencePane);
    figures.setFitToHeight(true);
    figures.setPrefSize(0, 0);
    VBox detail = Controls.styled(new VBox(actions, offerRow, Controls.grow(figures)), "cards");
    detail.setMinWidth(0);
    detail.visibleProperty().bind(accounts.chosen().isNotNull());
    return Controls.grow(FrameScheduler.fill(detail));
  }

  private Button action(String name, Feather icon, @Nullable Decision decision) {
    Button button =
        Controls.button(say("review." + name), icon, () -> decide(decision), Styles.SMALL);
    button.setId("review-" + name);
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
      case LEFT, RIGHT -> {
        // The figures of the evidence have their own use for arrows.
        if (evidencePane.isFocusWithin()) {
          return;
        }
        step(key.getCode() == KeyCode.LEFT ? -1 : 1);
      }
      default -> {
        return;
      }
    }
    key.consume();
  }

  /** Shows the table as it is stored, so that Undo and other programs' changes show too. */
  private void reload() {
    Review before = review;
    if (project.manifest().withId(origin.references().getFirst().id()).isPresent()) {
      loading.submit(
          _ -> before.with(new ReportController(project).decisions(origin)),
          now -> {
            review = now;
            accounts.show(now);
            showOffers();
          });
    }
  }

  private void open(@Nullable Integer account) {
    if (account != null) {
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

    if (offer != null) {
      ReviewedMatches verdicts = review.verdicts();
      explaining.submit(
          progress -> evidence.under(verdicts).of(offer.a(), offer.b(), progress),
          evidencePane::show);
    }
  }

  private void showOffers() {
    offerRow.getChildren().clear();
    if (chosen != null) {
      for (Review.Offer offer : review.offers(chosen.a())) {
        Button button =
            Controls.styled(
                new Button(
                    "", AccountList.describe(review, review.usersB().label(offer.b()), offer)),
                "review-offer");
        button.setAccessibleText(review.usersB().label(offer.b()));
        // The arrow keys choose among them.
        button.setFocusTraversable(false);
        button.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), offer.equals(chosen));
        button.setOnAction(_ -> choose(offer));
        button.setMinWidth(0);
        button.setPrefWidth(1);
        offerRow.getChildren().add(Controls.grow(button));
      }
    }
  }

  private void step(int by) {
    if (chosen != null) {
      List<Review.Offer> offers = review.offers(chosen.a());
      int place = offers.indexOf(chosen) + by;
      if (place >= 0 && place < offers.size()) {
        choose(offers.get(place));
      }
    }
  }

  /** After a decision the next account opens. */
  private void decide(@Nullable Decision decision) {
    if (chosen == null) {
      return;
    }
    new EntryController(project)
        .decide(
            origin,
            review.usersA().id().get(chosen.a()),
            review.usersB().id().get(chosen.b()),
            decision);
    if (decision != null) {
      accounts.next();
    }
    Focus.into(accounts);
  }
}
