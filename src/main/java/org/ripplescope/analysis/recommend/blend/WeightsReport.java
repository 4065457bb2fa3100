package org.ripplescope.analysis.recommend.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;

/** Shows what each signal can add to a score. */
final class WeightsReport {
  private record Row(String list, Cue cue, Weights.Part part, int signal) {}

  private final List<Row> rows = new ArrayList<>();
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
      rows.add(new Row(list, weights.cues().get(signal), part, signal));
    }
  }

  private static double atPeak(Weights.Part part, int signal, double history) {
    double[] score = new double[1];
    new SignalTerms(new float[] {1}, new float[] {1}, SignalTerms.newness(history))
        .add(part.terms(), SignalTerms.COUNT * signal, 0, 1, score);
    return score[0];
  }

  private Table table() {
    return Table.over("recommend.weights", rows)
        .text("list", Role.KEYWORD, Row::list)
        .phrase("signal", Role.KEYWORD, row -> row.cue.titled())
        .help("recommend.column.signal")
        .measure("weight", row -> atPeak(row.part, row.signal, history))
        .help("recommend.weights.weight", history)
        .measure("newcomer", row -> atPeak(row.part, row.signal, 0))
        .measure("shrinkage", row -> row.part.shrinkage())
        .count("validation_users", row -> row.part.cases())
        .help("recommend.weights.cases")
        .build("weights", "recommend.weights");
  }
}
