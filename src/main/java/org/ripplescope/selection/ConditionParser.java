package org.ripplescope.selection;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Reads conditions as people type them, on a Chinese keyboard too. */
final class ConditionParser {
  private static final int MOST_NESTED = 50;
  private static final int MOST_TESTS = 1000;
  private static final String OPENING = "\"'`“”‘「";
  private static final String CLOSING = "\"'`””’」";
  private static final String SIGNS = "()（）,，、=＝<＜>＞≤≥≠";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?U)\\s*+(?:(?<sign>[!！][=＝]|[=＝<＜>＞]{1,2}|&&|\\|\\||["
              + SIGNS
              + "])"
              + "|(?<quote>["
              + OPENING
              + "])"
              + "|(?<word>(?:[^\\s"
              + SIGNS
              + "!！&|]|[!！](?![=＝])|&(?!&)|\\|(?!\\|))++))");
  private static final Set<String> AND = Set.of("and", "&&", "&", "且", "并且");
  private static final Set<String> OR = Set.of("or", "||", "|", "或", "或者");
  private static final Set<String> COMMA = Set.of(",", "、");
  private static final Set<String> VERBS =
      Set.of("is", "not", "in", "between", "contains", "matches");
  private static final Map<String, Operator> COMPARISONS =
      Map.ofEntries(
          Map.entry("=", Operator.EQUALS),
          Map.entry("==", Operator.EQUALS),
          Map.entry("!=", Operator.DIFFERS),
          Map.entry("<>", Operator.DIFFERS),
          Map.entry("≠", Operator.DIFFERS),
          Map.entry("<", Operator.BELOW),
          Map.entry("<=", Operator.AT_MOST),
          Map.entry("≤", Operator.AT_MOST),
          Map.entry(">", Operator.ABOVE),
          Map.entry(">=", Operator.AT_LEAST),
          Map.entry("≥", Operator.AT_LEAST));

  private enum Kind {
    SIGN,
    WORD,
    QUOTED,
    END
  }

  /**
   * @param key what it is as a sign or a word of the language; empty in quotes
   */
  private record Token(Kind kind, String text, String key, int start, int end) {}

  private final String typed;
  private final List<Token> tokens = new ArrayList<>();

  /** The values that are compared as text, each as one token. */
  private final List<Token> names = new ArrayList<>();

  private int next;
  private int tests;

  private ConditionParser(String typed) {
    this.typed = typed;
    Matcher token = TOKEN.matcher(typed);
    for (int at = 0; token.region(at, typed.length()).lookingAt(); at = tokens.getLast().end) {
      String text = token.group().strip().replaceFirst("(?U)^\\s+", "");
      int start = token.end() - text.length();
      Kind kind = token.group("sign") != null ? Kind.SIGN : Kind.WORD;
      tokens.add(
          token.group("quote") != null
              ? quotedFrom(start)
              : new Token(kind, text, CellTests.folded(text), start, token.end()));
    }
    tokens.add(new Token(Kind.END, "", "", typed.length(), typed.length()));
  }

  /**
   * @throws InputException that says where the text stops making sense
   */
  static Condition parse(String typed) {
    return new ConditionParser(typed).whole();
  }

  /** Whether the text starts with a sign of comparison, or with a column and a word such as in. */
  static boolean beginsWithTest(String typed, Predicate<String> isColumn) {
    // A quote that is still open must not hide what comes before it.
    for (String text : List.of(typed, typed.replaceFirst("(?s)(?<=.)[" + OPENING + "].*", ""))) {
      try {
        ConditionParser parser = new ConditionParser(text);
        while (parser.accept("(") || parser.accept("not")) {}
        String column = parser.column();
        return COMPARISONS.containsKey(parser.peek().key)
            ? !column.contains("/")
            : VERBS.contains(parser.peek().key) && isColumn.test(column);
      } catch (InputException _) {
        // It may still be plain words.
      }
    }
    return false;
  }

  static String withValues(String typed, UnaryOperator<String> replacement) {
    ConditionParser parser = new ConditionParser(typed);
    parser.whole();
    StringBuilder out = new StringBuilder();
    int done = 0;
    for (Token name : parser.names) {
      out.append(typed, done, name.start).append(quoted(replacement.apply(name.text)));
      done = name.end;
    }
    return out.append(typed, done, typed.length()).toString();
  }

  /** A column or a value, in quotes where it would not be read back without them. */
  static String quoted(String text) {
    String key = CellTests.folded(text);
    boolean plain =
        text.matches("[\\p{L}\\p{N}_.:+-]+")
            && !AND.contains(key)
            && !OR.contains(key)
            && !VERBS.contains(key);
    String quote = text.contains("\"") && !text.contains("'") ? "'" : "\"";
    return plain ? text : quote + text.replace(quote, quote + quote) + quote;
  }

  /** A closing quote that is doubled stands for itself. */
  private Token quotedFrom(int start) {
    char closing = CLOSING.charAt(OPENING.indexOf(typed.charAt(start)));
    StringBuilder text = new StringBuilder();
    for (int at = start + 1; at < typed.length(); at++) {
      if (typed.charAt(at) == closing && (++at == typed.length() || typed.charAt(at) != closing)) {
        return new Token(Kind.QUOTED, text.toString(), "", start, at);
      }
      text.append(typed.charAt(at));
    }
    throw InputException.of("selection.open-quote", typed.substring(start));
  }

  private Condition whole() {
    Condition condition = peek().kind == Kind.END ? new Condition.All(List.of()) : any(0);
    if (peek().kind != Kind.END) {
      throw expected("join");
    }
    return condition;
  }

  private Condition any(int depth) {
    List<Condition> parts = joined(OR, () -> new Condition.All(joined(AND, () -> single(depth))));
    return parts.size() == 1 ? parts.getFirst() : new Condition.Any(parts);
  }

  private <T> List<T> joined(Set<String> joints, Supplier<T> part) {
    List<T> parts = new ArrayList<>();
    do {
      parts.add(part.get());
    } while (joints.stream().anyMatch(this::accept));
    return parts;
  }

  private Condition single(int depth) {
    if (depth > MOST_NESTED || ++tests > MOST_TESTS) {
      throw InputException.of("selection.too-long", MOST_TESTS, MOST_NESTED);
    } else if (accept("not")) {
      return new Condition.Not(single(depth + 1));
    } else if (accept("(")) {
      return closed(any(depth + 1));
    }
    String column = column();
    Operator comparison = COMPARISONS.get(peek().key);
    if (comparison != null) {
      next++;
      boolean exact = comparison == Operator.EQUALS || comparison == Operator.DIFFERS;
      return new Condition.Test(
          column, comparison, List.of(exact ? name(false) : value(false).text));
    }
    boolean is = accept("is");
    boolean not = accept("not");
    Condition test = worded(column, is);
    return not ? new Condition.Not(test) : test;
  }

  private Condition worded(String column, boolean is) {
    if (accept("in")) {
      boolean bracket = accept("(");
      List<String> values = joined(COMMA, () -> name(true));
      return new Condition.Test(column, Operator.ONE_OF, bracket ? closed(values) : values);
    } else if (accept("between")) {
      String low = value(false).text;
      if (AND.stream().noneMatch(this::accept)) {
        throw expected("and");
      }
      return new Condition.Test(column, Operator.BETWEEN, List.of(low, value(false).text));
    } else if (accept("contains")) {
      return new Condition.Test(column, Operator.CONTAINS, List.of(name(false)));
    } else if (accept("matches")) {
      return new Condition.Test(column, Operator.MATCHES, List.of(name(false)));
    } else if (!is) {
      throw expected("operator");
    }
    return accept("missing") || accept("empty") || accept("null")
        ? new Condition.Test(column, Operator.MISSING, List.of())
        : new Condition.Test(column, Operator.EQUALS, List.of(name(false)));
  }

  private <T> T closed(T inside) {
    if (!accept(")")) {
      throw expected("bracket");
    }
    return inside;
  }

  private String column() {
    // The title "In degree" begins with a word of the language.
    int first = next;
    return phrase(
            "column",
            token -> token.kind == Kind.WORD && (next == first || !VERBS.contains(token.key)))
        .text;
  }

  private String name(boolean listed) {
    names.add(value(listed));
    return names.getLast().text;
  }

  /** Outside a list, a comma between digits belongs to the number. */
  private Token value(boolean listed) {
    return phrase(
        "value",
        token ->
            token.kind == Kind.WORD
                || (!listed
                    && token.key.equals(",")
                    && token.start > 0
                    && typed
                        .substring(token.start - 1, Math.min(typed.length(), token.end + 1))
                        .matches("\\d.\\d")));
  }

  /** What is in quotes, or else all words up to the next and or or. */
  private Token phrase(String what, Predicate<Token> belongs) {
    Token first = peek();
    if (first.kind == Kind.QUOTED) {
      next++;
      return first;
    }
    int end = first.start;
    while (belongs.test(peek()) && !AND.contains(peek().key) && !OR.contains(peek().key)) {
      end = tokens.get(next++).end;
    }
    if (end == first.start) {
      throw expected(what);
    }
    return new Token(Kind.WORD, typed.substring(first.start, end), "", first.start, end);
  }

  private Token peek() {
    return tokens.get(next);
  }

  private boolean accept(String key) {
    boolean found = peek().key.equals(key);
    next += found ? 1 : 0;
    return found;
  }

  private InputException expected(String what) {
    Message wanted = Message.of("selection.expected." + what);
    return peek().kind == Kind.END
        ? InputException.of("selection.unfinished", wanted)
        : InputException.of("selection.unexpected", wanted, typed.substring(peek().start));
  }
}
