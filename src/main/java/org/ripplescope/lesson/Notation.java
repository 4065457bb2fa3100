package org.ripplescope.lesson;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.lesson.Formula.Face;

/**
 * Reads the notation in which lessons write formulas. Braces group; {@code _} and {@code ^} make
 * the next part an index or an exponent, {@code √} its root, and {@code ÷} the next two a fraction.
 * Each {@code #} takes an argument: a number, a name or a formula.
 */
final class Notation {
  private final String text;
  private final Iterator<Object> args;
  private int at;

  private Notation(String text, Object... args) {
    this.text = text;
    this.args = Arrays.asList(args).iterator();
  }

  static Formula read(String text, Object... args) {
    Notation notation = new Notation(text + "}", args);
    Formula formula = notation.group();
    if (notation.args.hasNext()) {
      throw new IllegalArgumentException("Too many arguments for " + text);
    }
    return formula;
  }

  /** The terms with plus signs between them; 0 if there are none. */
  static Formula sum(Stream<?> terms) {
    return terms
        .map(term -> read("#", term))
        .reduce((a, b) -> read("# + #", a, b))
        .orElse(read("0"));
  }

  private Formula group() {
    List<Formula> parts = new ArrayList<>();
    while (text.charAt(at) != '}') {
      parts.add(part());
    }
    at++;
    return new Formula.Row(parts);
  }

  private Formula part() {
    char next = text.charAt(at++);
    return switch (next) {
      case '{' -> group();
      case '_', '^' -> new Formula.Script(part(), next == '^');
      case '√' -> new Formula.Root(part());
      case '÷' -> new Formula.Fraction(part(), part());
      case '#' -> argument(args.next());
      case '∑', '∏' -> new Formula.Run(String.valueOf(next), Face.LARGE);
      default ->
          new Formula.Run(
              String.valueOf(next), Character.isLetter(next) ? Face.SYMBOL : Face.PLAIN);
    };
  }

  private static Formula argument(Object value) {
    return switch (value) {
      case Formula formula -> formula;
      case Double number -> new Formula.Run(Formula.decimal(number), Face.VALUE);
      case Number whole -> new Formula.Run(whole.toString(), Face.VALUE);
      default -> new Formula.Run(value.toString(), Face.WORD);
    };
  }
}
