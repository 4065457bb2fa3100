package org.ripplescope.ui.kit;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Lays cards out in as many equal columns as fit, each row as tall as its tallest card. */
public final class CardGrid extends Pane {
  private static final double GAP = 14;

  private final double narrowest;

  public CardGrid() {
    this(320);
  }

  /** A grid whose columns are at least this wide. */
  public CardGrid(double narrowest) {
    this.narrowest = narrowest;
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefWidth(double height) {
    return 2 * narrowest + GAP;
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected double computePrefHeight(double width) {
    return arrange(width < 0 ? computePrefWidth(-1) : width, false);
  }

  @Override
  protected void layoutChildren() {
    arrange(getWidth(), true);
  }

  /** Returns the height of the grid at this width. */
  private double arrange(double width, boolean place) {
    List<Node> cards = getManagedChildren();
    // Larger type, or a longer language, can make a card need more.
    double least =
        cards.stream().mapToDouble(card -> card.minWidth(-1)).reduce(narrowest, Math::max);
    int columns = Math.max(1, (int) ((width + GAP) / (least + GAP)));
    double each = Math.floor((width - GAP * (columns - 1)) / columns);
    double top = 0;
    for (int first = 0; first < cards.size(); first += columns) {
      List<Node> row = cards.subList(first, Math.min(first + columns, cards.size()));
      double height =
          Math.ceil(row.stream().mapToDouble(card -> card.prefHeight(each)).max().orElse(0));
      for (int c = 0; place && c < row.size(); c++) {
        row.get(c).resizeRelocate(c * (each + GAP), top, each, height);
      }
      top += height + GAP;
    }
    return Math.max(0, top - GAP);
  }
}
