package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Samples;

/** A sample's title over its whole description. */
final class SampleTile extends Button {
  private final HBox content;

  SampleTile(Samples.Sample sample, Runnable open) {
    VBox words =
        new VBox(
            2,
            Controls.paragraph(sample.title(), Styles.TEXT_BOLD),
            Controls.paragraph(sample.summary(), Styles.TEXT_MUTED, "sample-summary"));
    content = Controls.row(Controls.badge(Feather.BOOK_OPEN), Controls.grow(words));
    words.setAlignment(Pos.CENTER_LEFT);
    setGraphic(content);
    setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    getStyleClass().add("tile-button");
    setId("sample-" + sample.folder().getFileName());
    setAccessibleText(sample.title());
    setAccessibleHelp(sample.summary());
    setMinWidth(0);
    setOnAction(_ -> open.run());
  }

  @Override
  protected double computePrefHeight(double width) {
    return snappedTopInset()
        + content.prefHeight(width - snappedLeftInset() - snappedRightInset())
        + snappedBottomInset();
  }

  /** A button by itself would lay its graphic out on one line. */
  @Override
  protected void layoutChildren() {
    content.resizeRelocate(
        snappedLeftInset(),
        snappedTopInset(),
        getWidth() - snappedLeftInset() - snappedRightInset(),
        getHeight() - snappedTopInset() - snappedBottomInset());
  }
}
