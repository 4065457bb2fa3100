package org.ripplescope.ui.posts;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.figure.StillFigure;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Excerpt;
import org.ripplescope.workbench.PostCard;

/** A post with its author, counts, tree and thread. */
public final class PostCardPane extends VBox {
  private PostCardPane(PostCard card, PostController posts) {
    Controls.styled(this, "padded", "post-card");
    Excerpt head = card.head();
    if (!head.user().isEmpty()) {
      getChildren()
          .add(
              Controls.row(
                  Controls.badge(Feather.USER),
                  Controls.link(head.name(), () -> posts.selectUser(head.user()), "user-link")));
    }
    getChildren()
        .add(
            card.text().isEmpty()
                ? Controls.paragraph(say("card.post.no-text"), Styles.TEXT_MUTED)
                : Controls.paragraph(card.text(), "post-text"));
    FlowPane actions =
        new FlowPane(
            6,
            6,
            Controls.button(
                say("view.keep"), Feather.DATABASE, () -> posts.keep(head.post()), "keep-post"));
    getChildren().add(actions);
    card.tree()
        .ifPresent(
            tree -> {
              actions
                  .getChildren()
                  .addFirst(
                      Controls.button(
                          say("card.post.tree"),
                          Feather.SHARE_2,
                          () -> posts.showTree(head.post()),
                          "whole-tree"));
              StillFigure sketch =
                  Controls.styled(new StillFigure(posts.context().session().dark()), "tree-sketch");
              sketch.setFigure(tree);
              getChildren().add(sketch);
            });
    getChildren()
        .addAll(
            Controls.pairs(card.values()),
            ExcerptList.section("card.post.related", card.related(), true, posts),
            ExcerptList.section("card.post.thread", card.thread(), true, posts));
  }

  /** Shows a post's card in the side panel. */
  public static void open(PostController posts, String id) {
    posts.card(
        id, card -> posts.context().navigator().side().showPost(new PostCardPane(card, posts)));
  }
}
