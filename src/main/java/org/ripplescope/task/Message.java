package org.ripplescope.task;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Text for the user, kept as a key with arguments so that a stored report can be shown in another
 * language.
 *
 * <p>The key's first segment names its bundle: {@code cascades.loss} is found in {@code
 * messages/cascades.properties} and its translations. Patterns follow {@link MessageFormat}, but an
 * apostrophe is an ordinary character.
 *
 * @param args strings, numbers or further messages
 * @param mark what exports and figures have to know about it, if anything
 */
public record Message(String key, List<Object> args, @Nullable Mark mark) {
  private static final String LITERAL = "text";
  private static final String TITLED = "titled";

  /** Says nothing; for a caption or label that is not needed. */
  public static final Message NONE = text("");

  /** What a message declares about itself, so that nothing has to be read from its key. */
  public enum Mark {

    /** Its texts are numbers or the ids of posts: a 12 among them is not user 12. */
    IMPERSONAL,
    /** Its texts are quoted from a file, and may name people whom no dataset has. */
    QUOTATION,
    /** Its texts are conditions of a selection, whose values may be users. */
    CONDITION,
    /** In a legend: drawn in grey, so that the other entries stand out. */
    FAINT,
    /** In a legend: one of the ordered classes of a number. It is impersonal too. */
    GRADE,
    /** In a network's legend: listed even while nothing is drawn that way. */
    STEADY
  }

  public Message {
    args = args.stream().map(Message::storable).toList();
  }

  public static Message of(String key, Object... args) {
    return new Message(key, Arrays.asList(args), null);
  }

  /** The messages {@code area.NAME}, as for a legend. */
  public static List<Message> each(String area, String... names) {
    return Arrays.stream(names).map(name -> of(area + "." + name)).toList();
  }

  /** What people know by a title, and files and commands by an id. */
  public static Message titled(String id, Message title) {
    return of(TITLED, id, title);
  }

  public Message marked(Mark other) {
    return new Message(key, args, other);
  }

  /** The same with each argument replaced. */
  public Message mapArgs(UnaryOperator<Object> replacement) {
    return withArgs(args.stream().map(replacement).toList());
  }

  public Message withArgs(List<Object> others) {
    return new Message(key, others, mark);
  }

  /** The message under {@code KEY.name}, such as a label's help, if a bundle has one. */
  public Optional<Message> variant(String name) {
    return isPhrase()
        ? Optional.of(of(key + "." + name)).filter(Message::translatable)
        : Optional.empty();
  }

  /** As files have it: in English, and with ids in place of titles. */
  public String spelled() {
    return key.equals(TITLED)
        ? args.getFirst().toString()
        : mapArgs(arg -> arg instanceof Message inner ? inner.spelled() : arg)
            .format(Language.ENGLISH);
  }

  /** A few words to call it by in a setting, which no language and no rewording changes. */
  public String id() {
    if (!isPhrase()) {
      return args.getFirst().toString();
    }
    // A score in a label, as in "Model (AUC 0.72)", would change with every run.
    boolean worded = args.stream().anyMatch(Message.class::isInstance);
    return Stream.concat(
            Stream.of(key.substring(key.lastIndexOf('.') + 1)),
            args.stream()
                .filter(arg -> !(worded && arg instanceof Number))
                .map(arg -> arg instanceof Message inner ? inner.id() : arg.toString()))
        .collect(Collectors.joining(" "));
  }

  private boolean isPhrase() {
    return !key.equals(LITERAL) && !key.equals(TITLED);
  }

  /** Text that no language changes, such as a user's name or a method's id. */
  public static Message text(String text) {
    return of(LITERAL, text);
  }

  /** Whether a bundle has a pattern for this key. */
  public boolean translatable() {
    return !isPhrase() || bundle(Language.ENGLISH).containsKey(key);
  }

  /** The sentence as the user reads it, in the current language. */
  public String format() {
    return format(Language.current());
  }

  /** The sentence in one language; for text that is stored or that a program reads. */
  public String format(Language language) {
    if (!isPhrase()) {
      return args.getLast() instanceof Message title
          ? title.format(language)
          : args.getLast().toString();
    }
    ResourceBundle bundle = bundle(language);
    if (!bundle.containsKey(key)) {
      return args.isEmpty() ? key : key + " " + args;
    }
    Object[] values =
        args.stream().map(a -> a instanceof Message m ? m.format(language) : a).toArray();
    // Numbers are written alike in every language, as they are in tables and options.
    return new MessageFormat(bundle.getString(key).replace("'", "''"), Locale.ENGLISH)
        .format(values);
  }

  @Override
  public String toString() {
    return format();
  }

  private ResourceBundle bundle(Language language) {
    return language.bundle(key.substring(0, key.indexOf('.')));
  }

  /** Gives each argument the type that it has after being stored and read back. */
  private static Object storable(Object arg) {
    return switch (arg) {
      case Message message -> message;
      case Integer whole -> whole.longValue();
      case Long whole -> whole;
      case Number number -> number.doubleValue();
      case Map<?, ?> stored when stored.get("args") instanceof List<?> nested ->
          new Message(
              String.valueOf(stored.get("key")),
              List.copyOf(nested),
              stored.get("mark") instanceof String name ? Mark.valueOf(name) : null);
      default -> arg.toString();
    };
  }
}
