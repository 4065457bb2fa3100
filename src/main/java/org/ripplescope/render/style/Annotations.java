package org.ripplescope.render.style;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Annotation.Kind;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Figure;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Reads and writes the setting {@code annotations}, whose entries are {@code text X,Y}, {@code
 * arrow X,Y X,Y}, {@code line x=V} and {@code range x=A..B} (or {@code y=}), each with any label
 * after it.
 */
public record Annotations(Axis x, Axis y) {
  private static final String POINT = "([^\\s,]+)\\s*,\\s*([^\\s,]+)";
  private static final String LABEL = "(?:\\s+(?<label>.*))?";
  private static final List<Pattern> FORMS =
      List.of(
          Pattern.compile("(?is)(range)\\s+([xy])\\s*=\\s*(\\S+?)\\s*\\.\\.\\s*(\\S+)" + LABEL),
          Pattern.compile("(?is)(line)\\s+([xy])\\s*=\\s*(\\S+)" + LABEL),
          Pattern.compile("(?is)(text)\\s+" + POINT + LABEL),
          Pattern.compile("(?is)(arrow)\\s+" + POINT + "\\s+" + POINT + LABEL));

  /** On the axes of this figure. */
  public static Annotations on(Figure figure) {
    return new Annotations(
        Axes.styled(figure, StyleSettings.X), Axes.styled(figure, StyleSettings.Y));
  }

  /** Those that the figure's style adds. */
  public static List<Annotation> of(Figure figure) {
    return SettingList.split(StyleSettings.get(figure, StyleSettings.ANNOTATIONS)).stream()
        .map(entry -> on(figure).read(entry))
        .toList();
  }

  /** The setting with each label replaced. */
  public static String reworded(Figure figure, UnaryOperator<String> wording) {
    return on(figure)
        .write(
            of(figure).stream()
                .map(note -> note.labelled(Message.text(wording.apply(note.label().format()))))
                .toList());
  }

  public Annotation read(String entry) {
    Matcher parts =
        FORMS.stream()
            .map(form -> form.matcher(entry))
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow(() -> InputException.of("style.error.annotation", entry));
    Kind kind = Kind.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
    Message label =
        Message.text(
            parts.group("label") == null ? "" : SettingList.unescape(parts.group("label")));
    if (kind == Kind.TEXT || kind == Kind.ARROW) {
      int tip = kind == Kind.TEXT ? 2 : 4;
      return new Annotation(
          kind,
          label,
          value(x, parts, 2),
          value(y, parts, 3),
          value(x, parts, tip),
          value(y, parts, tip + 1));
    }
    boolean across = parts.group(2).equalsIgnoreCase("x");
    double from = value(across ? x : y, parts, 3);
    double to = kind == Kind.LINE ? from : value(across ? x : y, parts, 4);
    return across
        ? new Annotation(kind, label, from, Double.NaN, to, Double.NaN)
        : new Annotation(kind, label, Double.NaN, from, Double.NaN, to);
  }

  public String write(List<Annotation> notes) {
    return SettingList.join(
        notes.stream()
            .map(
                note ->
                    (Names.of(note.kind())
                            + " "
                            + place(note)
                            + " "
                            + SettingList.escape(note.label().format()))
                        .strip())
            .toList());
  }

  /** What an entry has between its kind and its label. */
  public String place(Annotation note) {
    boolean across = Double.isNaN(note.y());
    String from = across ? "x=" + Axes.spell(x, note.x()) : "y=" + Axes.spell(y, note.y());
    return switch (note.kind()) {
      case TEXT -> point(note.x(), note.y());
      case ARROW -> point(note.x(), note.y()) + " " + point(note.toX(), note.toY());
      case LINE -> from;
      case RANGE -> from + ".." + (across ? Axes.spell(x, note.toX()) : Axes.spell(y, note.toY()));
    };
  }

  private String point(double across, double up) {
    return Axes.spell(x, across) + "," + Axes.spell(y, up);
  }

  private static double value(Axis axis, Matcher parts, int group) {
    return Axes.read(axis, parts.group(group));
  }
}
