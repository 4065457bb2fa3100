package org.ripplescope.analysis.cascades.views;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The inferred network of who passes posts to whom. */
final class InfluenceNetwork {
  private static final double LEAST_EXPECTED = 0.05;

  private InfluenceNetwork() {}

  static Report of(Users users, Transmissions all, Progress progress) {
    int[] pairs =
        Order.descending(
            IntStream.range(0, all.pairs()).filter(pair -> all.expected(pair) >= LEAST_EXPECTED),
            all::expected);
    progress.checkCancelled();
    return Report.of(table(users, all, pairs));
  }

  private static Table table(Users users, Transmissions all, int[] pairs) {
    int count = pairs.length;
    Ints sources = Ints.generate(count, i -> all.source(pairs[i]));
    Ints targets = Ints.generate(count, i -> all.target(pairs[i]));
    Column.Role user = Column.Role.USER;
    return new Table(
        "edges",
        Message.of("diffusion.edges"),
        Message.of("diffusion.edges.caption", LEAST_EXPECTED),
        List.of(
            new Column.Text(
                "source", Message.of("diffusion.edges.source"), user, users.id(), sources),
            new Column.Text(
                "target", Message.of("diffusion.edges.target"), user, users.id(), targets),
            Column.reals(
                "rate",
                Message.of("diffusion.edges.rate"),
                Doubles.generate(count, i -> all.rate(pairs[i]))),
            Column.reals(
                "transmissions",
                Message.of("diffusion.edges.transmissions"),
                Doubles.generate(count, i -> all.expected(pairs[i]))),
            Column.wholes(
                "observed",
                Message.of("diffusion.edges.observed"),
                Ints.generate(count, i -> all.observed(pairs[i])))));
  }
}
