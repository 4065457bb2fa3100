package org.ripplescope.ui.posts;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.workbench.Excerpt;

/** Texts one below the other, each with links to its writer and its post. */
final class ExcerptList {
  private static final double INDENT = 14;

  private ExcerptList() {}

  /** Under the heading with this key; it takes no room if there are none. */
  static Node section(String key, List<Excerpt> excerpts, boolean named, PostController posts) {
    VBox list = Controls.styled(new VBox(), "excerpts");
    FrameScheduler.add(
        list, excerpts, excerpt -> list.getChildren().add(of(excerpt, named, posts)));
    Node section = Controls.section(key, list);
    section.setVisible(!excerpts.isEmpty());
    section.setManaged(section.isVisible());
    return section;
  }

  private static Node of(Excerpt excerpt, boolean named, PostController posts) {
    HBox head = Controls.row();
    if (named && !excerpt.user().isEmpty()) {
      head.getChildren()
          .add(Controls.link(excerpt.name(), () -> posts.selectUser(excerpt.user()), "user-link"));
    }
    head.getChildren()
        .add(Controls.label(excerpt.detail().format(), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    VBox box = new VBox(head);
    if (!excerpt.text().isEmpty()) {
      Labeled text =
          excerpt.post().isEmpty()
              ? Controls.paragraph(excerpt.text())
              : Controls.link(
                  excerpt.text(), () -> PostCardPane.open(posts, excerpt.post()), "post-link");
      text.setWrapText(true);
      text.setMinHeight(Region.USE_PREF_SIZE);
      box.getChildren().add(text);
    }
    box.setPadding(new Insets(0, 0, 0, INDENT * excerpt.level()));
    return box;
  }
}
