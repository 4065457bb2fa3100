package org.ripplescope.study.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Cache;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.DatasetWords;
import org.ripplescope.text.DistinctiveWords;
import org.ripplescope.text.DistinctiveWords.Keyword;
import org.ripplescope.text.Query;

/** The words and hashtags of each stage, and how often some words are used over time. */
final class StageWords implements StagePart {
  static final int MOST_FOLLOWED = Byte.SIZE;

  private static final int LISTED = 20;
  private static final int IN_SUMMARY = 8;
  private static final int FOLLOWED = 6;

  private final Timeline timeline;
  private final DatasetWords texts;
  private final List<DistinctiveWords> stages;
  private final List<Followed> followed;

  private record Listed(int stage, Keyword keyword) {}

  /** A word, and in how many texts of each step it is. */
  private record Followed(String word, double[] texts) {}

  /** Follows the given searches over time, or if there are none the stages' first words. */
  StageWords(
      Timeline timeline, SequencedMap<String, Query> searches, Cache cache, Progress progress) {
    this.timeline = timeline;
    texts = DatasetWords.of(timeline.activity.data, cache, progress.slice(0, 0.8));
    stages =
        DistinctiveWords.of(
            texts, row -> timeline.stageOf[row], timeline.stages.size(), LISTED, progress);
    followed = searches.isEmpty() ? leading() : found(searches, progress.slice(0.8, 1));
  }

  /** Where no word sets a stage apart, as with a lone stage, its commonest stand in. */
  private List<Keyword> words(int stage) {
    DistinctiveWords lists = stages.get(stage);
    return lists.words().isEmpty() ? lists.commonWords() : lists.words();
  }

  /** The distinctive words, and the commonest in the places that are left. */
  private List<Keyword> filled(int stage) {
    return Stream.concat(
            stages.get(stage).words().stream(), stages.get(stage).commonWords().stream())
        .distinct()
        .limit(LISTED)
        .toList();
  }

  /** Adds each stage's first words and hashtags to a table of the stages. */
  @Override
  public void summarise(TableBuilder<Integer> table) {
    table
        .text("words", Role.WORD, stage -> DistinctiveWords.line(words(stage), IN_SUMMARY))
        .text(
            "hashtags",
            Role.WORD,
            stage -> DistinctiveWords.line(stages.get(stage).commonHashtags(), 3))
        .unlessEmpty();
  }

  @Override
  public Report report() {
    return list("stage-words", "timeline.words", "word", this::filled)
        .and(
            list(
                "stage-common-words",
                "timeline.common",
                "word",
                stage -> stages.size() == 1 ? List.of() : stages.get(stage).commonWords()))
        .and(
            list(
                "stage-hashtags",
                "timeline.hashtags",
                "hashtag",
                stage -> stages.get(stage).commonHashtags()))
        .and(overTime());
  }

  private Report list(String name, String key, String column, IntFunction<List<Keyword>> keywords) {
    List<Listed> rows =
        IntStream.range(0, stages.size())
            .boxed()
            .flatMap(stage -> keywords.apply(stage).stream().map(each -> new Listed(stage, each)))
            .toList();
    return rows.isEmpty()
        ? Report.EMPTY
        : Report.of(
            timeline
                .byStage(rows, Listed::stage)
                .text(column, Role.WORD, row -> row.keyword.text())
                .coded(
                    "distinctive",
                    Role.KEYWORD,
                    Texts.of("no", "yes"),
                    row -> row.keyword.distinctive() ? 1 : 0)
                .count("texts", row -> row.keyword.texts())
                .share("share", row -> (double) row.keyword.texts() / stages.get(row.stage).texts())
                .help("timeline.column.text-share")
                .measure("ratio", row -> row.keyword.ratio())
                .onlyIf(stages.size() > 1)
                .measure("keyness", row -> row.keyword.score())
                .onlyIf(stages.size() > 1)
                .build(name, key));
  }

  /** The first word of each stage, the largest stage first; then their second, and so on. */
  private List<Followed> leading() {
    int[] order =
        Sorted.descending(IntStream.range(0, stages.size()), stage -> stages.get(stage).texts());
    int[] terms =
        IntStream.range(0, FOLLOWED)
            .flatMap(
                rank ->
                    Arrays.stream(order)
                        .filter(stage -> rank < words(stage).size())
                        .map(stage -> words(stage).get(rank).term()))
            .distinct()
            .limit(FOLLOWED)
            .toArray();
    Corpus corpus = texts.corpus();
    byte[] bits = new byte[corpus.vocabulary().size()];
    IntStream.range(0, terms.length).forEach(t -> bits[terms[t]] = (byte) (1 << t));
    byte[] has = new byte[corpus.size()];
    for (int row = 0; row < has.length; row++) {
      for (int at = corpus.start(row); at < corpus.start(row + 1); at++) {
        has[row] |= bits[corpus.word(at)];
      }
    }
    return followed(corpus.vocabulary().select(terms).stream().toList(), has);
  }

  private List<Followed> found(SequencedMap<String, Query> searches, Progress progress) {
    List<Query> queries = List.copyOf(searches.values());
    byte[] has = new byte[timeline.activity.size()];
    Parallel.forRanges(
        timeline.activity.size(),
        4096,
        (from, to) -> {
          progress.update((double) from / timeline.activity.size());
          for (int row = from; row < to; row++) {
            String own = DatasetWords.own(timeline.activity.data, row);
            for (int q = 0; q < queries.size() && !own.isEmpty(); q++) {
              has[row] |= (byte) (queries.get(q).matches(own) ? 1 << q : 0);
            }
          }
        });
    return followed(List.copyOf(searches.keySet()), has);
  }

  /** Each row of {@code has} has a bit for each of the words. */
  private List<Followed> followed(List<String> words, byte[] has) {
    List<Followed> counts =
        words.stream().map(word -> new Followed(word, new double[timeline.steps.size()])).toList();
    for (int row = 0; row < has.length; row++) {
      for (int w = 0; has[row] != 0 && timeline.stepOf[row] >= 0 && w < words.size(); w++) {
        counts.get(w).texts[timeline.stepOf[row]] +=
            (has[row] >> w & 1) * timeline.activity.weight(row);
      }
    }
    return counts;
  }

  private Report overTime() {
    if (followed.isEmpty()) {
      return Report.EMPTY;
    }
    Steps steps = timeline.steps;
    int count = followed.size();
    double most =
        followed.stream()
            .flatMapToDouble(word -> Arrays.stream(steps.main(word.texts)))
            .max()
            .orElse(0);
    Chart chart =
        timeline.chart(
            Axis.linear("timeline.sentiment.axis", steps.grid.label())
                .between(0, Math.max(1, 1.15 * most)),
            followed.stream()
                .map(word -> steps.line(Message.text(word.word), word.texts))
                .toList());
    return Report.of(
        Figure.of("words-over-time", "timeline.words.over-time", chart).listingWords(),
        Table.over(Timeline.HELP, steps.size() * count)
            .time("time", steps.clock, row -> steps.starts[row / count])
            .coded(
                "word",
                Role.WORD,
                Texts.generate(count, w -> followed.get(w).word),
                row -> row % count)
            .count("texts", row -> followed.get(row % count).texts[row / count])
            .help("timeline.column.uses")
            .build("volume-by-word", "timeline.words.volume", steps.grid.label()));
  }
}
