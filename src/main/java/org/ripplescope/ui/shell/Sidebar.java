package org.ripplescope.ui.shell;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ui.kit.Controls;

/** The left side: the project's tree, and below it the contents of the page in front. */
final class Sidebar extends VBox {
  private static final double TREE_SHARE = 0.46;

  Sidebar(ProjectTree tree, ObservableValue<@Nullable Node> contents) {
    getStyleClass().add("sidebar");
    setMinHeight(0);
    setPrefHeight(0);
    tree.setMinHeight(0);
    tree.prefHeightProperty().bind(heightProperty().multiply(TREE_SHARE));
    StackPane below = Controls.grow(new StackPane());
    below.setMinHeight(0);
    below.setPrefHeight(0);
    getChildren().addAll(tree, Controls.shownWhen(below, contents.map(_ -> true).orElse(false)));
    contents.subscribe(
        list -> {
          below.getChildren().setAll(Stream.ofNullable(list).toList());
          setVgrow(tree, list == null ? Priority.ALWAYS : Priority.NEVER);
        });
  }
}
