package org.ripplescope.study.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Membership;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** A network as a whole, beside random networks with the same degrees. */
record Summary(Measures measures, Structure real, List<Structure> random) {
  /** Below this share of the way from chance to 1, modularity says that groups are not clear. */
  private static final double CLEAR = 0.05;

  private static final double STABLE = 0.6;

  /** A row; {@code random} is empty where the degrees alone fix the value. */
  private record Row(Message name, Interval value, double[] random) {}

  Report report() {
    return Report.of(answer()).and(Report.of(table()));
  }

  private Answer answer() {
    Ties ties = measures.ties();
    Membership best = measures.communities().best();
    double stability = stability();
    double chance = mean(Structure::modularity);
    List<Message> doubts = new ArrayList<>();
    if (real.modularity() - chance < CLEAR * (1 - chance)) {
      doubts.add(Message.of("network.doubt.chance", real.modularity(), chance));
    } else if (stability < STABLE) {
      doubts.add(Message.of("network.doubt.unstable", stability));
    }
    int first = Sorted.best(measures.pageRank());
    long level =
        Arrays.stream(measures.pageRank())
            .filter(score -> score > measures.pageRank()[first] * (1 - 1e-6))
            .count();
    Message leader =
        level > 1
            ? Message.of("network.finding.level", level)
            : Message.of("network.finding.leader", ties.label(first));
    Message finding =
        Message.of(
            "network.finding",
            leader,
            ties.size(),
            best.count(),
            (double) best.sizes()[0] / ties.size());
    Message cases = Message.of("network.cases", ties.count(), ties.size());
    return new Answer(
        doubts,
        finding,
        Stream.of(
                headline(
                    "modularity",
                    Structure::modularity,
                    Interval.around(real.modularity(), 0),
                    Message.of("network.cases.seeds", stability)),
                headline(
                    "transitivity",
                    Structure::transitivity,
                    Interval.around(real.transitivity(), 0),
                    cases),
                headline(
                    "mean_distance",
                    each -> each.distances().mean(),
                    real.distances().closeness().isExact()
                        ? Interval.around(real.distances().mean(), 0)
                        : real.meanDistance(),
                    cases))
            .filter(headline -> Double.isFinite(headline.estimate().value()))
            .toList());
  }

  private Headline headline(
      String name, ToDoubleFunction<Structure> measure, Interval value, Message cases) {
    return new Headline(
        title(name),
        Message.of("network.summary." + name + ".help"),
        Headline.Unit.NUMBER,
        value,
        Message.of("network.random"),
        mean(measure),
        Headline.Verdict.UNRANKED,
        cases);
  }

  /** Over the users, that of their community. */
  private double stability() {
    int[] sizes = measures.communities().best().sizes();
    double[] each = measures.communities().stability();
    return IntStream.range(0, sizes.length).mapToDouble(c -> sizes[c] * each[c]).sum()
        / measures.ties().size();
  }

  private Table table() {
    Ties ties = measures.ties();
    double edges = ties.graph().edges();
    Row diameter = compared("diameter", each -> each.distances().longest());
    List<Row> rows =
        List.of(
            fixed("users", ties.size()),
            fixed("ties", ties.count()),
            fixed("density", edges / ties.size() / (ties.size() - 1)),
            ties.mutual()
                ? fixed("reciprocity", 1)
                : compared("reciprocity", Structure::reciprocity),
            compared("components", each -> each.components().sizes().length),
            compared("largest_component", Structure::largestComponent),
            compared("transitivity", Structure::transitivity),
            compared("assortativity", Structure::assortativity),
            new Row(
                named("mean_distance"),
                real.meanDistance(),
                values(each -> each.distances().mean())),
            real.distances().closeness().isExact()
                ? diameter
                : new Row(
                    Message.titled("diameter", title("diameter_at_least")),
                    diameter.value(),
                    diameter.random()),
            compared("largest_core", Structure::core),
            fixed("communities", measures.communities().best().count()),
            compared("modularity", Structure::modularity),
            fixed("stability", stability()));
    TableBuilder<Row> table =
        Table.over("network.summary.column", rows).phrase("measure", Role.KEYWORD, Row::name);
    if (real.meanDistance().bounded()) {
      table.estimate("value", Role.MEASURE, Row::value);
    } else {
      table.measure("value", row -> row.value().value());
    }
    return table
        .measure("random", row -> StatUtils.mean(row.random()))
        .deviations(
            Doubles.generate(rows.size(), r -> Math.sqrt(StatUtils.variance(rows.get(r).random()))))
        .build("summary", "network.table.summary", random.size());
  }

  private static Row fixed(String name, double value) {
    return new Row(named(name), Interval.unbounded(value), new double[0]);
  }

  private Row compared(String name, ToDoubleFunction<Structure> measure) {
    return new Row(named(name), Interval.unbounded(measure.applyAsDouble(real)), values(measure));
  }

  private double[] values(ToDoubleFunction<Structure> measure) {
    return random.stream().mapToDouble(measure).toArray();
  }

  private double mean(ToDoubleFunction<Structure> measure) {
    return StatUtils.mean(values(measure));
  }

  private static Message named(String name) {
    return Message.titled(name, title(name)).marked(Message.Mark.IMPERSONAL);
  }

  private static Message title(String name) {
    return Message.of("network.summary." + name);
  }
}
