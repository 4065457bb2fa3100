package org.ripplescope.ui.figure;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.Renderer;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.HitMap.Spot;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Views;

/**
 * Shows what the renderer draws, off the FX thread and at the screen's own resolution, and tells
 * the values under the pointer.
 */
final class FigureCanvas extends Pane {
  private static final double TIP_GAP = 14;

  /**
   * A finished drawing.
   *
   * @param onShown runs on the FX thread as the pixels appear
   */
  record Painted(HitMap drawing, Runnable onShown) {}

  private final ObservableBooleanValue dark;
  private final LatestTaskRunner painting = new LatestTaskRunner();
  private final Region paper = new Region();
  private final ImageView picture = new ImageView();
  private final Group selection = new Group();
  private final Group hover = new Group();
  private final Label tip = new Label();
  private final ObservableValue<Font> font = Views.font(this);
  private @Nullable BiFunction<Page, PagePlacement, Painted> painter;
  private @Nullable Figure figure;
  private boolean onPaper;
  private PagePlacement frame = PagePlacement.WHOLE;
  private boolean opaque = true;
  private HitMap drawing = HitMap.BLANK;
  private @Nullable Coordinates axes;

  /** Reused by each drawing in turn; the next starts only after the last has been copied. */
  private volatile @Nullable BufferedImage buffer;

