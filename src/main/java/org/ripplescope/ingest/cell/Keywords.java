package org.ripplescope.ingest.cell;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ripplescope.data.Ints;

/** Headers and keywords, in any letter case, width and punctuation. */
public final class Keywords {
  private static final Pattern DECORATION =
      Pattern.compile("(?<=.)\\([^()]*\\)\\s*$|[^\\p{L}\\p{N}]");
  private static final Set<String> MISSING =
      Set.of(
          "-", "NA", "N/A", "n/a", "NaN", "NULL", "null", "None", "\\N", "#N/A", "#REF!", "#VALUE!",
          "#DIV/0!", "#NAME?", "#NUM!");

  private static final int LONGEST_MISSING =
      MISSING.stream().mapToInt(String::length).max().orElse(0);

  /** In the order of {@code Sentiment}. */
  public static final Keywords SENTIMENTS =
      new Keywords(
          "positive pos happy joy 正面 正向 积极 褒义 正",
          "neutral neu neural 中性 中立 中",
          "negative neg angry anger sad sadness fear disgust 负面 负向 消极 贬义 负");

  /** In the order of {@code Kind}. */
  public static final Keywords KINDS =
      new Keywords(
          "repost reposts retweet retweeted share quote quoted forward 转发",
          "comment comments reply repliedto repliesto 评论 回复",
          "like likes favorite favourite 赞 点赞");

  public static final Keywords ONE_OR_BOTH_WAYS = new Keywords("directed", "undirected mutual");
  public static final Keywords NO_OR_YES = new Keywords("no false 0 否", "yes true 1 是");
  public static final Keywords TOTALS =
      new Keywords("total totals grandtotal subtotal 合计 总计 小计 总和");

  private final Map<String, Integer> codes = new HashMap<>();

  private final String choices;

  private Keywords(String... synonyms) {
    choices =
        Arrays.stream(synonyms)
            .map(words -> words.split(" ", 2)[0])
            .collect(Collectors.joining(", "));
    for (int code = 0; code < synonyms.length; code++) {
      for (String word : synonyms[code].split(" ", -1)) {
        codes.put(word, code);
      }
    }
  }

  /** The main word for each meaning. */
  public String choices() {
    return choices;
  }

  /** The number of the word's meaning, or {@link Ints#MISSING}. */
  public int code(String word) {
    Integer exact = codes.get(word);
    return exact != null ? exact : codes.getOrDefault(key(word), Ints.MISSING);
  }

  /** What is left to compare: {@code Parent User (id)} and {@code parent_user} are the same. */
  public static String key(String word) {
    StringBuilder plain = new StringBuilder(word.length());
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c > '~' || c == '(') {
        return decoratedKey(word);
      } else if (Character.isLetterOrDigit(c)) {
        plain.append(Character.toLowerCase(c));
      }
    }
    return plain.toString();
  }

  private static String decoratedKey(String word) {
    String narrow = Normalizer.normalize(word, Normalizer.Form.NFKC);
    return DECORATION.matcher(narrow).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Whether the cell is empty, or how a spreadsheet, a database, R or pandas writes "no value". */
  public static boolean isMissing(String cell) {
    return cell.isEmpty() || (cell.length() <= LONGEST_MISSING && MISSING.contains(cell));
  }
}
