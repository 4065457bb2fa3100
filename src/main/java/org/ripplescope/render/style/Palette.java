package org.ripplescope.render.style;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jfree.chart.util.ShapeUtils;
import org.ripplescope.data.Sentiment;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** The colours, dashes and markers that tell series apart, in each {@link Scheme}. */
public final class Palette {
  /** Okabe and Ito's set, with a darker yellow that shows on white; then four of Paul Tol's. */
  private static final int[] LIGHT = {
    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xb8ab1c, 0x332288, 0x882255,
    0x44aa99, 0x117733
  };

  private static final List<String> NAMES =
      List.of("blue", "orange", "green", "pink", "sky", "red", "yellow", "purple");

  private static final int[] DARK = {
    0x3d9be0, 0xf0ad26, 0x1fbf92, 0xdd8fba, 0xa5dcfa, 0xf0742a, 0xf0e442, 0x9585ee, 0xc2558b,
    0x6fd0c0, 0x4ba765
  };

  /** How many series colour alone tells apart: in the usual palette, and along a ramp. */
  static final int PLAIN_COLOURS = 6;

  static final int PLAIN_SHADES = 4;

  /** Dashes and gaps, in font sizes. */
  private static final double[][] DASHES = {
    {0.7, 0.25}, {0.15, 0.2}, {0.7, 0.2, 0.15, 0.2}, {0.35, 0.35}
  };

  private static final int BLUE = 0;
  private static final int VERMILION = 5;

  private Palette() {}

  /**
   * A colour for each label. A sentiment has the same colour in every figure, classes of a number
   * follow a ramp, what is left over is grey, and the rest take the unused colours in turn.
   */
  public static List<Color> colours(List<Message> labels, Style style) {
    SeriesLook look = style.series();
    boolean shared = !look.roster().isEmpty() && look.roster().containsAll(labels);
    List<Color> usual = usual(shared ? look.roster() : labels, style);
    return IntStream.range(0, labels.size())
        .mapToObj(
            s ->
                look.colours()
                    .getOrDefault(
                        labels.get(s), usual.get(shared ? look.turn(labels.get(s), s) : s)))
        .toList();
  }

  /** As {@code #rrggbb}, from that or from the name of one of the palette's colours. */
  public static String code(String colour) {
    String text = colour.toLowerCase(Locale.ROOT);
    if (text.matches("#?[0-9a-f]{6}")) {
      return "#" + text.replace("#", "");
    } else if (text.matches("black|gr[ae]y")) {
      return code(text.equals("black") ? Color.BLACK : Theme.LIGHT.muted());
    } else if (!NAMES.contains(text)) {
      throw InputException.of("style.error.colour", colour, String.join(", ", NAMES));
    }
    return code(new Color(LIGHT[NAMES.indexOf(text)]));
  }

  public static String code(Color colour) {
    return String.format(Locale.ROOT, "#%06x", colour.getRGB() & 0xffffff);
  }

  private static List<Color> usual(List<Message> labels, Style style) {
    Theme theme = style.theme();
    List<Color> free = new ArrayList<>();
    Map<Message, Color> fixed = new HashMap<>();
    if (style.scheme() == Scheme.COLOUR_BLIND) {
      for (int index = 0; index < LIGHT.length; index++) {
        free.add(colour(index, theme));
      }
      fixed.put(Sentiment.POSITIVE.label(), free.get(BLUE));
      fixed.put(Sentiment.NEGATIVE.label(), free.get(VERMILION));
      fixed.put(Sentiment.NEUTRAL.label(), theme.muted());
    } else {
      long plain = labels.stream().filter(label -> label.mark() != Message.Mark.FAINT).count();
      int shades =
          Math.clamp(
              plain, 2, style.scheme() == Scheme.GREYSCALE ? PLAIN_SHADES : Integer.MAX_VALUE);
      // The light end would vanish on the page, and is left to what is faint.
      double reach =
          style.scheme() == Scheme.GREYSCALE ? (plain < labels.size() ? 0.6 : 0.72) : 0.85;
      for (int shade = 0; shade < shades; shade++) {
        free.add(standingOut(1 - reach * shade / (shades - 1), style));
      }
    }
    Color faint =
        mix(theme.muted(), theme.background(), style.scheme() == Scheme.COLOUR_BLIND ? 0.45 : 0.7);
    labels.stream()
        .filter(label -> label.mark() == Message.Mark.FAINT)
        .forEach(label -> fixed.put(label, faint));
    List<Message> classes =
        labels.stream().filter(label -> label.mark() == Message.Mark.GRADE).toList();
    for (int c = 0; c < classes.size(); c++) {
      fixed.put(classes.get(c), standingOut((c + 0.5) / classes.size(), style));
    }
    labels.forEach(label -> free.remove(fixed.get(label)));
    List<Color> colours = new ArrayList<>();
    int turn = 0;
    for (Message label : labels) {
      Color colour = fixed.get(label);
      colours.add(colour != null ? colour : free.get(turn++ % free.size()));
    }
    return colours;
  }

  /** The shade of the ramp that stands out from the page by this much, from 0 to 1. */
  public static Color standingOut(double much, Style style) {
    return style.scheme().ramp.at(style.theme() == Theme.LIGHT ? 1 - much : 0.1 + much);
  }

  /** Which dashes or hatching the series at {@code index} has; 0 is none. */
  public static int pattern(int index, int count, Style style) {
    return switch (style.scheme()) {
      case COLOUR_BLIND -> index / PLAIN_COLOURS;
      case GREYSCALE -> index;
      case VIRIDIS, CIVIDIS, MAGMA -> count > PLAIN_SHADES ? index : 0;
    };
  }

  public static Stroke stroke(int pattern, Style style) {
    int dashes = pattern % (DASHES.length + 1);
    return dashes == 0 ? style.line(0.15) : style.pattern(0.15, DASHES[dashes - 1]);
  }

  /** Black or white, whichever reads better on this colour. */
  public static Color inkOn(Color ground) {
    return 0.299 * ground.getRed() + 0.587 * ground.getGreen() + 0.114 * ground.getBlue() < 128
        ? Color.WHITE
        : Color.BLACK;
  }

  public static Color colour(int index, Theme theme) {
    return new Color((theme == Theme.LIGHT ? LIGHT : DARK)[index]);
  }

  /** The marker of the series at {@code index}, centred on the origin. */
  public static Shape marker(int index, float radius) {
    return switch (index % 5) {
      case 0 -> new Ellipse2D.Float(-radius, -radius, 2 * radius, 2 * radius);
      case 1 -> new Rectangle2D.Float(-0.9f * radius, -0.9f * radius, 1.8f * radius, 1.8f * radius);
      case 2 -> ShapeUtils.createUpTriangle(1.1f * radius);
      case 3 -> ShapeUtils.createDiamond(1.25f * radius);
      default -> ShapeUtils.createDownTriangle(1.1f * radius);
    };
  }

  /** A colour that shows on marks of this one. */
  public static Color deeper(Color colour, Style style) {
    return mix(colour, style.theme().ink(), 0.35);
  }

  static Color mix(Color from, Color to, double share) {
    return new Color(
        (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
        (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
        (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
  }

  public static Color translucent(Color colour, double opacity) {
    return new Color(
        colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
  }
}
