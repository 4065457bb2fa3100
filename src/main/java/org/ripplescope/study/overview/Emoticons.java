package org.ripplescope.study.overview;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/** How often each emoticon is used, by its polarity (Figure 4 of Liu et al. 2017). */
public final class Emoticons {
  private static final int DRAWN = 12;

  /** A dataset's report must open at once, so a larger one is sampled. */
  private static final int MOST_TEXTS = 50_000;

  private Emoticons() {}

  /** The chart and its table; empty where the text has no Weibo code or emoji with a polarity. */
  public static Report of(Dataset data) {
    List<Texts> columns = List.of(data.posts().text(), data.interactions().text());
    long texts = columns.stream().mapToLong(column -> filled(column).count()).sum();
    int stride = (int) Math.max(1, Math.ceilDiv(texts, MOST_TEXTS));
    Map<Lexicon.Entry, Long> uses =
        columns.stream()
            .flatMap(column -> every(stride, filled(column).toArray()).mapToObj(column::get))
            .filter(Emoticons::hasSymbol)
            .flatMap(text -> Lexicons.builtIn().find(text).stream())
            .map(Lexicon.Hit::entry)
            .filter(entry -> entry.emoticon() && hasSymbol(entry.text()))
            .collect(
                Collectors.groupingBy(entry -> entry, LinkedHashMap::new, Collectors.counting()));
    if (uses.isEmpty()) {
      return Report.EMPTY;
    }
    List<Map.Entry<Lexicon.Entry, Long>> ranked =
        uses.entrySet().stream()
            .sorted(Map.Entry.<Lexicon.Entry, Long>comparingByValue().reversed())
            .toList();
    Message caption =
        stride == 1
            ? Message.of("text.emoticons.caption")
            : Message.of("text.emoticons.sampled", stride);
    Table table =
        Table.over("text.column", ranked)
            .text("emoticon", Role.TEXT, use -> use.getKey().text())
            .keyword("polarity", Sentiment.class, use -> polarity(use.getKey()).ordinal())
            .count("uses", use -> use.getValue().doubleValue())
            .build("emoticon-counts", Message.of("text.emoticons.counts"), caption);
    return Report.of(
        table, new Figure("emoticons", Message.of("text.emoticons"), caption, bars(ranked)));
  }

  private static Bars bars(List<Map.Entry<Lexicon.Entry, Long>> ranked) {
    List<Sentiment> signs = List.of(Sentiment.POSITIVE, Sentiment.NEGATIVE);
    List<Map.Entry<Lexicon.Entry, Long>> drawn =
        signs.stream()
            .flatMap(
                sign -> ranked.stream().filter(use -> polarity(use.getKey()) == sign).limit(DRAWN))
            .toList();
    int count = drawn.size();
    List<Bars.Series> series = new ArrayList<>();
    for (Sentiment sign : signs) {
      Doubles uses =
          Doubles.generate(
              count,
              i ->
                  polarity(drawn.get(i).getKey()) == sign
                      ? drawn.get(i).getValue().doubleValue()
                      : 0);
      series.add(Bars.Series.of(sign.label(), uses));
    }
    return Bars.of(
            Texts.generate(count, i -> drawn.get(i).getKey().text()),
            Axis.linear("text.emoticons.axis"),
            series)
        .stack();
  }

  private static Sentiment polarity(Lexicon.Entry entry) {
    return entry.valence() > 0 ? Sentiment.POSITIVE : Sentiment.NEGATIVE;
  }

  private static boolean hasSymbol(String text) {
    return (text.indexOf('[') >= 0 && text.indexOf(']') >= 0)
        || text.codePoints()
            .anyMatch(c -> c > 0xff && Character.getType(c) == Character.OTHER_SYMBOL);
  }

  private static IntStream filled(Texts column) {
    return IntStream.range(0, column.anyPresent() ? column.size() : 0).filter(column::has);
  }

  private static IntStream every(int stride, int[] rows) {
    return IntStream.range(0, Math.ceilDiv(rows.length, stride)).map(i -> rows[i * stride]);
  }
}
