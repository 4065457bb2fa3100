package org.ripplescope.ui.posts;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.UserCard;

/** All that the project knows of one user. */
public final class UserCardPane extends VBox {
  private static final int SHORT_LINE = 16;

  public UserCardPane(UserCard card, PostController posts) {
    Controls.styled(this, "padded", "user-card");
    VBox names = new VBox(Controls.paragraph(card.name(), Styles.TITLE_4));
    if (!card.name().equals(card.id())) {
      names.getChildren().add(Controls.paragraph(card.id(), Styles.TEXT_MUTED));
    }
    names.setAlignment(Pos.CENTER_LEFT);
    // The sections share a grid, so that values line up, except those whose texts need more room.
    GridPane grid = Controls.styled(new GridPane(), "pairs");
    for (UserCard.Section section : card.sections()) {
      grid.add(
          Controls.paragraph(section.title().format(), "section-title"),
          0,
          grid.getRowCount(),
          2,
          1);
      if (section.values().values().stream()
          .flatMap(String::lines)
          .anyMatch(line -> line.length() > SHORT_LINE)) {
        grid.add(Controls.pairs(section.values()), 0, grid.getRowCount(), 2, 1);
      } else {
        Controls.addPairs(grid, section.values());
      }
    }
    getChildren().addAll(Controls.row(Controls.badge(Feather.USER), names), grid);
    getChildren()
        .addAll(
            ExcerptList.section("card.posts", card.posts(), false, posts),
            ExcerptList.section("card.said", card.said(), false, posts));
  }
}
