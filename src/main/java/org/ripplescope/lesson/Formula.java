package org.ripplescope.lesson;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Mathematics as a tree, for a view to typeset. */
public sealed interface Formula {
  /** How a run of characters is set. */
  enum Face {
    /** A variable, in italics. */
    SYMBOL,
    /** Operators, brackets and constants. */
    PLAIN,
    /** The sign of a sum or a product. */
    LARGE,
    /** A name. */
    WORD,
    /** A number that follows the sliders. */
    VALUE
  }

  /** On one line, as a screen reader says it. */
  String plain();

  /** Two decimals, or four where two would show a positive number as nothing. */
  static String decimal(double value) {
    return String.format(Locale.ROOT, value > 5e-5 && value < 0.005 ? "%.4f" : "%.2f", value + 0.0);
  }

  /** Characters in one face. */
  record Run(String plain, Face face) implements Formula {}

  /** Parts side by side. */
  record Row(List<Formula> parts) implements Formula {
    @Override
    public String plain() {
      return parts.stream().map(Formula::plain).collect(Collectors.joining());
    }
  }

  /** An exponent or an index of what stands before it. */
  record Script(Formula body, boolean raised) implements Formula {
    @Override
    public String plain() {
      return raised ? "^(" + body.plain() + ")" : "[" + body.plain() + "]";
    }
  }

  /** One part over another. */
  record Fraction(Formula above, Formula below) implements Formula {
    @Override
    public String plain() {
      return "(" + above.plain() + ")/(" + below.plain() + ")";
    }
  }

  /** A square root. */
  record Root(Formula body) implements Formula {
    @Override
    public String plain() {
      return "√(" + body.plain() + ")";
    }
  }
}
