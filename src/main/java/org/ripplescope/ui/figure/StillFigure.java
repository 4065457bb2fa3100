package org.ripplescope.ui.figure;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;
import org.ripplescope.render.Renderer;
import org.ripplescope.report.Figure;
import org.ripplescope.ui.kit.Views;

/**
 * Shows a small figure with no controls around it, in type a little larger or smaller to suit its
 * room.
 */
public final class StillFigure extends StackPane {
  private static final double EMS_WIDE = 38;
  private static final double EMS_HIGH = 20;

  private final ReadOnlyObjectProperty<Font> font = Views.font(this);
  private final FigureCanvas easel;

  public StillFigure(ObservableBooleanValue dark) {
    easel = new FigureCanvas(dark);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    getChildren().add(easel);

    layoutBoundsProperty().subscribe((_, _) -> sizeType());
    font.subscribe((_, _) -> sizeType());
  }

  private void sizeType() {
    double around = font.get().getSize();
    double fitting = Math.min(getWidth() / EMS_WIDE, getHeight() / EMS_HIGH);
    easel.setStyle(
        "-fx-font-size: " + Math.round(Math.clamp(fitting, 0.85 * around, 1.2 * around)) + "px;");
  }

  /** Cheap to call often: only the newest figure is drawn. */
  public void setFigure(Figure figure) {
    setAccessibleText(figure.caption().format());
    easel.show(page -> new FigureCanvas.Painted(Renderer.draw(figure, page), () -> {}), true);
  }
}
