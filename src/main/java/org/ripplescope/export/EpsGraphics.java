package org.ripplescope.export;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.apache.xmlgraphics.java2d.AbstractGraphics2D;
import org.apache.xmlgraphics.java2d.GraphicContext;
import org.jspecify.annotations.Nullable;

/**
 * Graphics that write PostScript, which has no transparency. A translucent colour is mixed with the
 * white page, and what a large translucent area covers is drawn again within it, tinted. So bands
 * and shaded ranges hide nothing and stay vectors.
 */
final class EpsGraphics extends AbstractGraphics2D {
  private static final int WHITE = 0xffffff;

  /** The share of the page from which an area is large; a marker is not. */
  private static final double LARGE = 0.002;

  /** Something drawn. {@code code} writes it with each of its colours passed through a tint. */
  private record Mark(Rectangle2D bounds, boolean wash, Function<IntUnaryOperator, String> code) {}

  private final Rectangle2D page;
  private final EpsFonts fonts;
  private final StringBuilder out;
  private final List<Mark> marks = new ArrayList<>();
  private final Graphics2D scratch =
      new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();

  EpsGraphics(Rectangle2D page, EpsFonts fonts, StringBuilder out) {
    super(false);
    gc = new GraphicContext();
    this.page = page;
    this.fonts = fonts;
    this.out = out;
  }

  @Override
  public void fill(Shape shape) {
    Shape placed = getTransform().createTransformedShape(shape);
    Rectangle2D bounds = placed.getBounds2D();
    int paint = getColor().getRGB();
    String filled = PostScript.inside(placed, "fill");
    boolean wash =
        getColor().getAlpha() < 255
            && bounds.getWidth() * bounds.getHeight() > LARGE * page.getWidth() * page.getHeight();
    // Earlier washes go first, or they would hide the lines that showed through them.
    List<Mark> under =
        wash
            ? marks.stream()
                .filter(mark -> mark.bounds().intersects(bounds) && !mark.bounds().contains(page))
                .sorted(Comparator.comparing(mark -> !mark.wash()))
                .toList()
            : List.of();
    add(bounds, wash, tint -> PostScript.colour(tint.applyAsInt(over(paint, WHITE))) + filled);
    if (!under.isEmpty()) {
      out.append("gsave\n").append(clip()).append(PostScript.inside(placed, "clip"));
      under.forEach(mark -> out.append(mark.code().apply(colour -> over(paint, colour))));
      out.append("grestore\n");
    }
  }

  @Override
  public void draw(Shape shape) {
    Shape placed = getTransform().createTransformedShape(shape);
    BasicStroke stroke = (BasicStroke) getStroke();
    String stroked =
        PostScript.pen(stroke, Math.sqrt(Math.abs(getTransform().getDeterminant())))
            + PostScript.path(placed)
            + "stroke\n";
    Rectangle2D bounds = placed.getBounds2D();
    bounds.add(bounds.getX() - 1, bounds.getY() - 1);
    inColour(bounds, stroked);
  }

  @Override
  public void drawString(String text, float x, float y) {
    if (Font.textRequiresLayout(text.toCharArray(), 0, text.length())) {
      fill(
          new TextLayout(text, getFont(), EpsFonts.METRICS)
              .getOutline(AffineTransform.getTranslateInstance(x, y)));
      return;
    }
    AffineTransform place = getTransform();
    place.translate(x, y);
    inColour(
        place
            .createTransformedShape(getFont().getStringBounds(text, EpsFonts.METRICS))
            .getBounds2D(),
        "gsave "
            + PostScript.concat(place)
            + "0 0 m\n"
            + fonts.show(text, getFont())
            + "grestore\n");
  }

  @Override
  public boolean drawImage(
      Image image, AffineTransform transform, @Nullable ImageObserver observer) {
    BufferedImage pixels = (BufferedImage) image;
    AffineTransform place = getTransform();
    place.concatenate(transform);
    add(
        place.createTransformedShape(pixels.getRaster().getBounds()).getBounds2D(),
        false,
        tint ->
            "gsave "
                + PostScript.concat(place)
                + PostScript.image(pixels, pixel -> tint.applyAsInt(over(pixel, WHITE)))
                + "grestore\n");
    return true;
  }

  private void inColour(Rectangle2D bounds, String code) {
    int colour = over(getColor().getRGB(), WHITE);
    add(bounds, false, tint -> PostScript.colour(tint.applyAsInt(colour)) + code);
  }

  private void add(Rectangle2D bounds, boolean wash, Function<IntUnaryOperator, String> code) {
    String clip = clip();
    marks.add(
        new Mark(
            bounds,
            wash,
            clip.isEmpty() ? code : tint -> "gsave\n" + clip + code.apply(tint) + "grestore\n"));
    out.append(marks.getLast().code().apply(IntUnaryOperator.identity()));
  }

  private String clip() {
    Shape clip = getClip();
    return clip == null
        ? ""
        : PostScript.inside(getTransform().createTransformedShape(clip), "clip");
  }

  @Override
  public Color getColor() {
    Color colour = (Color) getPaint();
    return getComposite() instanceof AlphaComposite faded && faded.getAlpha() < 1
        ? new Color(
            colour.getRed(),
            colour.getGreen(),
            colour.getBlue(),
            Math.round(colour.getAlpha() * faded.getAlpha()))
        : colour;
  }

  /** A colour with its alpha, over an opaque one. */
  private static int over(int paint, int ground) {
    int alpha = paint >>> 24;
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = (paint >> shift & 255) * alpha + (ground >> shift & 255) * (255 - alpha);
      mixed |= ((sum + 127) / 255) << shift;
    }
    return mixed;
  }

  @Override
  public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
    return drawImage(image, AffineTransform.getTranslateInstance(x, y), observer);
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, ImageObserver observer) {
    double across = (double) width / image.getWidth(observer);
    return drawImage(
        image,
        new AffineTransform(across, 0, 0, (double) height / image.getHeight(observer), x, y),
        observer);
  }

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
    drawImage((BufferedImage) image, transform, null);
  }

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
    drawRenderedImage(image.createDefaultRendering(), transform);
  }

  @Override
  public FontMetrics getFontMetrics(Font font) {
    return scratch.getFontMetrics(font);
  }

  @Override
  public GraphicsConfiguration getDeviceConfiguration() {
    return scratch.getDeviceConfiguration();
  }

  @Override
  public void dispose() {
    scratch.dispose();
  }

  @Override
  public Graphics create() {
    throw new UnsupportedOperationException("No painter copies its graphics");
  }

  @Override
  public void copyArea(int x, int y, int width, int height, int dx, int dy) {
    throw new UnsupportedOperationException("A vector file has no pixels to copy");
  }

  @Override
  public void setXORMode(Color colour) {
    throw new UnsupportedOperationException("A vector file has no pixels to invert");
  }
}
