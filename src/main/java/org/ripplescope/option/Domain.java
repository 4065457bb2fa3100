package org.ripplescope.option;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ripplescope.data.Reference;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The values that an option accepts. The form picks its control by the kind of domain. */
public sealed interface Domain<T> {
  /** The value that {@code text} spells; empty if it is not one of this domain. */
  Optional<T> parse(String text);

  /** Completes "must be …". */
  Message describe();

  /** The one spelling of an accepted text that is stored and compared. */
  default String canonical(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Whole numbers, both bounds included. */
  record Whole(int min, int max) implements Domain<Integer> {
    @Override
    public Optional<Integer> parse(String text) {
      return new Real(min, max).parse(text).filter(v -> v == Math.rint(v)).map(Double::intValue);
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.whole", plain(min), plain(max));
    }

    @Override
    public String canonical(String text) {
      return plain(Double.parseDouble(text));
    }
  }

  /** Numbers, both bounds included. */
  record Real(double min, double max) implements Domain<Double> {
    private static final Pattern NUMBER =
        Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    @Override
    public Optional<Double> parse(String text) {
      return Optional.of(text)
          .filter(NUMBER.asMatchPredicate())
          .map(Double::valueOf)
          .filter(value -> value >= min && value <= max);
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.real", plain(min), plain(max));
    }

    @Override
    public String canonical(String text) {
      return plain(Double.parseDouble(text));
    }
  }

  /** The constants of an enum, spelled as {@link Names} does. */
  record Choice<E extends Enum<E>>(Class<E> type) implements Domain<E> {
    public List<String> names() {
      return Names.all(type);
    }

    @Override
    public Optional<E> parse(String text) {
      return Names.find(type, text);
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.choice", String.join(", ", names()));
    }
  }

  /** On or off. */
  record Flag() implements Domain<Boolean> {
    @Override
    public Optional<Boolean> parse(String text) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "true", "yes", "on" -> Optional.of(true);
        case "false", "no", "off" -> Optional.of(false);
        default -> Optional.empty();
      };
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.flag");
    }

    @Override
    public String canonical(String text) {
      return parse(text).orElseThrow().toString();
    }
  }

  /**
   * The name of a reference table of the project, which then is among the inputs; empty for none.
   *
   * @param needed whether the analysis cannot do without one
   */
  record ReferenceName(Reference.Type type, boolean needed) implements Domain<String> {
    public ReferenceName(Reference.Type type) {
      this(type, false);
    }

    /** Which of the project's tables of this type is meant when the user names none. */
    public Optional<String> implied(List<String> tables) {
      return needed && tables.size() == 1 ? Optional.of(tables.getFirst()) : Optional.empty();
    }

    @Override
    public Optional<String> parse(String text) {
      return Optional.of(text);
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.reference", Names.of(type));
    }

    @Override
    public String canonical(String text) {
      return text;
    }
  }

  /** Any text, such as a query or the name of a column. */
  record Text(boolean listsUsers) implements Domain<String> {
    @Override
    public Optional<String> parse(String text) {
      return Optional.of(text);
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.text");
    }

    @Override
    public String canonical(String text) {
      return text;
    }
  }

  /**
   * A word such as {@code auto} or {@code all}, which reads as empty, or a value of another domain.
   */
  record WordOr<T>(String word, Domain<T> other) implements Domain<Optional<T>> {
    @Override
    @SuppressWarnings("OptionalMapToOptional") // The outer one is validity, the inner the word.
    public Optional<Optional<T>> parse(String text) {
      return text.equalsIgnoreCase(word)
          ? Optional.of(Optional.empty())
          : other.parse(text).map(Optional::of);
    }

    @Override
    public Message describe() {
      return Message.of("analysis.domain.word-or", word, other.describe());
    }

    @Override
    public String canonical(String text) {
      return text.equalsIgnoreCase(word) ? word : other.canonical(text);
    }
  }
}
