package org.ripplescope.study.coding;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What a text can be labelled as: the sentiments, or the user's own and one for all the rest. */
public record Categories(List<String> names) {
  /** As many as there are digit keys. */
  private static final int MOST = 10;

  private static final List<String> REST = List.of("other", "others", "其他", "其它");
  public static final Categories SENTIMENT = new Categories(Names.all(Sentiment.class));

  /** From a list as the user typed it. None, or the three sentiments, mean sentiment. */
  public static Categories parse(String typed) {
    List<String> names =
        Pattern.compile("[,，、;；\\n]")
            .splitAsStream(typed)
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .collect(Collectors.toCollection(ArrayList::new));
    List<Integer> tones = names.stream().map(SENTIMENT::find).sorted().toList();
    if (names.isEmpty()
        || typed.strip().equalsIgnoreCase("sentiment")
        || tones.equals(List.of(0, 1, 2))) {
      return SENTIMENT;
    }
    if (names.stream().map(Categories::key).noneMatch(REST::contains)) {
      boolean chinese = typed.codePoints().anyMatch(Character::isIdeographic);
      names.add(chinese ? "其他" : "other");
    }
    if (names.stream().map(Categories::key).distinct().count() < names.size()) {
      throw InputException.of("coding.categories.twice", typed);
    }
    if (names.size() < 2 || names.size() > MOST) {
      throw InputException.of("coding.categories.count", MOST - 1);
    }
    return new Categories(List.copyOf(names));
  }

  public boolean isSentiment() {
    return equals(SENTIMENT);
  }

  /** Whether it is the one for all that fits no other. */
  boolean isRest(int category) {
    return REST.contains(key(name(category)));
  }

  public int size() {
    return names.size();
  }

  /** The name in files; empty for a missing category. */
  public String name(int category) {
    return category == Ints.MISSING ? "" : names.get(category);
  }

  public Message label(int category) {
    return isSentiment() ? Sentiment.values()[category].label() : Message.text(name(category));
  }

  /**
   * The category with this name in any letter case, or a sentiment's in any language; or missing.
   */
  public int find(String name) {
    String wanted = key(name);
    return IntStream.range(0, size())
        .filter(
            c ->
                key(name(c)).equals(wanted)
                    || (isSentiment() && label(c).format(Language.CHINESE).equals(wanted)))
        .findFirst()
        .orElse(Ints.MISSING);
  }

  /** Adds a column of categories to a table. */
  <R> TableBuilder<R> column(TableBuilder<R> table, String name, ToIntFunction<R> category) {
    return table.coded(
        name, isSentiment() ? Column.Role.KEYWORD : Column.Role.TEXT, Texts.of(names), category);
  }

  private static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }
}
