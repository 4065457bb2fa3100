package org.ripplescope.render.font;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures and draws one line of text, each part of it in a font that has its characters. */
public record TextRenderer(String text, float size, Typeface main, List<Run> runs) {
  /** Line breaks, and characters that XML cannot hold. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]+");

  /** Zero-width marks and emoji variation selectors, which few fonts have. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\x{200B}\\x{FE0E}\\x{FE0F}\\x{FEFF}]");

  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** No line has room for more, and a whole post can stand where a name should. */
  private static final int MOST_GRAPHEMES = 500;

  /** Characters in one face. */
  public record Run(Typeface face, String text) {
    /** Draws the characters as shapes, or the emoji as its picture. */
    public void paint(Graphics2D g, float size, double left, double baseline) {
      BufferedImage picture = face.picture(text).orElse(null);
      if (picture == null) {
        g.setFont(face.font.deriveFont(size));
        g.drawString(text, (float) left, (float) baseline);
        return;
      }
      double scale = EmojiPictures.WIDTH * size / picture.getWidth();
      double top = baseline - 0.35 * size - scale * picture.getHeight() / 2;
      g.drawImage(picture, new AffineTransform(scale, 0, 0, scale, left, top), null);
    }
  }

  /** Graphics that keep text as text. */
  public interface Typesetter {
    void set(TextRenderer line, double left, double baseline);
  }

  public static TextRenderer of(String raw, float size, Typeface main) {
    String text = INVISIBLE.matcher(UNPRINTABLE.matcher(raw).replaceAll(" ")).replaceAll("");
    if (main.has(text)) {
      return new TextRenderer(text, size, main, List.of(new Run(main, text)));
    }
    List<Run> runs = new ArrayList<>();
    GRAPHEME.matcher(text).results().forEach(grapheme -> append(runs, grapheme.group(), main));
    return new TextRenderer(text, size, main, runs);
  }

  private static void append(List<Run> runs, String grapheme, Typeface main) {
    Typeface before = runs.isEmpty() ? main : runs.getLast().face();
    // A run of Arabic must not break at its spaces, or its words would come in the wrong order.
    boolean carriesOn = grapheme.isBlank() && before.pictures == null && before.has(grapheme);
    Typeface face =
        carriesOn ? before : main.has(grapheme) ? main : Fonts.having(grapheme).orElse(null);
    if (face == null && grapheme.codePointCount(0, grapheme.length()) > 1) {
      grapheme.codePoints().forEach(c -> append(runs, Character.toString(c), main));
    } else if (!runs.isEmpty() && before.equals(face) && before.pictures == null) {
      runs.add(new Run(before, runs.removeLast().text() + grapheme));
    } else {
      runs.add(new Run(face == null ? main : face, grapheme));
    }
  }

  public double width() {
    return size * runs.stream().mapToDouble(run -> run.face().width(run.text())).sum();
  }

  /** This text, cut short with an ellipsis where it is wider than {@code limit}. */
  public TextRenderer within(double limit) {
    return width() <= limit
        ? this
        : saying(text.substring(0, fitting(limit - saying("…").width())).stripTrailing() + "…");
  }

  /** This text broken into lines between words; only the last of {@code most} is cut short. */
  public List<TextRenderer> lines(double limit, int most) {
    int end = most <= 1 || width() <= limit ? 0 : fitting(limit);
    if (end == 0 || end == text.length()) {
      return List.of(within(limit));
    }
    BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
    words.setText(text);
    int gap = words.preceding(end + 1);
    int cut = gap > 0 ? gap : end;
    return Stream.concat(
            Stream.of(saying(text.substring(0, cut).stripTrailing())),
            saying(text.substring(cut).stripLeading()).lines(limit, most - 1).stream())
        .toList();
  }

  /** Draws from {@code left}, with capitals and digits centred on {@code middle}. */
  public void draw(Graphics2D g, double left, double middle) {
    double baseline = middle + 0.35 * size;
    if (text.isBlank()) {
      return;
    }
    if (g instanceof Typesetter typesetter) {
      typesetter.set(this, left, baseline);
    } else {
      forEachRun(left, (run, x) -> run.paint(g, size, x, baseline));
    }
  }

  /** Gives each run with the place at which it starts. */
  public void forEachRun(double left, ObjDoubleConsumer<Run> action) {
    double x = left;
    for (Run run : runs) {
      action.accept(run, x);
      x += size * run.face().width(run.text());
    }
  }

  private TextRenderer saying(String other) {
    return of(other, size, main);
  }

  /** The length of the longest start of the text that is no wider than {@code limit}. */
  private int fitting(double limit) {
    double width = 0;
    int end = 0;
    for (MatchResult grapheme : GRAPHEME.matcher(text).results().limit(MOST_GRAPHEMES).toList()) {
      width += saying(grapheme.group()).width();
      if (width > limit) {
        break;
      }
      end = grapheme.end();
    }
    return end;
  }
}