  /** {@code under} shows wherever a drawing leaves its background clear. */
  FigureCanvas(ObservableBooleanValue dark, Node... under) {
    this.dark = dark;
    getStyleClass().add("easel");
    setMinSize(0, 0);
    setPrefSize(640, 420);
    tip.getStyleClass().add("figure-tip");
    tip.setVisible(false);
    tip.setWrapText(true);
    tip.setMaxWidth(340);
    paper.getStyleClass().add("figure-paper");
    for (Node layer :
        Stream.of(List.of(paper), List.of(under), List.of(picture, selection, hover, tip))
            .<Node>flatMap(List::stream)
            .toList()) {
      layer.setManaged(false);
      layer.setMouseTransparent(true);
      getChildren().add(layer);
    }
    layoutBoundsProperty()
        .subscribe(
            bounds -> {
              setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
              repaint();
            });
    Views.follow(this, dark, this::repaint);
    font.subscribe((_, _) -> repaint());
    sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::outputScaleXProperty)
        .subscribe(_ -> repaint());
    addEventHandler(MouseEvent.MOUSE_MOVED, this::point);
    addEventHandler(MouseEvent.MOUSE_EXITED, _ -> hideTip());
  }

  /**
   * Draws now, and again whenever the size or the theme changes.
   *
   * @param fillsBackground false lets what lies under the easel show through
   */
  void show(Function<Page, Painted> newPainter, boolean fillsBackground) {
    showFramed((page, _) -> newPainter.apply(page), fillsBackground);
  }

  /** The same for a painter that has to know where its page will lie. */
  void showFramed(BiFunction<Page, PagePlacement, Painted> newPainter, boolean fillsBackground) {
    painter = newPainter;
    opaque = fillsBackground;
    repaint();
  }

  /**
   * Gives the next drawings this figure's style: on the sheet of its export, or else filling the
   * easel.
   */
  void setFigure(Figure styled, boolean asSheet) {
    figure = styled;
    onPaper = asSheet;
  }

  /** Where the drawing's page lies. */
  PagePlacement frame() {
    return frame;
  }

  Optional<Spot> spotAt(MouseEvent pointer) {
    Point2D at = frame.toPage(pointer.getX(), pointer.getY());
    return drawing.at(at.getX(), at.getY());
  }

  /** Those by which the figure's annotations are placed. */
  Optional<Coordinates> axes() {
    return Optional.ofNullable(axes);
  }

  /** The same at a place on the page, where small multiples have those of a panel. */
  Optional<Coordinates> axesAt(Point2D place) {
    return axes instanceof Coordinates.Fractions
        ? axes()
        : drawing.coordinates(place.getX(), place.getY()).or(this::axes);
  }

  HitMap drawing() {
    return drawing;
  }

  /** Outlines the parts that stand for this user. */
  void highlight(@Nullable String user) {
    List<Spot> spots = user == null || user.isEmpty() ? List.of() : drawing.of(user);
    selection
        .getChildren()
        .setAll(spots.stream().map(s -> outline(s, "figure-selection")).toList());
  }

  void hideTip() {
    tip.setVisible(false);
    hover.getChildren().clear();
  }

  private void repaint() {
    BiFunction<Page, PagePlacement, Painted> own = painter;
    if (own == null || getScene() == null || getWidth() < 1 || getHeight() < 1) {
      return;
    }
    Window window = getScene().getWindow();
    double density = window == null ? 1 : window.getOutputScaleX();
    double width = getWidth();
    double height = getHeight();
    Style screen = Style.screen(dark.get()).sized((float) font.getValue().getSize());
    Figure styled = figure;
    Figure printed = onPaper ? figure : null;
    boolean filled = opaque;
    BiFunction<Page, PagePlacement, Painted> paint =
        (page, place) ->
            styled == null
                ? own.apply(page, place)
                : inStyle(styled, page, () -> own.apply(page, place));
    painting.<Runnable>submit(
        _ -> {
          if (printed == null) {
            BufferedImage image = buffer(width * density, height * density);
            Painted painted =
                paint.apply(
                    Page.on(
                        image, density, styled == null ? screen : screen.showing(styled), filled),
                    PagePlacement.WHOLE);
            return () -> present(image, density, PagePlacement.WHOLE, 0, painted);
          }
          PageSize sheet = Renderer.size(printed);
          PagePlacement fitted = PagePlacement.fitting(sheet, width, height);
          double dots = density * fitted.scale();
          BufferedImage image = buffer(sheet.width() * dots, sheet.height() * dots);
          Painted painted =
              paint.apply(Page.printed(image, dots, printed, sheet, filled, Progress.NONE), fitted);
          return () ->
              present(
                  image,
                  density,
                  fitted,
                  printed.plot() instanceof Network ? 0 : PagePlacement.legibleHeight(sheet, width),
                  painted);
        },
        Runnable::run);
  }

  /**
   * Networks have painters of their own, which know neither the figure's language nor its
   * annotations.
   */
  private Painted inStyle(Figure styled, Page page, Supplier<Painted> paint) {
    Painted painted = StyleSettings.speaking(styled, paint);
    if (styled.plot() instanceof Network) {
      Renderer.annotate(styled, page);
    }
    Coordinates drawn = page.coordinates();
    return new Painted(
        painted.drawing(),
        () -> {
          axes = drawn;
          painted.onShown().run();
        });
  }

  private BufferedImage buffer(double across, double down) {
    int width = (int) Math.ceil(across);
    int height = (int) Math.ceil(down);
    BufferedImage image = buffer;
    if (image == null || image.getWidth() != width || image.getHeight() != height) {
      image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
      buffer = image;
    }
    return image;
  }

  private void present(
      BufferedImage image,
      double density,
      PagePlacement place,
      double leastHeight,
      Painted painted) {
    int width = image.getWidth();
    int height = image.getHeight();
    WritableImage target =
        picture.getImage() instanceof WritableImage old
                && (int) old.getWidth() == width
                && (int) old.getHeight() == height
            ? old
            : new WritableImage(width, height);
    target
        .getPixelWriter()
        .setPixels(
            0, 0, width, height, PixelFormat.getIntArgbPreInstance(), Page.pixels(image), 0, width);
    picture.setImage(target);
    picture.setFitWidth(width / density);
    picture.setFitHeight(height / density);
    frame = place;
    picture.relocate(place.left(), place.top());
    paper.resizeRelocate(place.left(), place.top(), width / density, height / density);
    paper.setVisible(!place.equals(PagePlacement.WHOLE));
    // A scroll bar narrows the easel a little, which must not take the bar away again.
    if (Math.abs(leastHeight - getMinHeight()) > 0.06 * leastHeight) {
      setMinHeight(leastHeight);
    }
    drawing = painted.drawing();
    hideTip();
    painted.onShown().run();
  }

  private void point(MouseEvent pointer) {
    Spot spot = spotAt(pointer).orElse(null);
    setCursor(spot == null || spot.user().isEmpty() ? null : Cursor.HAND);
    if (spot == null) {
      hideTip();
    } else {
      showTip(spot, pointer.getX(), pointer.getY());
    }
  }

  /** Outlines a part, and tells its values beside a point. */
  void showTip(Spot spot, double x, double y) {
    hover.getChildren().setAll(outline(spot, "figure-hover"));
    tip.setText(spot.text());
    tip.setVisible(true);
    tip.applyCss();
    tip.autosize();
    tip.relocate(beside(x, tip.getWidth(), getWidth()), beside(y, tip.getHeight(), getHeight()));
  }

  /** After the pointer if there is room, and otherwise before it. */
  private static double beside(double pointer, double size, double limit) {
    double after = pointer + TIP_GAP;
    return Math.floor(after + size <= limit ? after : Math.max(0, pointer - TIP_GAP - size));
  }

  private Rectangle outline(Spot spot, String styleClass) {
    Rectangle2D bounds = frame.toEasel(spot.bounds());
    double room = spot.round() ? 3 : 0;
    Rectangle outline =
        new Rectangle(
            bounds.getX() - room,
            bounds.getY() - room,
            bounds.getWidth() + 2 * room,
            bounds.getHeight() + 2 * room);
    outline.setArcWidth(spot.round() ? outline.getWidth() : 4);
    outline.setArcHeight(outline.getArcWidth());
    outline.getStyleClass().add(styleClass);
    return outline;
  }
}
