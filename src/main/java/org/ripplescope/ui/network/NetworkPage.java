package org.ripplescope.ui.network;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.study.network.NetworkPicture;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.NetworkController;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The picture of a network: whole, with its communities folded, or around a user. */
public final class NetworkPage extends VBox {
  private enum Scope {
    WHOLE,
    FOLDED,
    AROUND
  }

  private final NetworkController controller;
  private final Report report;
  private final ViewContext views;
  private final LatestTaskRunner drawing = new LatestTaskRunner();
  private final ComboBox<Scope> scope =
      Choices.of(
          List.of(Scope.values()), Scope.WHOLE, each -> say("network.page." + Names.of(each)));
  private final ComboBox<Integer> steps =
      Choices.of(List.of(1, 2, 3), 1, count -> say("network.page.steps", count));
  private final TextField user = Controls.named("network-user", new TextField());
  private final Label problem = Controls.problem();
  private final Label caption = Controls.paragraph("", Styles.TEXT_MUTED, "caption");
  private final ItemSlot picture;
  private NetworkController.@Nullable Surroundings surroundings;

  public NetworkPage(NetworkController controller, Report report, ViewContext views) {
    this.controller = controller;
    this.report = report;
    this.views = views;
    picture = Controls.grow(new ItemSlot(views));
    Controls.styled(this, "explore");
    scope.setId("network-scope");
    scope.setAccessibleText(say("network.page"));
    steps.setId("network-steps");
    steps.setAccessibleText(say("network.option.steps"));
    user.setPromptText(say("network.page.user"));
    user.setAccessibleText(user.getPromptText());
    user.setOnAction(_ -> draw());
    Node busy = Controls.icon(Feather.LOADER);
    busy.visibleProperty().bind(drawing.busy());
    Button columns =
        Controls.button(
            say("network.page.columns"), Feather.PLUS, controller::addColumns, "add-measures");
    getChildren()
        .addAll(
            Controls.row(
                Choices.onChosen(scope, _ -> draw()),
                Controls.shownWhen(user, scope.valueProperty().isEqualTo(Scope.AROUND)),
                Controls.shownWhen(
                    Choices.onChosen(steps, _ -> draw()),
                    scope.valueProperty().isEqualTo(Scope.AROUND)),
                busy,
                Controls.spacer(),
                Controls.explained(columns, say("network.prepare.measures.help")),
                views.exportButton(picture::shown)),
            problem,
            picture,
            caption);
    Views.follow(this, views.selectedUser(), this::follow);
    draw();
  }

  /** A click on a neighbour walks on to them. */
  private void follow() {
    String selected = views.selectedUser().get();
    if (selected != null && !selected.equals(user.getText())) {
      user.setText(selected);
      if (scope.getValue() == Scope.AROUND) {
        draw();
      }
    }
  }

  private void draw() {
    drawing.cancel();
    if (scope.getValue() != Scope.AROUND) {
      String name =
          scope.getValue() == Scope.WHOLE ? NetworkPicture.NAME : NetworkPicture.FOLDED_NAME;
      show((Figure) report.item(name).orElseThrow());
      return;
    }
    if (user.getText().isBlank()) {
      user.setText(report.mainTable().orElseThrow().column("user").text(0));
    }
    String typed = user.getText();
    int reach = steps.getValue();
    drawing.submit(
        progress -> surroundings(progress).of(typed, reach, progress),
        this::show,
        cause -> problem.setText(cause.format()));
  }

  /** Built when first needed, off the FX thread. */
  private synchronized NetworkController.Surroundings surroundings(Progress progress) {
    if (surroundings == null) {
      surroundings = controller.surroundings(progress);
    }
    return surroundings;
  }

  private void show(Figure figure) {
    problem.setText("");
    caption.setText(figure.caption().format());
    picture.show(figure);
  }
}
