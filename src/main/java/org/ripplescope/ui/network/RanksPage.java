package org.ripplescope.ui.network;

import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Report;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.NetworkController;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.Controls;

/** A network's centralities beside the ranks of the latest models, as they are when it is shown. */
public final class RanksPage extends StackPane {
  private final LatestTaskRunner comparing = new LatestTaskRunner();

  public RanksPage(NetworkController controller, ViewContext views) {
    getChildren().add(Controls.loading());
    sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                comparing.submit(
                    controller::ranks,
                    report -> show(report, views),
                    cause ->
                        getChildren().setAll(Controls.placeholder(Feather.LIST, cause.format())));
              }
            });
  }

  private void show(Report report, ViewContext views) {
    ItemTabs sheets = new ItemTabs(views);
    report.tables().forEach(table -> sheets.add(table.title().format()).show(table));
    getChildren()
        .setAll(Controls.styled(new VBox(new AnswerView(report.answer()), sheets), "explore"));
  }
}
