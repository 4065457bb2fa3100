package org.ripplescope.analysis.recommend.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** Shows what each signal can add to a score. */
final class WeightsReport {
  private final Texts.Builder lists = new Texts.Builder();
  private final List<Cue> signals = new ArrayList<>();
  private final Doubles.Builder newcomer = new Doubles.Builder();
  private final Doubles.Builder regular = new Doubles.Builder();
  private final Doubles.Builder shrinkage = new Doubles.Builder();
  private final Doubles.Builder cases = new Doubles.Builder();
  private final double history;

  private WeightsReport(Feed feed) {
    IntStream sizes = IntStream.range(0, feed.users()).map(feed.history()::length);
    history = StatUtils.percentile(sizes.filter(n -> n > 0).asDoubleStream().toArray(), 50);
  }

  static Report of(Feed feed, Weights posts, Weights bloggers) {
    WeightsReport rows = new WeightsReport(feed);
    rows.add("old-posts", posts, Age.OLD);
    if (feed.posts().end(Catalogue.OLD) < feed.posts().size()) {
      rows.add("new-posts", posts, Age.NEW);
    }
    rows.add("bloggers", bloggers, Age.OLD);
    return Report.of(rows.table());
  }

  private void add(String list, Weights weights, Age age) {
    Weights.Part part = weights.ages().get(age.ordinal());
    for (int signal : age.signals(weights.cues())) {
      lists.add(list);
      signals.add(weights.cues().get(signal));
      newcomer.add(atPeak(part, signal, 0));
      regular.add(atPeak(part, signal, history));
      shrinkage.add(part.shrinkage());
      cases.add(part.cases());
    }
  }

  private static double atPeak(Weights.Part part, int signal, double history) {
    double[] score = new double[1];
    new SignalTerms(new float[] {1}, new float[] {1}, SignalTerms.newness(history))
        .add(part.terms(), SignalTerms.COUNT * signal, 0, 1, score);
    return score[0];
  }

  private Table table() {
    return new Table(
        "weights",
        Message.of("recommend.weights"),
        Message.of("recommend.weights.caption"),
        List.of(
            Column.words("list", Message.of("recommend.weights.list"), lists.build()),
            Column.words("signal", Message.of("recommend.column.signal"), Cue.names(signals)),
            Column.reals(
                "weight", Message.of("recommend.weights.weight", history), regular.build()),
            Column.reals("newcomer", Message.of("recommend.weights.newcomer"), newcomer.build()),
            Column.reals("shrinkage", Message.of("recommend.weights.shrinkage"), shrinkage.build()),
            Column.reals(
                "validation_users", Message.of("recommend.weights.cases"), cases.build())));
  }
}
