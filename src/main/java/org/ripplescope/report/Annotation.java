package org.ripplescope.report;

import org.ripplescope.task.Message;

/**
 * Something drawn on a plot beside its data, placed by values on its axes. A coordinate that is NaN
 * stands for the whole of its axis. A chart's axes widen to hold all but ranges.
 */
public record Annotation(Kind kind, Message label, double x, double y, double toX, double toY) {
  private static final double ALL = Double.NaN;

  /** What is drawn. */
  public enum Kind {
    /** A shaded range, behind the data. */
    RANGE,
    /** A dashed reference line. */
    LINE,
    /** Words, centred on the first point. */
    TEXT,
    /** An arrow from the first point, where its label stands, to the second. */
    ARROW
  }

  /** Shades a range of x, such as a stage of an event. */
  public static Annotation range(Message label, double fromX, double toX) {
    return new Annotation(Kind.RANGE, label, fromX, ALL, toX, ALL);
  }

  public static Annotation vertical(Message label, double x) {
    return new Annotation(Kind.LINE, label, x, ALL, x, ALL);
  }

  public static Annotation horizontal(Message label, double y) {
    return new Annotation(Kind.LINE, label, ALL, y, ALL, y);
  }

  public static Annotation text(Message label, double x, double y) {
    return new Annotation(Kind.TEXT, label, x, y, x, y);
  }

  public Annotation labelled(Message other) {
    return new Annotation(kind, other, x, y, toX, toY);
  }
}
